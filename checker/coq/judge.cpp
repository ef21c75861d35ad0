// Four libraries are compiled, each by a Coq of its own: Nimcert, our modules; Stated, our
// statement; Offered, the proof; and Judged, which puts the last two together. Neither of those two
// sees the other, and nothing of the proof is imported, so it cannot change what our words mean.
#include "judge.hpp"

#include <algorithm>
#include <sstream>

#include "modules.hpp"
#include "workshop.hpp"

namespace nimcert::checker::coq {
namespace {

// `exact_no_check` inserts no coercion, and leaves the comparison of the types to the kernel.
// Whatever else the proof's global settings could make of this line, the kernel accepts `checked`
// only with our type, and it is `checked` whose assumptions go to a file that nothing else writes.
constexpr std::string_view judgement = R"(
Require Stated.Statement.
Require Offered.Candidate.
Definition checked : Stated.Statement.statement :=
  ltac:(exact_no_check (@Offered.Candidate.claim_holds)).
Require Import Coq.Logic.Classical_Prop.
Unset Printing All.
Set Printing Notations.
Set Printing Depth 1000.
Set Printing Width 200.
Redirect "assumptions" Print Assumptions Judged.Judgement.checked.
)";

// Coq prints a name so that it is unambiguous, and the last import makes `classic` its own.
constexpr std::string_view no_assumptions = "Closed under the global context";
constexpr std::string_view excluded_middle = R"(Axioms: classic : forall P : Prop, P \/ ~ P)";

std::string with_single_spaces(const std::string& text) {
  std::istringstream words(text);
  std::string line;
  for (std::string word; words >> word;) line += (line.empty() ? "" : " ") + word;
  return line;
}

// The start of what Coq says, as `c` lines.
std::string quoted(const std::string& output) {
  std::istringstream lines(output);
  std::string excerpt;
  int shown = 0;
  for (std::string line; shown < 12 && std::getline(lines, line);) {
    if (line.empty() || line.starts_with("File \"./")) continue;
    excerpt += comment("  | " + line.substr(0, 200));
    ++shown;
  }
  return excerpt;
}

// Coq's error starts like `File "./Candidate.v", line 12, characters 0-5:`. It gives 0 without
// that.
Number line_of(const std::string& complaint) {
  constexpr std::string_view start = R"(File "./Candidate.v", line )";
  Number line = 0;
  if (complaint.starts_with(start)) std::istringstream(complaint.substr(start.size(), 9)) >> line;
  return line;
}

// What fails here is no fault of the proof.
void compile_our_own(Workshop& coq, const std::string& library, const Module& module,
                     const std::vector<std::string>& visible) {
  const std::string name(module.name);
  const Workshop::Result result = coq.compile(library, name, module.text, visible);
  if (result.is_accepted) return;
  throw Failure{.status = Status::undecided,
                .message = "this Coq does not accept the checker's own " + name +
                           ".v, which is written for Coq 8.16 and its standard library",
                .excerpt = quoted(result.complaint)};
}

// Those that one of the texts names, or one of those, and so on.
std::vector<Module> modules_for(std::vector<std::string_view> texts) {
  std::vector<Module> needed;
  for (std::vector<Module> rest = modules(); !rest.empty(); rest.pop_back()) {
    const auto names_it = [&](std::string_view text) { return has_word(text, rest.back().name); };
    if (std::ranges::none_of(texts, names_it)) continue;
    needed.insert(needed.begin(), rest.back());
    texts.push_back(rest.back().text);
  }
  return needed;
}

void condition_compiles(Workshop& coq, const Proof& proof) {
  const Workshop::Result result = coq.compile("Offered", "Candidate", proof.text(), {"Nimcert"});
  if (!result.is_accepted)
    proof.reject("compiles", line_of(result.complaint), "Coq does not accept the file",
                 quoted(result.complaint));
}

void condition_statement(Workshop& coq, const Proof& proof) {
  const Workshop::Result result =
      coq.compile("Judged", "Judgement", judgement, {"Nimcert", "Stated", "Offered"});
  if (!result.is_accepted)
    proof.reject(
        "statement", 0,
        "the file has no claim_holds that proves the claims of these rules, with these "
        "parameters, in this play; nimcert-check-coq RULES --statement prints what to prove",
        quoted(result.complaint));
}

// Says whether excluded middle is assumed.
bool condition_assumptions(const Workshop& coq, const Proof& proof) {
  const std::string listing = coq.read("Judged", "assumptions.out");
  const std::string words = with_single_spaces(listing);
  if (words != no_assumptions && words != excluded_middle)
    proof.reject("assumptions", 0, "claim_holds assumes more than excluded middle",
                 quoted(listing));
  return words == excluded_middle;
}

}  // namespace

Grounds judge(const Proof& proof, const std::string& statement, Number seconds) {
  Workshop coq(seconds);
  for (const Module& module : modules_for({statement, proof.text()}))
    compile_our_own(coq, "Nimcert", module, {});
  compile_our_own(coq, "Stated", {"Statement", statement}, {"Nimcert"});
  condition_compiles(coq, proof);
  condition_statement(coq, proof);
  const bool uses_excluded_middle = condition_assumptions(coq, proof);
  return {coq.version(), uses_excluded_middle};
}

}  // namespace nimcert::checker::coq
