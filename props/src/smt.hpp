// SMT-LIB 2 as text, so that Z3 is asked exactly what --smt2 writes for any other solver.
#pragma once

#include <string>
#include <vector>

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

}  // namespace nimcert::props::smt
