// One hard position.
#include <chrono>
#include <fstream>

#include "bindings.hpp"
#include "nimcert/render/search.hpp"
#include "nimcert/solvers/sums.hpp"

namespace nimcert::python {
namespace {

using Seconds = std::optional<double>;

/// A search, and its checkpoint if it has one.
struct Searcher {
  Searcher(std::uint64_t memory, bool portable, const Text& path, const Text& owner)
      : search(budget(memory),
               portable ? search::Instructions::portable : search::Instructions::best) {
    if (path) checkpoint.emplace(*path, owner, file_host());
  }

  /// A disk that is full must not end a search of days.
  void save() try {
    if (checkpoint) checkpoint->save(search);
  } catch (const py::error_already_set& error) {
    const py::gil_scoped_acquire gil;
    if (!error.matches(PyExc_OSError)) throw;
    file_host().note(py::str(error.value()).cast<std::string>() +
                     "; the checkpoint stays as it was");
  }

  api::Search search;
  std::optional<api::Checkpoint> checkpoint;
};

/// The time counts for the search alone, so that a certificate can be asked for much later.
void settle(Searcher& searcher, bool only_outcome, Seconds seconds, const std::string& label) {
  using Clock = std::chrono::steady_clock;
  search::Search& engine = searcher.search.engine();
  const Clock::time_point start = Clock::now();
  Clock::time_point next_report = start;
  engine.on_tick([&] {
    const Clock::time_point now = Clock::now();
    if (seconds && std::chrono::duration<double>(now - start).count() >= *seconds)
      throw Stopped("the time is up");
    if (searcher.checkpoint && searcher.checkpoint->is_due()) searcher.save();
    if (now < next_report) return;
    next_report = now + std::chrono::milliseconds(250);
    report_stage(label + render::progress_words(engine.standing()));
  });
  try {
    searcher.search.settle(only_outcome ? search::Goal::outcome : search::Goal::value);
  } catch (...) {
    engine.on_tick({});
    throw;
  }
  engine.on_tick({});
}

/// `label` begins the progress line.
void of_subject(Searcher& searcher, const api::Subject& subject, const Text& position,
                const std::string& play, bool only_outcome, Seconds seconds,
                const std::string& label) {
  searcher.search.pose(subject, position, play_named(play));
  if (searcher.checkpoint) searcher.checkpoint->resume(searcher.search, budget());
  settle(searcher, only_outcome, seconds, label);
}

void of_function(Searcher& searcher, const py::object& options, const py::object& canonical,
                 const py::type& sum, const py::list& positions, const py::dict& numbers,
                 const std::string& play, bool only_outcome, Seconds seconds) try {
  searcher.search.pose(ruleset_of(options, canonical, sum, positions, numbers), play_named(play));
  settle(searcher, only_outcome, seconds, "");
} catch (const search::Cycle& cycle) {
  std::vector<std::string> names;
  for (const std::string& name : cycle.positions()) {
    std::vector<std::string> parts = detail::parts_in(name);
    for (std::string& part : parts) part = py::repr(positions[std::stoul(part)]);
    names.push_back(detail::name_of_sum(parts));
  }
  throw search::Cycle(names);
}

py::tuple what_was_found(Searcher& searcher) {
  const api::Found found = searcher.search.found();
  const search::Standing& standing = found.standing;
  const py::object no_value = found.play == Play::normal ? unknown() : py::none();
  const bool has_no_move = standing.outcome == Outcome::P || found.is_settled();
  const py::object no_move = has_no_move ? py::none() : unknown();
  const py::object taken =
      found.taken ? to_python(api::read_items(*found.taken).at(0)) : py::none();
  return py::make_tuple(standing.value ? to_python(*standing.value) : no_value,
                        standing.outcome ? to_python(*standing.outcome) : unknown(),
                        found.move ? to_python(*found.move) : no_move, standing.nodes,
                        standing.excluded, render::picture_lines(found), found.is_settled(), taken,
                        found.taken_in_the_file);
}

/// It may be far larger than the memory, so its rows wait in the file `spool`.
void certify_search(Searcher& searcher, const std::string& path, const std::string& spool) {
  std::fstream rows(spool, std::ios::in | std::ios::out | std::ios::binary | std::ios::trunc);
  report_stage("making the certificate");
  write_file(path, [&](std::ostream& out) {
    if (!searcher.search.write_certificate(out, rows))
      throw LimitError("the certificate was stopped before its end");
  });
}

}  // namespace

void define_searches(py::module_& module) {
  py::class_<Searcher>(module, "Search")
      .def(py::init<std::uint64_t, bool, const Text&, const Text&>())
      .def("save", &Searcher::save, Native())
      .def("of_subject", of_subject, Native())
      .def("of_function", of_function)
      .def("found", what_was_found)
      .def("write_certificate", certify_search, Native());
}

}  // namespace nimcert::python
