// Bouton monoids.
#include <pybind11/functional.h>

#include "bindings.hpp"
#include "nimcert/api/monoid.hpp"
#include "nimcert/render/monoid.hpp"

namespace nimcert::python {
namespace {

using Valuation = decltype(MonoidOptions::valuation);

SumKind sum_named(const std::string& name) {
  std::vector<std::pair<std::string, SumKind>> kinds;
  for (const SumKind kind : {SumKind::disjunctive, SumKind::selective, SumKind::conjunctive}) {
    kinds.emplace_back(name_of(kind), kind);
  }
  return choice("sum", name, kinds);
}

api::Monoid monoid(const api::Subject& subject, const std::string& sum, const std::string& play,
                   std::uint32_t limit, const Valuation& valuation) {
  const MonoidOptions options{sum_named(sum), play_named(play), limit, valuation};
  return natively([&] { return api::monoid(subject, options, budget()); });
}

py::list monoid_positions(const api::Monoid& found) {
  const Budget allowed = budget();
  py::list list;
  for (std::size_t row = 0; row < found.algebra.rows(); ++row) {
    list.append(to_python(found.position(row)));
    allowed.spend(16);
  }
  return list;
}

py::object last_settled(const api::Monoid& found) {
  const auto position = found.last_settled();
  if (!position) return py::none();
  return to_python(*position);
}

/// The words, each generator's letter and position, and the relations.
py::tuple presentation(const api::Monoid& found) {
  const Presentation made = natively([&] { return found.algebra.presentation(); });
  py::list generators;
  for (const Presentation::Generator& generator : made.generators) {
    generators.append(py::make_tuple(generator.letter, to_python(found.position(generator))));
  }
  py::list relations;
  for (const auto& [left, right] : made.relations) relations.append(py::make_tuple(left, right));
  return py::make_tuple(made.words, generators, relations);
}

py::object monoid_advice(const api::Monoid& found, const py::list& positions) {
  std::vector<api::PositionValue> tokens;
  for (const py::handle position : positions)
    tokens.push_back(position_from(position, found.notation));
  return to_python(natively([&] { return found.advise(tokens); }));
}

Texts monoid_summary(const api::Monoid& found) {
  return render::monoid_report(found.algebra).summary;
}

std::string monoid_certificate(const api::Monoid& found) {
  return text_of([&](std::ostream& out) { found.algebra.write_certificate(out); });
}

}  // namespace

void define_monoids(py::module_& module, Subjects& subjects) {
  py::class_<Monoid> algebras(module, "Algebra");
  algebras.def("product", &Monoid::product);
  algebras.def("value", &Monoid::value);
  algebras.def("element", &Monoid::element);
  algebras.def("complete", &Monoid::complete);
  algebras.def("period", &Monoid::period);

  py::class_<api::Monoid> monoids(module, "Monoid");
  monoids.def_readonly("algebra", &api::Monoid::algebra);
  monoids.def("positions", monoid_positions);
  monoids.def("last_settled", last_settled);
  monoids.def("summary", monoid_summary, Native());
  monoids.def("presentation", presentation);
  monoids.def("advise", monoid_advice);
  monoids.def("certificate", monoid_certificate, Native());
  subjects.def("monoid", monoid);
}

}  // namespace nimcert::python
