// What the files of nimcert._native share: how native work runs, and how settings are named.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <functional>
#include <iosfwd>
#include <string>
#include <vector>

#include "nimcert/api/resuming.hpp"
#include "nimcert/api/whole_game.hpp"
#include "nimcert/render/report.hpp"
#include "values.hpp"

namespace nimcert::python {

/// For a function during which other Python threads run.
using Native = py::call_guard<py::gil_scoped_release>;
using Subjects = py::class_<api::Subject>;
using Text = std::optional<std::string>;
using Texts = std::vector<std::string>;
/// The positions of a game that is written out cross as their numbers in its graph.
using Places = std::vector<std::uint32_t>;

template <class Range>
Places places_of(const Range& positions) {
  Places places;
  places.reserve(positions.size());
  for (const Position u : positions) places.push_back(index_of(u));
  return places;
}

std::vector<Position> positions_at(const api::WholeGame& whole, const Places& places);

/// The same for a part of a function.
template <class Work>
auto natively(Work work) {
  const py::gil_scoped_release release;
  return work();
}

/// A fresh one for each call. Its checks let Python show progress and handle its signals, and so
/// raise on Ctrl-C.
Budget budget();
Budget budget(std::uint64_t memory);
/// Says what the work is at, for the progress line.
void report_stage(const std::string& stage);

/// For a draft, which the package has named. Throws std::system_error.
void write_file(const std::string& path, const api::FileHost::Write& write);
/// The package writes the files, and gives the notes as warnings.
api::FileHost file_host();

/// What `write` puts on a stream. Ctrl-C stops that too.
std::string text_of(const std::function<void(std::ostream&)>& write);

template <class T>
T choice(const std::string& keyword, const std::string& given,
         const std::vector<std::pair<std::string, T>>& choices) {
  std::string names;
  for (const auto& [name, value] : choices) {
    if (name == given) return value;
    names += (names.empty() ? "" : ", ") + name;
  }
  throw InputError(keyword + " is one of " + names);
}

Play play_named(const std::string& name);
render::Format table_format_named(const std::string& name);

/// For an answer that holds no positions: the lines of its summary, and its JSON.
using PlainReport = std::pair<Texts, std::string>;
PlainReport plain(const render::Report& report);

/// A Python function that is called as its positions are needed, and so only with the GIL. The
/// start is the first of `positions`, and `numbers` is the inverse of that list.
std::shared_ptr<detail::Ruleset> ruleset_of(py::object options, py::object canonical, py::type sum,
                                            py::list positions, py::dict numbers);

void define_errors(py::module_& module);

// Each is in the file of its name, and adds the questions of its sort to the class Subject.
void define_subjects(Subjects& subjects);
void define_functions(Subjects& subjects);
void define_tables(py::module_& module, Subjects& subjects);
void define_quotients(py::module_& module, Subjects& subjects);
void define_heaps(py::module_& module, Subjects& subjects);
void define_monoids(py::module_& module, Subjects& subjects);
void define_searches(py::module_& module);
void define_sweeps(py::module_& module);
void define_reports(py::module_& module);
void define_structures(py::module_& module);
void define_moves(py::module_& module);
void define_whole_games(py::module_& module, Subjects& subjects);

}  // namespace nimcert::python
