// The questions about a game that is written out. Positions cross as their numbers in its graph.
#include <pybind11/functional.h>

#include "bindings.hpp"
#include "nimcert/api/congruence.hpp"
#include "nimcert/api/construct.hpp"
#include "nimcert/api/labellings.hpp"
#include "nimcert/api/subgames.hpp"
#include "nimcert/api/valuation.hpp"

namespace nimcert::python {
namespace {

using api::WholeGame;

py::list all_positions(const WholeGame& whole) {
  const Budget allowed = budget();
  py::list list;
  for (const Position u : whole.graph().positions()) {
    list.append(to_python(whole.position(u)));
    allowed.spend(16);
  }
  return list;
}

Places options_at(const WholeGame& whole, std::uint32_t place) {
  return places_of(whole.graph().options(positions_at(whole, {place})[0]));
}

Partition partition_of_places(const WholeGame& whole, const std::vector<Places>& classes) {
  std::vector<std::vector<Position>> members;
  members.reserve(classes.size());
  for (const Places& places : classes) members.push_back(positions_at(whole, places));
  return api::partition_of(whole, members);
}

Places subgame_places(const WholeGame& whole, const Places& set, bool inside) {
  const api::SubgameKind kind =
      inside ? api::SubgameKind::greatest_inside : api::SubgameKind::least_containing;
  return places_of(api::subgame(whole, kind, positions_at(whole, set), budget()).inclusion);
}

api::Congruence kernel_of(const WholeGame& from, const WholeGame& to, const Places& map) {
  return api::kernel(from, to, Map(positions_at(to, map)), budget());
}

Places equaliser_of(const WholeGame& from, const WholeGame& to, const Places& f, const Places& g) {
  const Map first(positions_at(to, f));
  const Map second(positions_at(to, g));
  return places_of(api::equaliser(from, to, first, second, budget()).inclusion);
}

api::Congruence coequaliser_of(const WholeGame& from, const WholeGame& to, const Places& f,
                               const Places& g) {
  return api::coequaliser(from, to, Map(positions_at(to, f)), Map(positions_at(to, g)), budget());
}

std::vector<std::vector<Nimber>> labellings_of(const WholeGame& whole, std::uint64_t steps) {
  const api::Labellings found = api::mex_labellings(whole, steps, budget());
  std::vector<std::vector<Nimber>> all;
  all.reserve(found.all.size());
  for (const PerPosition<Nimber>& labels : found.all)
    all.emplace_back(labels.begin(), labels.end());
  return all;
}

/// The values, each once, and for each position the index of its own.
py::tuple valuation_of(const WholeGame& whole, const std::string& expression) {
  const Budget allowed = budget();
  const api::Valued found = natively([&] { return api::valuation(whole, expression, allowed); });
  py::list values;
  for (std::size_t i = 0; i < found.values.size(); ++i) {
    values.append(to_python(found.value(i)));
    allowed.spend(16 + found.values[i].size());
  }
  return py::make_tuple(values, Places(found.value_of.begin(), found.value_of.end()));
}

/// For each position its braces and the bits of its number, where they fit.
auto sets_at(const WholeGame& whole, const Places& places, std::uint64_t characters) {
  const api::Sets found = api::sets(whole, positions_at(whole, places), characters, budget());
  std::vector<std::pair<Text, std::optional<api::Bits>>> rows(found.rows());
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (found.braces_fit(row)) rows[row].first = found.braces(row);
    if (found.number_fits(row)) rows[row].second = found.number(row);
  }
  return rows;
}

api::Sets set_at(const WholeGame& whole, std::uint32_t place, std::uint64_t characters) {
  return api::sets(whole, positions_at(whole, {place}), characters, budget());
}

/// The terminals that are marked N, and those that are marked P.
std::pair<Places, Places> marks_in(const WholeGame& whole) {
  return {places_of(whole.game().n_terminals), places_of(whole.game().p_terminals)};
}

Places images_in_file(const WholeGame& from, const WholeGame& to, const std::string& path) {
  return places_of(api::map_in_file(path, from, to, budget()));
}

/// The quotient as a game file, and the certificate of the map onto it.
std::pair<std::string, std::string> quotient_files(const api::Congruence& found) {
  const Game quotient = found.quotient(budget());
  return {text_of([&](std::ostream& out) { write_game(out, quotient); }),
          text_of([&](std::ostream& out) { found.write_certificate(out, quotient); })};
}

WholeGame with_names(Game game) {
  return WholeGame(api::WrittenOut{std::move(game), api::Notation::names});
}

/// The package puts its own positions in the place of the numbers.
void raise_refuted(const api::Refuted& refuted) {
  py::dict witness;
  if (const auto* unmatched = std::get_if<CongruenceDefect>(&refuted.defect())) {
    witness["position"] = index_of(unmatched->position);
    witness["option"] = index_of(unmatched->option);
    witness["other"] = index_of(unmatched->other);
  } else {
    const auto& defect = std::get<MapProperties::Defect>(refuted.defect());
    witness["position"] = index_of(defect.position);
    witness[defect.missing ? "missing" : "extra"] = index_of(defect.option);
  }
  const py::object type = py::module_::import("nimcert._errors").attr("Refuted");
  const py::object exception = type.attr("with_hint")(py::bytes(refuted.cause()), "");
  exception.attr("witness") = witness;
  PyErr_SetObject(type.ptr(), exception.ptr());
}

void define_congruences(py::module_& module, py::class_<WholeGame>& wholes) {
  using Partitions = std::vector<Partition>;
  const py::class_<Partition> partitions(module, "Partition");
  py::class_<api::Congruence> congruences(module, "Congruence");
  congruences.def(
      "classes", [](const api::Congruence& found) { return places_of(found.partition.classes()); });
  congruences.def("notation", [](const api::Congruence& found) {
    return to_string(found.partition, found.whole.game().names);
  });

  congruences.def("quotient_files", quotient_files, Native());

  wholes.def(
      "partition_named",
      [](const WholeGame& whole, const std::string& text) {
        return api::partition_named(whole, text, budget());
      },
      Native());
  wholes.def("partition_of", partition_of_places, Native());
  wholes.def(
      "congruence",
      [](const WholeGame& whole, const Partition& given) {
        return api::congruence(whole, given, budget());
      },
      Native());
  wholes.def(
      "meet",
      [](const WholeGame& whole, const Partitions& given) {
        return api::meet(whole, given, budget());
      },
      Native());
  wholes.def(
      "join",
      [](const WholeGame& whole, const Partitions& given) {
        return api::join(whole, given, budget());
      },
      Native());
  wholes.def("kernel", kernel_of, Native());
  wholes.def("coequaliser", coequaliser_of, Native());
  py::register_local_exception_translator(
      [](std::exception_ptr thrown) {  // NOLINT(performance-*): its signature
        try {
          if (thrown) std::rethrow_exception(thrown);
        } catch (const api::Refuted& refuted) {
          raise_refuted(refuted);
        }
      });
}

void define_sets(py::class_<WholeGame>& wholes) {
  wholes.def("sets", sets_at, Native());
  wholes.def(
      "braces",
      [](const WholeGame& whole, std::uint32_t place, std::uint64_t most) {
        return set_at(whole, place, most).braces(0);
      },
      Native());
  wholes.def(
      "ackermann_bits",
      [](const WholeGame& whole, std::uint32_t place, std::uint64_t most) {
        return set_at(whole, place, most).number(0);
      },
      Native());
  wholes.def_static(
      "of_value",
      [](const std::string& text) {
        return with_names(api::game_of_value(api::value_named(text), budget()));
      },
      Native());
  wholes.def_static(
      "of_set",
      [](const std::string& text) { return with_names(api::game_of_set(text, budget())); },
      Native());
  wholes.def_static(
      "of_bits",
      [](const api::Bits& bits) { return with_names(api::game_of_number(bits, budget())); },
      Native());
}

}  // namespace

