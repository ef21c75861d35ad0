#include "coq/data.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "nimcert/support/words.hpp"

namespace nimcert::props::coq {
namespace {

using logic::Expr;
using logic::Kind;

constexpr std::size_t longest_term = 4'000;

std::string applied(const std::string& head, const std::vector<std::string>& arguments) {
  return '(' + head + ' ' + text::joined(arguments, " ") + ')';
}

std::string form_text(const cases::Form& form) {
  std::span coefficients(form.coefficients);
  while (!coefficients.empty() && coefficients.back() == 0)
    coefficients = coefficients.first(coefficients.size() - 1);
  std::vector<std::string> items;
  for (const cases::Integer a : coefficients) items.push_back(std::to_string(a));
  return '(' + std::to_string(form.constant) + ", " + list_text(items) + ')';
}

std::string from_the_newest(const std::vector<cases::Id>& known, cases::Id id) {
  return std::to_string(std::find(known.rbegin(), known.rend(), id) - known.rbegin());
}

const char* head_of(Kind kind, bool is_formula) {
  static const std::map<Kind, const char*> heads{{Kind::add, "Op Plus"},
                                                 {Kind::subtract, "Op Minus"},
                                                 {Kind::multiply, "Op Times"},
                                                 {Kind::divide, "Op Over"},
                                                 {Kind::remainder, "Op Modulo"},
                                                 {Kind::min, "Op Least"},
                                                 {Kind::max, "Op Most"},
                                                 {Kind::conditional, "If"},
                                                 {Kind::truth, "Truth"},
                                                 {Kind::equal, "Test Equal"},
                                                 {Kind::less, "Test Less"},
                                                 {Kind::less_equal, "Test AtMost"},
                                                 {Kind::both, "And"},
                                                 {Kind::either, "Or"},
                                                 {Kind::negation, "Not"}};
  static const std::map<Kind, const char*> connectives{{Kind::truth, "Const"},
                                                       {Kind::both, "Conj"},
                                                       {Kind::either, "Disj"},
                                                       {Kind::negation, "Neg"},
                                                       {Kind::holds, "Holds"}};
  return (is_formula ? connectives : heads).at(kind);
}

}  // namespace

std::string list_text(const std::vector<std::string>& items) {
  return '[' + text::joined(items, "; ") + ']';
}

std::string number_text(std::int64_t number) {
  return number < 0 ? '(' + std::to_string(number) + ')' : std::to_string(number);
}

DataWriter::DataWriter(std::size_t width) {
  for (const Expr& coordinate : logic::coordinates(width)) name_of(coordinate->value);
}

std::string DataWriter::take_definitions() { return std::exchange(definitions_, {}); }

std::string DataWriter::defined(const std::string& stem, const std::string& text) {
  const auto [entry, is_new] = names_.try_emplace(text, stem + '_' + std::to_string(names_.size()));
  if (is_new) definitions_ += "Definition " + entry->second + " := " + text + ".\n";
  return entry->second;
}

std::string DataWriter::short_or_defined(const std::string& stem, const std::string& text) {
  return text.size() <= longest_term ? text : defined(stem, text);
}

std::string DataWriter::name_of(logic::Name name) {
  return std::to_string(variables_.try_emplace(name, variables_.size()).first->second);
}

std::string DataWriter::formula(const Expr& formula) {
  sharing_.add(formula);
  return defined("formula", expression(formula, true));
}

std::string DataWriter::term(const Expr& term) {
  sharing_.add(term);
  return expression(term, false);
}

std::string DataWriter::expression(const Expr& expr, bool is_formula) {
  if (const auto found = shared_.find(expr); found != shared_.end()) return found->second;
  const std::string text = node(expr, is_formula);
  if (!sharing_.deserves_a_name(expr)) return short_or_defined("part", text);
  return shared_[expr] = defined("part", text);
}

std::string DataWriter::node(const Expr& expr, bool is_formula) {
  std::vector<std::string> parts;
  for (const Expr& part : expr->parts)
    parts.push_back(expression(part, is_formula && expr->kind != Kind::holds));
  const auto later_parts = [&] { return list_text({parts.begin() + 1, parts.end()}); };
  switch (expr->kind) {
    case Kind::number:
      return applied("Num", {number_text(expr->value)});
    case Kind::variable:
      return applied("Var", {name_of(expr->value)});
    case Kind::truth:
      return applied(head_of(expr->kind, is_formula), {is_true(expr) ? "true" : "false"});
    case Kind::pick:
      return applied("Pick",
                     {parts[0], short_or_defined("table", applied("table_of", {later_parts()}))});
    case Kind::exists:
      return applied("Exists", {name_of(expr->value), parts[0]});
    case Kind::call:
      return applied(expr->is_condition() ? "condition_at" : "term_at", {parts[0], later_parts()});
    case Kind::both:
    case Kind::either:
      while (parts.size() > 2) {
        const std::string last = std::move(parts.back());
        parts.pop_back();
        parts.back() = applied(head_of(expr->kind, is_formula), {parts.back(), last});
      }
      [[fallthrough]];
    default:
      return applied(head_of(expr->kind, is_formula), parts);
  }
}

std::string DataWriter::witnesses(const cases::Witnesses& witnesses) {
  std::vector<std::string> items;
  items.reserve(witnesses.size());
  for (const cases::Witness& each : witnesses)
    items.push_back(
        applied("Try", {name_of(each.name), term(each.term), this->witnesses(each.inner)}));
  return list_text(items);
}

std::string DataWriter::cases(const cases::Cases& whole, Known known, bool gains_goals) {
  using By = cases::Cases::By;
  std::vector<cases::Id>& gaining = gains_goals ? known.goals : known.facts;
  gaining.insert(gaining.end(), whole.gains.rbegin(), whole.gains.rend());
  std::vector<std::string> parts;
  parts.reserve(whole.parts.size() + whole.weights.size());
  for (const cases::Cases& part : whole.parts)
    parts.push_back(cases(part, known, whole.by == By::halve));
  for (const auto& [fact, weight] : whole.weights)
    parts.push_back('(' + from_the_newest(known.facts, fact) + "%N, " + std::to_string(weight) +
                    ')');
  const std::string unknown = std::to_string(whole.unknown);
  const std::string goal = from_the_newest(known.goals, whole.subject);
  const auto written = [&](const char* head, const std::vector<std::string>& arguments) {
    return short_or_defined("cases", applied(head, arguments));
  };
  switch (whole.by) {
    case By::absurd:
      return written("Absurd", {list_text(parts)});
    case By::split:
      return written("Split", {form_text(whole.form), parts[0], parts[1]});
    case By::solve:
      return written("Solve", {unknown, form_text(whole.form), parts[0]});
    case By::residues:
      return written("Residues", {unknown, form_text(whole.form), list_text(parts)});
    case By::halve:
      return written("Halve", {goal, parts[0], parts[1]});
    default:
      return written("Evident", {goal});
  }
}

std::string DataWriter::argument(const cases::Argument& argument) {
  std::vector<std::string> parts;
  parts.reserve(2);
  for (const cases::Argument& half : argument.halves) parts.push_back(this->argument(half));
  if (!parts.empty()) return defined("argument", applied("Halves", parts));
  parts.push_back(witnesses(argument.witnesses));
  parts.push_back(cases(argument.cases, {}, true));
  return defined("argument", applied("With", parts));
}

}  // namespace nimcert::props::coq
