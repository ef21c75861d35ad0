#include "smt.hpp"

#include "nimcert/support/errors.hpp"

namespace nimcert::props::smt {
namespace {

Term fold(const char* head, const Terms& terms, const char* neutral, const char* absorbing) {
  Terms kept;
  for (const Term& term : terms) {
    if (term == absorbing) return term;
    if (term != neutral) kept.push_back(term);
  }
  return kept.empty() ? neutral : kept.size() == 1 ? kept[0] : call(head, kept);
}

}  // namespace

Term call(const std::string& head, const Terms& arguments) {
  Term term = '(' + head;
  for (const Term& argument : arguments) (term += ' ') += argument;
  return term += ')';
}

Term all(const Terms& terms) { return fold("and", terms, "true", "false"); }
Term any(const Terms& terms) { return fold("or", terms, "false", "true"); }
Term no(const Term& term) {
  return term == "true" ? "false" : term == "false" ? "true" : call("not", {term});
}

Term exists(const Term& variable, const Term& body) {
  return body == "false" ? body : "(exists ((" + variable + " Int)) " + body + ')';
}

Term Script::declare(const Term& name, const std::string& sort) {
  propositional_ = propositional_ && sort == "Bool";
  add(call("declare-const", {name, sort}));
  return name;
}

Term Script::define(const Term& name, const Term& condition) {
  if (condition[0] != '(') return condition;
  require(call("=", {declare(name), condition}));
  return name;
}

void Script::require(const Term& condition) {
  if (condition != "true") add(call("assert", {condition}));
}

void Script::add(const std::string& line) {
  if (text_.size() + line.size() > (256U << 20))
    throw LimitError("the query would be larger than 256 MiB");
  (text_ += line) += '\n';
}

std::string standalone(const Script& script, const std::string& logic, const std::string& comment) {
  return "; " + comment + "\n(set-logic " + logic + ")\n" + script.text() + "(check-sat)\n";
}

}  // namespace nimcert::props::smt
