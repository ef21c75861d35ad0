// What the files of nimcert._native share: how native work runs, and how settings are named.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <functional>
#include <iosfwd>
#include <string>
#include <vector>

#include "nimcert/api/subject.hpp"
#include "values.hpp"

namespace nimcert::python {

/// For a function during which other Python threads run.
using Native = py::call_guard<py::gil_scoped_release>;
using Subjects = py::class_<api::Subject>;

/// The same for a part of a function.
template <class Work>
auto natively(Work work) {
  const py::gil_scoped_release release;
  return work();
}

/// A fresh one for each call. Its checks let Python handle its signals, and so raise on Ctrl-C.
Budget budget();
Budget budget(std::uint64_t memory);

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
void define_moves(py::module_& module);
void define_whole_games(py::module_& module, Subjects& subjects);

}  // namespace nimcert::python
