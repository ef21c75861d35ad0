// nimcert._native: plain strings and numbers. The package around it knows the user's positions.
#include <pybind11/functional.h>
#include <pybind11/stl.h>

#include <mutex>
#include <sstream>

#include "nimcert/render/draw.hpp"
#include "nimcert/theory/monoid.hpp"
#include "source.hpp"

namespace nimcert::python {
namespace {

using Native = py::call_guard<NativeWork>;
using Text = std::optional<std::string>;
using Texts = std::vector<std::string>;

template <class T>
T choice(const std::string& what, const std::string& given,
         const std::vector<std::pair<std::string, T>>& choices) {
  std::string names;
  for (const auto& [name, value] : choices) {
    if (name == given) return value;
    names += (names.empty() ? "" : ", ") + name;
  }
  throw InputError(what + " is one of " + names);
}

Play play_named(const std::string& name) {
  return choice<Play>("play", name,
                      {{"normal", Play::normal}, {"misere", Play::misere}, {"mixed", Play::mixed}});
}

template <class Write>
std::string text_of(Write write) {
  std::ostringstream out;
  write(out);
  return std::move(out).str();
}

/// "?" for what is unknown, as on the command line.
template <class T, class Spell>
Text spelled(const Known<T>& known, Spell spell) {
  if (const auto exact = known.exact()) return spell(*exact);
  return known.settled() ? Text() : "?";
}

Text spelled(const Known<Value>& value) {
  return spelled(value, [](const Value& exact) { return to_string(exact); });
}

Text spelled(const Known<Outcome>& outcome) {
  return spelled(outcome, [](Outcome exact) { return std::string(1, static_cast<char>(exact)); });
}

auto plain(const SumAdvice& advice) {
  const auto move = advice.move.exact();
  return std::tuple(spelled(advice.value), spelled(advice.outcome), advice.move.settled(),
                    move ? std::optional(std::pair(move->from, move->to)) : std::nullopt);
}

/// A Solution for several threads. Its parts are computed when asked for, and an interrupt may
/// leave one half made.
class Solved {
 public:
  explicit Solved(std::unique_ptr<Solution> solution) : solution_(std::move(solution)) {}

  template <class Use>
  auto with(Use use) {
    const NativeWork work;
    const std::lock_guard lock(mutex_);
    if (!solution_) throw InputError("this result was interrupted; solve the game again");
    try {
      return use(*solution_);
    } catch (const py::error_already_set&) {
      solution_.reset();
      throw;
    }
  }

 private:
  std::mutex mutex_;
  std::unique_ptr<Solution> solution_;
};

/// A graph, rules with their scope, or a table that is no whole graph.
struct Source {
  Loaded loaded;
  Scope scope{};
  std::shared_ptr<const Table> table{};

  [[nodiscard]] const Rules* rules() const { return std::get_if<Rules>(&loaded.game); }
  [[nodiscard]] Game graph() const {
    if (table) return game_of(*table);
    return rules() != nullptr ? explicit_game(*rules(), scope) : std::get<Game>(loaded.game);
  }
  [[nodiscard]] const HeapGame& heap_game() const {
    if (!loaded.heap_game)
      throw InputError(
          "this is for octal:CODE, subtraction:SET and the built-in games of those forms");
    return *loaded.heap_game;
  }

  [[nodiscard]] std::unique_ptr<Solved> solve(const std::string& play) const {
    auto solution = table ? detail::explore(request_of(table), play_named(play)).solution
                    : rules() != nullptr ? nimcert::solve(*rules(), scope, play_named(play))
                                         : nimcert::solve(graph(), play_named(play));
    return std::make_unique<Solved>(std::move(solution));
  }

