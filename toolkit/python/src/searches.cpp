// One hard position.
#include <chrono>
#include <sstream>

#include "bindings.hpp"
#include "nimcert/render/search.hpp"
#include "nimcert/solvers/sums.hpp"

namespace nimcert::python {
namespace {

using Seconds = std::optional<double>;

/// The time counts for the search alone, so that a certificate can be asked for much later.
void settle(api::Search& searcher, bool only_outcome, Seconds seconds) {
  using Clock = std::chrono::steady_clock;
  searcher.engine().on_tick([seconds, start = Clock::now()] {
    if (seconds && std::chrono::duration<double>(Clock::now() - start).count() >= *seconds)
      throw Stopped("the time is up");
  });
  searcher.settle(only_outcome ? search::Goal::outcome : search::Goal::value);
  searcher.engine().on_tick({});
}

void of_subject(api::Search& searcher, const api::Subject& subject,
                const std::optional<std::string>& position, const std::string& play,
                bool only_outcome, Seconds seconds) {
  searcher.pose(subject, position, play_named(play));
  settle(searcher, only_outcome, seconds);
}

void of_function(api::Search& searcher, const py::object& options, const py::object& canonical,
                 const py::type& sum, const py::list& positions, const py::dict& numbers,
                 const std::string& play, bool only_outcome, Seconds seconds) try {
  searcher.pose(ruleset_of(options, canonical, sum, positions, numbers), play_named(play));
  settle(searcher, only_outcome, seconds);
} catch (const search::Cycle& cycle) {
  std::vector<std::string> names;
  for (const std::string& name : cycle.positions()) {
    std::vector<std::string> parts = detail::parts_in(name);
    for (std::string& part : parts) part = py::repr(positions[std::stoul(part)]);
    names.push_back(detail::name_of_sum(parts));
  }
  throw search::Cycle(names);
}

py::tuple what_was_found(api::Search& searcher) {
  const api::Found found = searcher.found();
  const search::Standing& standing = found.standing;
  const py::object no_value = found.play == Play::normal ? unknown() : py::none();
  const bool has_no_move = standing.outcome == Outcome::P || found.is_settled();
  const py::object no_move = has_no_move ? py::none() : unknown();
  return py::make_tuple(standing.value ? to_python(*standing.value) : no_value,
                        standing.outcome ? to_python(*standing.outcome) : unknown(),
                        found.move ? to_python(*found.move) : no_move, standing.nodes,
                        standing.excluded, render::picture_lines(found), found.is_settled());
}

std::string certificate_of_search(api::Search& searcher) {
  std::stringstream spool;
  return text_of([&](std::ostream& out) { searcher.write_certificate(out, spool); });
}

}  // namespace

void define_searches(py::module_& module) {
  py::class_<api::Search>(module, "Search")
      .def(py::init(
          [](std::uint64_t memory) { return std::make_unique<api::Search>(budget(memory)); }))
      .def("of_subject", of_subject, Native())
      .def("of_function", of_function)
      .def("found", what_was_found)
      .def("certificate", certificate_of_search, Native());
}

}  // namespace nimcert::python
