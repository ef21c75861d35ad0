#include "smt.hpp"

#include <z3.h>

#include <array>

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

Deadline after(double seconds) {
  return std::chrono::steady_clock::now() +
         std::chrono::duration_cast<Deadline::duration>(std::chrono::duration<double>(seconds));
}

Solver::Solver(const Script& script, Deadline deadline) : deadline_(deadline) {
  Z3_config config = Z3_mk_config();
  context_.reset(Z3_mk_context(config), Z3_del_context);
  Z3_del_config(config);
  Z3_set_error_handler(context_.get(), nullptr);
  if (script.propositional()) run("(set-logic QF_FD)");  // selects Z3's SAT solver
  // Z3 reads without regard to its timeout, so it gets the text in pieces.
  for (std::string_view text = script.text(); !text.empty() && milliseconds_left() > 0;) {
    const std::size_t size = text.find('\n', std::min<std::size_t>(text.size() - 1, 1 << 22)) + 1;
    run(std::string(text.substr(0, size)));
    text.remove_prefix(size);
  }
}

Status Solver::check(const Term& condition) {
  const Term chosen = symbol("chosen", checks_++);
  if (milliseconds_left() <= 0) return Status::unknown;
  run(call("declare-const", {chosen, "Bool"}) + call("assert", {implies(chosen, condition)}));
  return ask("(check-sat-assuming (" + chosen + "))", milliseconds_left());
}

/// Each method gets a short turn first, since one that is going to succeed usually does so at once.
Status Solver::decide() {
  const std::array methods{"smt", "(then simplify qe-light qe smt)", "(then simplify qsat)"};
  for (std::int64_t turn = 100; milliseconds_left() > 0; turn *= 4) {
    for (const char* method : methods) {
      const Status status =
          ask(call("check-sat-using", {method}), std::min(turn, milliseconds_left()));
      if (status != Status::unknown) return status;
    }
    if (turn > milliseconds_left()) break;
  }
  return Status::unknown;
}

Status Solver::decide_within(std::uint64_t steps) {
  return ask("(set-option :rlimit " + std::to_string(steps) + ")(check-sat-using smt)",
             milliseconds_left());
}

Status Solver::ask(const std::string& command, std::int64_t milliseconds) {
  if (milliseconds <= 0) return Status::unknown;
  // A method that gives up may print an error; that is no answer either.
  const std::string answer = Z3_eval_smtlib2_string(
      context_.get(),
      ("(set-option :timeout " + std::to_string(milliseconds) + ")" + command).c_str());
  return answer == "sat\n" ? Status::sat : answer == "unsat\n" ? Status::unsat : Status::unknown;
}

std::string Solver::value(const Term& term) {
  const std::string text = run("(eval " + term + " :completion true)");
  return text.substr(0, text.size() - 1);
}

std::string Solver::run(const std::string& commands) {
  std::string output = Z3_eval_smtlib2_string(context_.get(), commands.c_str());
  if (output.find("(error") == std::string::npos) return output;
  throw std::runtime_error("Z3: " + output.substr(0, 200));
}

std::int64_t Solver::milliseconds_left() const {
  return std::chrono::duration_cast<std::chrono::milliseconds>(deadline_ -
                                                               std::chrono::steady_clock::now())
      .count();
}

}  // namespace nimcert::props::smt
