// Sequences and periods.
#include "nimcert/api/heaps.hpp"

#include <mutex>

#include "bindings.hpp"
#include "nimcert/api/rule_period.hpp"
#include "nimcert/render/heaps.hpp"
#include "nimcert/render/periods.hpp"

namespace nimcert::python {
namespace {

struct Sequence {
  Sequence(const api::Subject& subject, std::uint64_t upto)
      : found(subject.scope.family ? api::family_sequence(subject, budget())
                                   : api::sequence(subject, upto, budget())) {}

  api::Sequence found;
  std::mutex mutex;  // a table must not be shared between threads
};

std::unique_ptr<Sequence> sequence(const api::Subject& subject, std::uint64_t upto) {
  return std::make_unique<Sequence>(subject, upto);
}

/// Of the first rows, up to so many. It is called once, before any other thread has the sequence.
py::list values(Sequence& sequence, std::size_t most) {
  if (const auto* heaps = std::get_if<api::HeapValues>(&sequence.found))
    return py::cast(heaps->values);
  auto& table = std::get<api::Table>(sequence.found);
  natively([&] { return table.complete(); });  // computes the values
  const Budget allowed = budget();
  py::list list;
  for (std::size_t row = 0; row < std::min(most, table.rows()); ++row) {
    list.append(to_python(table.value(row)));
    allowed.spend(16);
  }
  return list;
}

py::tuple sequence_variables(Sequence& sequence) {
  return to_python(natively([&] {
    const std::lock_guard lock(sequence.mutex);
    return variables_of(std::get<api::Table>(sequence.found));
  }));
}

std::string sequence_certificate(Sequence& sequence) {
  const std::lock_guard lock(sequence.mutex);
  return text_of([&](std::ostream& out) {
    if (auto* table = std::get_if<api::Table>(&sequence.found)) {
      table->write_certificate(out, table->usual_kind());
    } else {
      write_certificate(out, std::get<api::HeapValues>(sequence.found));
    }
  });
}

PeriodSearch period(const api::Subject& subject, std::optional<std::uint64_t> limit) {
  return api::period(subject, limit, budget());
}

api::RulePeriod rule_period(const api::Subject& subject, std::optional<std::uint64_t> limit) {
  return api::rule_period(subject, limit, budget());
}

/// The variable's value at its start, the period and the saltus.
py::object pattern_of(const api::RulePeriod& found) {
  if (!found.pattern) return py::none();
  return py::make_tuple(found.pattern->from, found.pattern->period, found.pattern->saltus);
}

bool is_proved(const api::RulePeriod& found) { return found.proof.has_value(); }

std::string rule_period_certificate(const api::RulePeriod& found) {
  return text_of([&](std::ostream& out) { found.write_certificate(out); });
}

std::string period_certificate(const PeriodSearch& search) {
  return text_of([&](std::ostream& out) { write_certificate(out, search); });
}

}  // namespace

void define_heaps(py::module_& module, Subjects& subjects) {
  py::class_<Sequence> sequences(module, "Sequence");
  sequences.def("values", values);
  sequences.def("variables", sequence_variables);
  sequences.def("certificate", sequence_certificate, Native());
  subjects.def("sequence", sequence, Native());

  py::class_<Period> periods(module, "Period");
  periods.def_readonly("preperiod", &Period::preperiod);
  periods.def_readonly("period", &Period::period);

  py::class_<PeriodSearch> searches(module, "PeriodSearch");
  searches.def_readonly("proved", &PeriodSearch::proved);
  searches.def_readonly("observed", &PeriodSearch::observed);
  searches.def("certificate", period_certificate, Native());
  searches.def("summary",
               [](const PeriodSearch& search) { return render::period_report(search).summary; });
  subjects.def("period", period, Native());
  subjects.def("has_native_period", api::has_native_period);

  py::class_<api::RulePeriod> of_rules(module, "RulePeriod");
  of_rules.def("pattern", pattern_of);
  of_rules.def("is_proved", is_proved);
  of_rules.def("certificate", rule_period_certificate, Native());
  of_rules.def("summary",
               [](const api::RulePeriod& found) { return render::period_report(found).summary; });
  subjects.def("rule_period", rule_period, Native());
}

}  // namespace nimcert::python
