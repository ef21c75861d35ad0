// The one way to ask Z3. An answer is a model, or that there is none. Whatever else Z3 says is an
// exception, so that it cannot be taken for either.
#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "nimcert/support/budget.hpp"
#include "smt.hpp"

namespace nimcert::props::smt {

/// Z3 gave up, or used up its allowance.
class Undecided : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Z3 crashed, or was killed. Unlike Undecided, that depends on the machine.
class Halted : public Stopped {
 public:
  using Stopped::Stopped;
};

/// Neither figure depends on the machine's load.
struct Allowance {
  std::uint64_t steps;  ///< Z3's own count of its work
  double seconds;       ///< of processor time, since its nonlinear arithmetic hardly counts steps

  /// For about so many seconds of work.
  static Allowance of_seconds(double seconds);
  [[nodiscard]] Allowance share(unsigned parts) const { return {steps / parts, seconds / parts}; }
};

/// The values of the declared constants. One that does not matter is false, or 0.
class Model {
 public:
  /// From lines "NAME VALUE".
  explicit Model(const std::string& text);

  [[nodiscard]] bool holds(const Term& name) const;
  /// None if it does not fit.
  [[nodiscard]] std::optional<std::int64_t> number(const Term& name) const;

 private:
  std::map<Term, std::string> values_;
};

/// The first is for a script without quantifiers, and the last for linear ones only. The tactic
/// `qe` is not among them: in Z3 4.8.12 it finds no model for some divisions by a variable that
/// have one.
enum class Method : std::uint8_t { ground, instantiation, quantified_sat };

/// A model of the script and the condition, or nothing if Z3 shows that there is none. Throws
/// Undecided, Halted and std::bad_alloc.
std::optional<Model> find_model(const Script& script, const Term& condition, Method method,
                                Allowance allowance);
/// The same for a linear script, by each method for quantifiers in turn.
std::optional<Model> find_model_in_turns(const Script& script, const Term& condition,
                                         Allowance allowance);

}  // namespace nimcert::props::smt