  [[nodiscard]] Monoid monoid(const MonoidOptions& options) const {
    if (table && table->explored() < table->positions)
      throw LimitError("a monoid needs the whole game, and the limit cut it short");
    if (table) return detail::monoid(request_of(table), options);
    if (loaded.heap_game && !scope.start && (!scope.upto || scope.upto->size() == 1)) {
      return nimcert::monoid(
          *loaded.heap_game,
          scope.upto ? std::optional<std::uint64_t>(scope.upto->front()) : std::nullopt, options);
    }
    return rules() != nullptr ? nimcert::monoid(*rules(), scope, options)
                              : nimcert::monoid(graph(), options);
  }
};

std::pair<Source, Texts> load_source(const std::string& name, const Text& format,
                                     const std::string& first_line, const std::string& undirected,
                                     std::optional<std::uint64_t> graph, const Texts& settings) {
  Texts notes;
  const LoadOptions options{
      format_named(format.value_or("")),
      choice<FirstLine>(
          "first_line", first_line,
          {{"ask", FirstLine::ask}, {"arc", FirstLine::arc}, {"header", FirstLine::header}}),
      settings,
      choice<Undirected>(
          "undirected", undirected,
          {{"ask", Undirected::ask}, {"both", Undirected::both}, {"forward", Undirected::forward}}),
      graph,
      [&](const std::string& note) { notes.push_back(note); }};
  if (format && !options.format) throw InputError("there is no format " + *format);
  Source source{load(name, options)};
  return {std::move(source), notes};
}

Source source_of(Table table) {
  const NativeWork work;
  if (!table.has_sums && table.explored() == table.positions) return {{game_of(table)}};
  return {{}, {}, std::make_shared<const Table>(std::move(table))};
}

template <class Draw>
py::bytes picture(const std::string& path, Draw draw) {
  std::string bytes;
  {
    const NativeWork work;
    bytes = draw(render::picture_format(path));
  }
  return bytes;
}

void define_source(py::module_& module) {
  py::class_<Source>(module, "Source")
      .def_static("load", load_source, Native())
      .def_static("of_rules",
                  [](const std::string& text, const Texts& settings) {
                    return Source{{Rules(text, "rules", settings)}};
                  })
      .def_static(
          "explore",
          [](const py::object& options, const py::iterable& starts, std::size_t limit,
             const py::object& canonical, const py::type& sum, const py::list& positions,
             const py::dict& numbers) {
            return source_of(explore(options, starts, limit, canonical, sum, positions, numbers));
          })
      .def("within",
           [](const Source& source, const std::optional<Tuple>& start,
              const std::optional<Tuple>& upto, std::optional<std::uint64_t> limit) {
             return Source{source.loaded, {start, upto, {}, limit}};
           })
      .def("rules",
           [](const Source& source) {
             return source.rules() != nullptr ? Text(source.rules()->text()) : Text();
           })
      .def("heap_game",
           [](const Source& source) {
             return source.loaded.heap_game ? Text(source.heap_game().name()) : Text();
           })
      .def("has_sums", [](const Source& source) { return source.table && source.table->has_sums; })
      .def("has_marks",
           [](const Source& source) { return source.loaded.default_play() == Play::mixed; })
      .def(
          "named",
          [](const Source& source, const Texts& names) {
            Game game = source.graph();
            game.names = {};
            for (const std::string& name : names) game.names.push_back(name);
            return Source{{std::move(game)}};
          },
          Native())
      .def(
          "text",
          [](const Source& source, const std::string& path) {
            return text_of(
                [&](std::ostream& out) { write_game(out, source.graph(), format_of(path)); });
          },
          Native())
      .def("solve", &Source::solve, Native())
      .def(
          "quotient",
          [](const Source& source) {
            const Game game = source.graph();
            const Quotient quotient = minimum_quotient(game.graph, game.n_terminals);
            std::vector<std::pair<std::string, std::uint32_t>> classes;
            for (const Position u : game.graph.positions())
              classes.emplace_back(game.names[u], index_of(quotient.class_of[u]));
            std::vector<std::vector<std::uint32_t>> options;
            for (const Position c : quotient.graph.positions()) {
              options.emplace_back();
              for (const Position d : quotient.graph.options(c))
                options.back().push_back(index_of(d));
            }
            return std::pair(classes, options);
          },
          Native())
      .def(
          "quotient_certificate",
          [](const Source& source) {
            const Game game = source.graph();
            const Quotient quotient = minimum_quotient(game.graph, game.n_terminals);
            return text_of([&](std::ostream& out) {
              if (source.rules() != nullptr)
                return write_certificate(out, *source.rules(), source.scope, game, quotient);
              certs::write_certificate(out, quotient, game.names.naming());
            });
          },
          Native())
      .def(
          "sequence",
          [](const Source& source, std::uint64_t upto) {
            return heap_sequence(source.heap_game(), upto);
          },
          Native())
      .def(
          "period",
          [](const Source& source, std::optional<std::uint64_t> limit) {
            return find_period(source.heap_game(), limit);
          },
          Native())
      .def("monoid",
           [](const Source& source, const std::string& sum, const std::string& play,
              std::uint32_t limit, const decltype(MonoidOptions::valuation)& valuation) {
             std::vector<std::pair<std::string, SumKind>> kinds;
             for (const SumKind kind :
                  {SumKind::disjunctive, SumKind::selective, SumKind::conjunctive})
               kinds.emplace_back(name_of(kind), kind);
             const MonoidOptions options{choice("sum", sum, kinds), play_named(play), limit,
                                         valuation};
             const NativeWork work;
             return source.monoid(options);
           })
      .def("draw", [](const Source& source, const std::string& path, const std::string& play,
                      bool classes, const Text& near, std::uint64_t radius) {
        return picture(path, [&](render::PictureFormat format) {
          return render::draw_graph(source.graph(), {play_named(play), classes, near, radius},
                                    format);
        });
      });
}

void define_solved(py::module_& module) {
  const auto at_row = [](auto get) {
    return [get](Solved& solved, std::size_t row) {
      return solved.with([&](Solution& solution) { return get(solution, row); });
    };
  };
  const auto every_row = [](auto get) {
    return [get](Solved& solved) {
      return solved.with([&](Solution& solution) {
        std::vector<decltype(get(solution, 0))> all;
        for (std::size_t row = 0; row < solution.rows(); ++row) all.push_back(get(solution, row));
        return all;
      });
    };
  };
  const auto outcome = [](Solution& solution, std::size_t row) {
    return spelled(solution.outcome(row));
  };
  py::class_<Solved>(module, "Solved")
      .def("names",
           every_row([](Solution& solution, std::size_t row) { return solution.position(row); }))
      .def("outcomes", every_row(outcome))
      .def("finite_values", every_row([](Solution& solution, std::size_t row) -> std::int64_t {
             const auto value = solution.value(row).exact();
             return value && value->finite() ? std::int64_t{value->finite().value_or(0)} : -1;
           }))
      .def("complete",
           [](Solved& solved) {
             return solved.with([](Solution& solution) {
               for (std::size_t row = 0; row < solution.rows(); ++row) {
                 if (!(solution.play() == Play::normal ? solution.value(row).settled()
                                                       : solution.outcome(row).settled()))
                   return false;
               }
               return true;
             });
           })
      .def("outcome", at_row(outcome))
      .def("value",
           at_row([](Solution& solution, std::size_t row) { return spelled(solution.value(row)); }))
      .def("remoteness", at_row([](Solution& solution, std::size_t row) {
             return spelled(solution.remoteness(row),
                            [](std::uint64_t moves) { return std::to_string(moves); });
           }))
      .def("move", at_row([](Solution& solution, std::size_t row) {
             const auto move = solution.move(row);
             return std::pair(move.settled(), move.exact());
           }))
      .def("advise",
           [](Solved& solved, const std::vector<std::size_t>& rows) {
             return solved.with([&](Solution& solution) { return plain(solution.advise(rows)); });
           })
      .def("certificate",
           [](Solved& solved) {
             return solved.with([](Solution& solution) {
               const auto kind = solution.play() == Play::normal ? CertificateKind::gamma
                                                                 : CertificateKind::outcome;
               return text_of([&](std::ostream& out) { solution.write_certificate(out, kind); });
             });
           })
      .def("draw", [](Solved& solved, const std::string& path, const std::string& kind,
                      const std::string& title) {
        using Draw = std::string (*)(Solution&, const std::string&, render::PictureFormat);
        const Draw draw = choice<Draw>("kind", kind,
                                       {{"values", render::draw_values},
                                        {"outcomes", render::draw_outcomes},
                                        {"sequence", render::draw_sequence}});
        return py::bytes(solved.with([&](Solution& solution) {
          return draw(solution, title, render::picture_format(path));
        }));
      });
}

void define_heaps_and_monoids(py::module_& module) {
  const auto certificate = [](const auto& result) {
    return text_of([&](std::ostream& out) { write_certificate(out, result); });
  };
  const auto pair_of = [](const std::optional<Period>& found) {
    return found ? std::optional(std::pair(found->preperiod, found->period)) : std::nullopt;
  };
  py::class_<HeapSequence>(module, "HeapSequence")
      .def("values", [](const HeapSequence& sequence) { return sequence.values; })
      .def(
          "certificate", [=](const HeapSequence& sequence) { return certificate(sequence); },
          Native());
  py::class_<PeriodSearch>(module, "PeriodSearch")
      .def("proved", [=](const PeriodSearch& search) { return pair_of(search.proved); })
      .def("observed", [=](const PeriodSearch& search) { return pair_of(search.observed); })
      .def(
          "certificate", [=](const PeriodSearch& search) { return certificate(search); }, Native());
  py::class_<Monoid>(module, "Monoid")
      .def("product", &Monoid::product)
      .def("value", &Monoid::value)
      .def("rows", &Monoid::rows)
      .def("position", &Monoid::position)
      .def("element", &Monoid::element)
      .def("complete", &Monoid::complete)
      .def("last_settled", &Monoid::last_settled)
      .def("period", [=](const Monoid& found) { return pair_of(found.period()); })
      .def(
          "presentation",
          [](const Monoid& found) {
            const Presentation presentation = found.presentation();
            std::vector<std::pair<std::string, std::string>> generators;
            std::vector<std::pair<std::string, std::string>> relations;
            generators.reserve(presentation.generators.size());
            relations.reserve(presentation.relations.size());
            for (const auto& [letter, position] : presentation.generators)
              generators.emplace_back(letter, position);
            for (const auto& [left, right] : presentation.relations)
              relations.emplace_back(left, right);
            return std::tuple(presentation.words, generators, relations);
          },
          Native())
      .def("advise",
           [](const Monoid& found, const Texts& tokens) { return plain(found.advise(tokens)); })
      .def(
          "certificate",
          [](const Monoid& found) {
            return text_of([&](std::ostream& out) { found.write_certificate(out); });
          },
          Native());
}

}  // namespace
}  // namespace nimcert::python

PYBIND11_MODULE(_native, module) {  // NOLINT: the macro's own names and casts
  namespace python = nimcert::python;
  pybind11::register_exception<nimcert::InputError>(module, "InputError", PyExc_ValueError);
  pybind11::register_exception<nimcert::LimitError>(module, "LimitError", PyExc_RuntimeError);
  module.attr("version") = NIMCERT_VERSION;
  python::define_source(module);
  python::define_solved(module);
  python::define_heaps_and_monoids(module);
}
