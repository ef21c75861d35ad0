// The order of a check, and the only place that accepts. Whatever does not hold throws.
#include "check.hpp"

#include <sstream>

#include "../src/digest/hashed_source.hpp"
#include "../src/text/file.hpp"
#include "../src/theorem/theorem.hpp"
#include "wording.hpp"

namespace nimcert::checker::coq {
namespace {

// The start of a proof. Each `c` line becomes a comment that no word in it can end or disturb.
std::string statement_for_a_reader(const Statements& file, const Request& request) {
  const theorem::Statement statement =
      theorem::state(file, request.play.value_or(default_play(file)));
  std::string remarks;
  std::istringstream lines(file.notes.warnings);
  for (std::string line; std::getline(lines, line);) {
    for (char& c : line)
      if (c == '"' || c == '(' || c == ')') c = '\'';
    remarks += "(* " + line.substr(2) + " *)\n";
  }
  return statement.header + remarks + statement.text;
}

// Returns only if the proof is well formed and every condition holds.
std::string verify(const Statements& file, HashedSource& rules, const std::string& path,
                   const Request& request) {
  const File proof_file(path);
  HashedSource hashed(proof_file.source());
  const Proof proof(hashed.source());
  if (request.kind) proof.condition_kind(*request.kind);
  if (request.play) proof.condition_kind(theorem::kind_of(*request.play));
  const theorem::Statement statement = theorem::state(file, proof.play());
  proof.condition_commands();
  proof.condition_assumptions();
  const std::string hashes = rules.line() + file.notes.hashes + hashed.line();
  const Grounds grounds = judge(proof, statement.text, request.seconds);
  return words_of_acceptance(file, statement, proof, request.kind || request.play, grounds) +
         hashes + "s VERIFIED " + theorem::kind_of(proof.play()) + '\n';
}

}  // namespace

Answer answer(const Request& request) {
  std::string warnings;
  try {
    const File rule_file(request.rules);
    HashedSource rules(rule_file.source());
    const Statements file = read_statements(Text(rules.source()), request.settings);
    warnings = file.notes.warnings;
    const std::string text = request.proof ? warnings + verify(file, rules, *request.proof, request)
                                           : statement_for_a_reader(file, request);
    return {Status::verified, text};  // the only place
  } catch (const Failure& failure) {
    return {failure.status, warnings + answer_of(failure).text};
  }
}

Answer answer_of(const Failure& failure) {
  std::string verdict = failure.status == Status::rejected ? "REJECTED" : "UNDECIDED";
  if (failure.status == Status::malformed) verdict = "MALFORMED";
  return {failure.status, comment(failure.message) + failure.excerpt + "s " + verdict + '\n'};
}

}  // namespace nimcert::checker::coq
