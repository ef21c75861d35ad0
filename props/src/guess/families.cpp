// The prover is asked about a game without moves, whose coordinates are the family's variables.
// Every position of it is P, so `claim P iff COND` holds just if COND holds everywhere.
#include "families.hpp"

#include <algorithm>

#include "nimcert/rules/syntax.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::props {
namespace {

/// The coordinates of the family's positions, as expressions in its variables.
std::vector<std::string> coordinates_along(const PositionFamily& family,
                                           const std::vector<std::string>& variables,
                                           std::size_t width) {
  if (!family.at) return variables;
  const bool has_brackets = family.at->find_first_not_of(' ') == family.at->find_first_of("([");
  std::vector<std::string> items{""};
  const int outermost = width > 1 && has_brackets ? 1 : 0;
  int depth = 0;
  for (const char c : *family.at) {
    depth -= c == ')' || c == ']' || c == '}' ? 1 : 0;
    if (c == ',' && depth == outermost) {
      items.emplace_back();
    } else if (depth >= outermost) {
      items.back() += c;
    } else if (std::string_view("()[] ").find(c) == std::string_view::npos) {
      return {};
    }
    depth += c == '(' || c == '[' || c == '{' ? 1 : 0;
  }
  for (std::string& item : items) item = '(' + item + ')';
  return items;
}

/// Away from its file, such a name might mean a function of the library.
bool may_call_a_def(const Rules& rules, const PositionFamily& family) {
  return std::ranges::any_of(rules.syntax().functions, [&](const rules::Function& function) {
    return !function.in_library && family.at && family.at->find(function.name) != std::string::npos;
  });
}

/// The parameters that are numbers, which the family may use.
std::string parameter_lines(const Rules& rules) {
  std::string lines;
  for (const auto& [name, value] : rules.syntax().parameters) {
    if (value.is_number()) lines += "param " + name + " = " + rules::spell(value) + '\n';
  }
  return lines;
}

}  // namespace

std::optional<Proof> derive(const api::Conjecture& conjecture,
                            const std::vector<std::string>& variables,
                            const api::Conjecture& theorem, const api::Subject& subject,
                            const ProveOptions& options) try {
  using About = api::Conjecture::About;
  using patterns::Formula;
  const Rules& rules = *subject.rules();
  if (may_call_a_def(rules, subject.scope.family.value())) return std::nullopt;
  const std::vector<std::string> coordinates =
      coordinates_along(subject.scope.family.value(), variables, rules.coordinates());
  const Tuple& least = conjecture.tested.least;
  if (coordinates.size() != rules.coordinates() || std::ranges::min(least) < 0) return std::nullopt;
  if (conjecture.about == About::values && theorem.about != About::values) return std::nullopt;
  if (conjecture.draws && !theorem.draws) return std::nullopt;

  std::vector<std::string> bounds;
  for (std::size_t i = 0; i < variables.size(); ++i)
    bounds.push_back(variables[i] + " >= " + std::to_string(least[i]));
  for (const std::string& coordinate : coordinates) bounds.push_back(coordinate + " >= 0");
  const auto agreement = [&](const Formula& own, const Formula& general) {
    return '(' + spell(own, variables) + ") == (" + spell(general, coordinates) + ')';
  };
  const Formula general = conjecture.about == theorem.about
                              ? theorem.formula
                              : make(patterns::Op::equal, {theorem.formula, patterns::number(0)});
  std::string claim = agreement(conjecture.formula, general);
  if (conjecture.draws) claim += " and " + agreement(*conjecture.draws, *theorem.draws);
  const Rules identity(parameter_lines(rules) + "position " + text::joined(variables, ", ") +
                       " where " + text::joined(bounds, " and ") + "\nclaim P iff " + claim + '\n');
  const Proof proof = prove(identity, {.timeout_seconds = options.timeout_seconds});
  return proof.status == Proof::Status::proved ? std::optional(proof) : std::nullopt;
} catch (const InputError&) {
  // The formulas hold `inf`, or the family uses a name that only its rules know.
  return std::nullopt;
}

}  // namespace nimcert::props