std::vector<Position> positions_at(const WholeGame& whole, const Places& places) {
  std::vector<Position> positions;
  positions.reserve(places.size());
  for (const std::uint32_t place : places) {
    if (place >= whole.graph().size()) throw std::out_of_range("no such position");
    positions.push_back(Position{place});
  }
  return positions;
}

void define_whole_games(py::module_& module, Subjects& subjects) {
  py::class_<WholeGame> wholes(module, "WholeGame");
  wholes.def("positions", all_positions);
  wholes.def("options", options_at);
  wholes.def("marks", marks_in);
  wholes.def("images_in_file", images_in_file, Native());
  wholes.def(
      "find",
      [](const WholeGame& whole, const std::vector<std::string>& texts) {
        return places_of(api::positions_named(whole, texts, budget()));
      },
      Native());
  wholes.def("subgame", subgame_places, Native());
  wholes.def("equaliser", equaliser_of, Native());
  wholes.def("labellings", labellings_of, Native());
  wholes.def("valuation", valuation_of);
  wholes.def(
      "order_of_valuation",
      [](const WholeGame& whole) { return places_of(api::order_of_valuation(whole, budget())); },
      Native());
  define_congruences(module, wholes);
  define_sets(wholes);

  subjects.def(
      "whole", [](const api::Subject& subject) { return WholeGame(subject, budget()); }, Native());
  subjects.def("reaching", api::reaching, Native());
  subjects.def("has_start", [](const api::Subject& subject) {
    return subject.rules() != nullptr && subject.rules()->has_start();
  });
  subjects.def("natural_valuation", [](const api::Subject& subject, const std::string& expression) {
    return api::natural_valuation(subject, expression, budget());
  });
}

}  // namespace nimcert::python
