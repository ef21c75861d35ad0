#include "values.hpp"

namespace nimcert::python {
namespace {

py::module_ values() { return py::module_::import("nimcert._values"); }

/// The recursion is bounded by the rule language's limit on nesting.
py::tuple as_a_tuple(const std::vector<api::Item>& items) {
  py::tuple all(items.size());
  for (std::size_t i = 0; i < items.size(); ++i) all[i] = to_python(items[i]);
  return all;
}

}  // namespace

py::object to_python(const api::Item& item) {
  if (item.sort == api::Item::Sort::condition) return py::bool_(item.number != 0);
  if (item.sort == api::Item::Sort::number) return py::int_(item.number);
  if (item.sort == api::Item::Sort::list) return as_a_tuple(item.items);
  return py::frozenset(as_a_tuple(item.items));
}

py::object to_python(const api::PositionValue& position) {
  if (const auto* sum = std::get_if<api::WrittenSum>(&position))
    return values().attr("Sum")(*to_python(sum->parts));
  if (const auto* items = std::get_if<api::Coordinates>(&position))
    return items->size() == 1 ? to_python(items->front()) : as_a_tuple(*items);
  if (const auto* name = std::get_if<std::string>(&position)) return py::str(*name);
  if (const auto* handle = std::get_if<api::Handle>(&position))
    return py::int_(static_cast<std::uint32_t>(*handle));
  const auto& coordinates = std::get<Tuple>(position);
  if (coordinates.size() == 1) return py::int_(coordinates[0]);
  return py::tuple(py::cast(coordinates));
}

api::PositionValue position_from(py::handle position, api::Notation notation) {
  if (notation != api::Notation::handles) return api::read(notation, position.cast<std::string>());
  return api::Handle{position.cast<std::uint32_t>()};
}

py::object infinite(const py::object& finite_options) {
  return values().attr("Infinite")(py::frozenset(finite_options));
}

py::object to_python(const Value& value) {
  if (const auto number = value.finite()) return py::int_(*number);
  const std::vector options(value.finite_options().begin(), value.finite_options().end());
  return infinite(py::cast(options));
}

py::object to_python(Outcome outcome) { return py::cast(static_cast<char>(outcome)); }

py::object to_python(std::uint64_t number) { return py::int_(number); }

py::object to_python(const api::Option& option) {
  py::list parts;
  for (const api::PositionValue& part : option) parts.append(to_python(part));
  return parts;
}

py::object to_python(const api::Advice::Move& move) {
  return py::make_tuple(to_python(move.from), to_python(move.to));
}

FamilyRows variables_of(api::Table& table) {
  api::Variables& all = *table.variables();
  std::vector<api::Item> rows(table.rows(), {api::Item::Sort::list});
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t i = 0; i < all.names().size(); ++i)
      rows[row].items.push_back(api::read_items(all.value(row, i)).at(0));
  }
  return {all.names(), {api::Item::Sort::list, 0, std::move(rows)}, all.are_the_coordinates()};
}

py::tuple to_python(const FamilyRows& family) {
  return py::make_tuple(family.names, to_python(family.values), family.are_the_coordinates);
}

py::object unknown() { return values().attr("UNKNOWN"); }

py::object to_python(const api::Advice& advice) {
  return py::make_tuple(to_python(advice.value), to_python(advice.outcome), to_python(advice.move));
}

}  // namespace nimcert::python
