// The minimum quotient.
#include "bindings.hpp"
#include "nimcert/api/structure.hpp"

namespace nimcert::python {
namespace {

using api::MinimumQuotient;

MinimumQuotient quotient(const api::Subject& subject) { return api::quotient(subject, budget()); }

/// Each position with the number of its class.
py::list classes(const MinimumQuotient& found) {
  const Budget allowed = budget();
  py::list pairs;
  for (const Position u : found.whole.game.graph.positions()) {
    pairs.append(
        py::make_tuple(to_python(found.whole.position(u)), index_of(found.quotient.class_of[u])));
    allowed.spend(16);
  }
  return pairs;
}

std::vector<std::uint32_t> options(const MinimumQuotient& found, std::uint32_t number) {
  if (number >= found.quotient.graph.size()) throw std::out_of_range("no such class");
  std::vector<std::uint32_t> numbers;
  for (const Position c : found.quotient.graph.options(Position{number}))
    numbers.push_back(index_of(c));
  return numbers;
}

std::string quotient_certificate(const MinimumQuotient& found) {
  return text_of([&](std::ostream& out) { found.write_certificate(out); });
}

}  // namespace

void define_quotients(py::module_& module, Subjects& subjects) {
  py::class_<MinimumQuotient> quotients(module, "Quotient");
  quotients.def("classes", classes);
  quotients.def("options", options);
  quotients.def("certificate", quotient_certificate, Native());
  subjects.def("quotient", quotient, Native());
}

}  // namespace nimcert::python
