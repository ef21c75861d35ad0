// Words a rejection and an acceptance, once the verdict is settled.
#include "report.hpp"

namespace nimcert::checker {

Failure Certificate::rejection(const Violation& violation, const std::string& name) const {
  const bool has_position = violation.position != no_position;
  const bool has_row = has_position && violation.position < row_lines_.size();
  Number line = violation.line;
  if (line == 0) line = has_row ? row_lines_[violation.position] : header_line_;
  const std::string condition(violation.condition);
  std::string message = place(text_.file(), line) + "condition " + condition + " fails";
  if (has_position) message += " at position " + cite(name);
  return {Status::rejected, message + ": " + violation.detail, condition};
}

std::string report_of(const Acceptance& acceptance) {
  const auto& [game, subject, certificate, kind, target_file, target, sum] = acceptance;
  std::string meaning(kind.meaning);
  if (kind.layout == Layout::partial) meaning += ", where its rows are settled";

  std::string lines = comment("game " + game.name + ": " + subject.describe_game());
  lines += comment(subject.describe_scope());
  lines += comment(certificate.name + " gives " + meaning);
  if (target != nullptr)
    lines += comment("target " + target_file->name + ": " + target->describe_game());
  std::string of_tokens;
  if (sum) {
    const std::string value = sum->value ? "value " + *sum->value + " and " : "";
    of_tokens = comment("the sum of the tokens has " + value + "outcome " + sum->outcome);
  }
  const std::string remarks = subject.claim().remarks();
  const bool ends_with_result = kind.layout == Layout::search;
  return lines + (ends_with_result ? of_tokens + remarks : remarks + of_tokens);
}

}  // namespace nimcert::checker
