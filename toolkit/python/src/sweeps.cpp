// Families of games, and the lines of the files in which their rows are kept.
#include <pybind11/functional.h>

#include <atomic>
#include <future>

#include "bindings.hpp"
#include "nimcert/api/sweep.hpp"
#include "nimcert/api/verify.hpp"
#include "nimcert/render/answers.hpp"
#include "nimcert/render/sweep_rows.hpp"
#include "nimcert/support/threads.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::python {
namespace {

using api::SearchFamily;
using render::SweepRows;

SearchFamily family_of_choices(const api::Subject& game, const Texts& settings,
                               const std::string& clauses, const Text& at, bool of_periods) {
  using Question = SearchFamily::Question;
  return {game,
          {.settings = settings, .note = file_host().note},
          {clauses, at},
          of_periods ? Question::period : Question::position,
          budget()};
}

py::list values_of_choice(const SearchFamily& family, std::size_t row) {
  py::list values;
  for (const std::string& text : family.values(row))
    values.append(to_python(api::read_items(text).at(0)));
  return values;
}

std::pair<api::Subject, Text> member_of(const SearchFamily& family, std::size_t row) {
  SearchFamily::Member member = family.member(row);
  return {std::move(member.subject), member.position};
}

SweepRows rows_of_sweep(const SearchFamily& family, const std::string& answer,
                        const std::string& format) {
  using Answer = SweepRows::Answer;
  const auto chosen = choice<Answer>(
      "answer", answer,
      {{"value", Answer::value}, {"outcome", Answer::outcome}, {"period", Answer::period}});
  return {family, chosen, table_format_named(format)};
}

/// The titles if they are still missing, and the results that the lines hold.
std::pair<Text, Texts> read_earlier(const SweepRows& rows, const Texts& lines,
                                    const std::string& path) {
  SweepRows::Earlier earlier{rows.titles()};
  for (const std::string& line : lines) rows.read(line, path, earlier);
  return {earlier.missing_titles, earlier.results};
}

/// Hands over the lines of the games from `first` on, in order. The caller's thread only waits, so
/// that it hears Ctrl-C however long one game takes.
void sweep_heap_games(const api::Family& family, std::uint64_t first,
                      const render::SweepLines& lines,
                      const std::function<void(const std::string&)>& add) {
  constexpr std::size_t ahead = 64;
  const Budget allowed = budget();
  std::uint64_t next = first;
  std::atomic<std::uint64_t> done = first;
  const auto next_task = [&]() -> detail::Task {
    if (next == family.size) return {};
    const std::uint64_t number = next++;
    return [&, number] {
      allowed.check();
      const api::SweepRow row = api::sweep(family, number, lines.limit, allowed);
      return [&, line = lines.line(family.game(number), row)] {
        add(line);
        ++done;
      };
    };
  };
  std::future<void> work =
      std::async(std::launch::async, [&] { detail::in_turn(next_task, ahead); });
  try {
    while (work.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
      report_stage(text::grouped(done) + " of " + text::counted(family.size, "game"));
      allowed.check();
    }
  } catch (...) {
    allowed.cancel();
    throw;
  }
  work.get();
}

void define_choices(py::module_& module) {
  py::class_<SearchFamily> families(module, "SearchFamily");
  families.def(py::init([](const api::Subject& game, const Texts& settings,
                           const std::string& clauses, const Text& at, bool of_periods) {
    return natively([&] { return family_of_choices(game, settings, clauses, at, of_periods); });
  }));
  families.def("variables", &SearchFamily::variables);
  families.def("size", &SearchFamily::size);
  families.def("values", values_of_choice);
  families.def("choices_without_a_row", &SearchFamily::choices_without_a_row);
  families.def("label", &SearchFamily::label);
  families.def("certificate_name", &SearchFamily::certificate_name);
  families.def("member", member_of, Native());
  families.def("identity_of_periods", &SearchFamily::identity_of_periods);
  families.def("identity_of_searches", [](const SearchFamily& family, const std::string& play) {
    return family.identity_of_searches(play_named(play));
  });

  py::class_<SweepRows> rows(module, "SweepRows");
  rows.def(py::init(&rows_of_sweep), py::keep_alive<1, 2>());
  rows.def("line", &SweepRows::line);
  rows.def("read", read_earlier);
  rows.def("require_same", &SweepRows::require_same);

  module.def("claim_of_search", api::claim_of_search);
  module.def("claim_output",
             [](const std::string& path, const std::string& identity, bool has_rows) {
               api::claim_output(path, identity, has_rows, file_host());
             });
  module.def("claim_folder", [](const std::string& folder, const std::string& identity) {
    api::claim_folder(folder, identity, file_host());
  });
}

void define_heap_families(py::module_& module) {
  py::class_<api::Family> families(module, "HeapFamily");
  families.def(py::init(&api::family));
  families.def_readonly("size", &api::Family::size);
  families.def("game", [](const api::Family& family, std::uint64_t n) { return family.game(n); });
  families.def("sweep", sweep_heap_games, Native());

  py::class_<render::SweepLines> lines(module, "SweepLines");
  lines.def(py::init([](const std::string& separator, std::optional<std::uint64_t> limit) {
    if (limit == 0U || limit > max_heap)
      throw InputError("the limit is a heap from 1 to " + std::to_string(max_heap));
    return render::SweepLines{separator, limit.value_or(api::default_sweep_limit)};
  }));
  lines.def("titles", &render::SweepLines::titles);
  lines.def("start", &render::SweepLines::start);
}

}  // namespace

void define_sweeps(py::module_& module) {
  define_choices(module);
  define_heap_families(module);
}

}  // namespace nimcert::python
