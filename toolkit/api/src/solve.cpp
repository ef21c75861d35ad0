#include "nimcert/api/solve.hpp"

#include "nimcert/api/size.hpp"
#include "nimcert/rules/syntax.hpp"
#include "nimcert/solvers/budgeted.hpp"
#include "request.hpp"

namespace nimcert::api {

Table::Table(std::unique_ptr<Solution> solution, Notation notation, Labels labels)
    : solution_(std::move(solution)), notation_(notation), labels_(std::move(labels)) {}

PositionValue Table::position(std::size_t row) const {
  return read(notation_, solution_->position(row));
}

std::size_t Table::row_of(const PositionValue& position) const {
  return solution_->row_of(spell(position));
}

Known<Option> Table::move(std::size_t row) { return read(notation_, solution_->move(row)); }

Advice Table::advise(const std::vector<std::size_t>& tokens) {
  return read(notation_, solution_->advise(tokens));
}

bool Table::complete() {
  const bool has_values = play() == Play::normal;
  for (std::size_t row = 0; row < rows(); ++row) {
    const bool settled = has_values ? value(row).settled() : outcome(row).settled();
    if (!settled) return false;
  }
  return true;
}

CertificateKind Table::usual_kind() const {
  return play() == Play::normal ? CertificateKind::gamma : CertificateKind::outcome;
}

std::string Table::write_certificate(std::ostream& out, CertificateKind kind) {
  return solution_->write_certificate(out, kind);
}

namespace {

detail::Request request_with_layers(const Subject& subject, const Budget& budget) {
  auto request = request_for(subject, budget);
  if (const Rules* rules = subject.rules()) request.rules = *rules;
  return request;
}

Table::Labels labels_for(const Subject& subject, const detail::Request& request,
                         const Budget& budget) {
  Table::Labels labels{.choices_without_a_row = request.choices_without_a_row};
  if (const Rules* rules = subject.rules()) labels.coordinates = rules->syntax().coordinate_names();
  if (subject.scope.family) labels.variables.emplace(subject, budget);
  return labels;
}

}  // namespace

Table solve(Subject subject, Play play, const Budget& budget) {
  budget.report("solving");
  if (auto* graph = std::get_if<Game>(&subject.game)) {
    return {detail::solve(std::move(*graph), play, budget), subject.notation, {}};
  }
  if (play != Play::normal) require_room_for_graph(subject, budget);
  detail::Request request = request_with_layers(subject, budget);
  Table::Labels labels = labels_for(subject, request, budget);
  return {detail::enumerate(std::move(request), play).solution, subject.notation,
          std::move(labels)};
}

std::optional<Table> solve_if_quick(const Subject& subject, const Budget& budget) {
  detail::Request request = request_with_layers(subject, budget);
  Table::Labels labels = labels_for(subject, request, budget);
  std::optional<detail::Enumerated> solved = detail::enumerate_in_layers(std::move(request));
  if (!solved) return std::nullopt;
  return Table(std::move(solved->solution), subject.notation, std::move(labels));
}

}  // namespace nimcert::api
