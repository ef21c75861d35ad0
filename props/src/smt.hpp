// SMT-LIB 2 as text, so that Z3 is asked exactly what --smt2 writes for any other solver.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

struct _Z3_context;  // NOLINT(*-reserved-identifier): the name is Z3's

namespace nimcert::props::smt {

using Term = std::string;
using Terms = std::vector<Term>;

/// "(head a b ...)".
Term call(const std::string& head, const Terms& arguments);
/// These fold "true" and "false" away.
Term all(const Terms& terms);
Term any(const Terms& terms);
Term no(const Term& term);
/// Over the integers.
Term exists(const Term& variable, const Term& body);
inline Term implies(const Term& a, const Term& b) { return any({no(a), b}); }

/// "stem_3_5".
template <class... Index>
Term symbol(std::string stem, Index... index) {
  ((stem += '_' + std::to_string(index)), ...);
  return stem;
}

/// Declarations and assertions. It throws LimitError rather than grow past 256 MiB.
class Script {
 public:
  Term declare(const Term& name, const std::string& sort = "Bool");
  /// A new name for a condition, or the condition itself if it is a constant or a name.
  Term define(const Term& name, const Term& condition);
  void require(const Term& condition);
  void add(const std::string& line);
  void use_integers() { propositional_ = false; }
  [[nodiscard]] bool propositional() const { return propositional_; }
  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_;
  bool propositional_ = true;
};

/// A script for any solver, with one (check-sat).
std::string standalone(const Script& script, const std::string& logic, const std::string& comment);

enum class Status : std::uint8_t { sat, unsat, unknown };

using Deadline = std::chrono::steady_clock::time_point;
Deadline after(double seconds);

/// Z3, with a script loaded. Once the deadline has passed, every answer is unknown.
class Solver {
 public:
  Solver(const Script& script, Deadline deadline);
  /// Whether the condition can hold together with the script.
  Status check(const Term& condition);
  /// Whether the script, which may have quantifiers, can hold. Several methods share the time.
  Status decide();
  /// The same by one method, within a number of Z3's own steps.
  Status decide_within(std::uint64_t steps);
  /// In the model of the last check, as Z3 spells it: "true", "5", "(- 5)".
  std::string value(const Term& term);

 private:
  std::string run(const std::string& commands);
  Status ask(const std::string& command, std::int64_t milliseconds);
  [[nodiscard]] std::int64_t milliseconds_left() const;

  std::shared_ptr<_Z3_context> context_;
  Deadline deadline_;
  int checks_ = 0;
};

}  // namespace nimcert::props::smt
