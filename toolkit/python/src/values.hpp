// The api's answers as Python objects.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "nimcert/api/solve.hpp"

namespace nimcert::python {

namespace py = pybind11;

/// A name is a str, one coordinate or a handle an int, and several coordinates a tuple.
/// A list is a tuple, and a set a frozenset.
py::object to_python(const api::Item& item);
py::object to_python(const api::PositionValue& position);
/// The other way, for a game in this notation. Coordinates come as a list.
api::PositionValue position_from(py::handle position, api::Notation notation);

/// An int, or an Infinite.
py::object to_python(const Value& value);
py::object to_python(Outcome outcome);
py::object to_python(std::uint64_t number);
/// The list of its parts.
py::object to_python(const api::Option& option);
/// The token's position and its option.
py::object to_python(const api::Advice::Move& move);

/// Of a family: the names of its variables, their values at each row, and whether they are the
/// coordinates.
struct FamilyRows {
  std::vector<std::string> names;
  api::Item values;
  bool are_the_coordinates;
};
FamilyRows variables_of(api::Table& table);
py::tuple to_python(const FamilyRows& family);

/// nimcert.UNKNOWN.
py::object unknown();
py::object infinite(const py::object& finite_options);

/// None where the question does not apply. A mere bound is unknown.
template <class T>
py::object to_python(const Known<T>& known) {
  if (const auto exact = known.exact()) return to_python(*exact);
  if (known.settled()) return py::none();
  return unknown();
}

/// The value, the outcome and the move.
py::object to_python(const api::Advice& advice);

}  // namespace nimcert::python
