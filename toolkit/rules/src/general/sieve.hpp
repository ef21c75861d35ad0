// Evaluates {x for x in s if CONDITION} for all members at once, where s is a set of bits.
//
// That is possible if the condition only asks whether x + c is in a set, or compares it with a
// number: these are a shift and a mask. It may join such tests by `and`, `or` and `not`, and by
// `any` or `all` over a range that ends at a number or at (x + c) // k. Whatever could go wrong
// makes the sieve give up, and the ordinary code then runs.
#pragma once

#include <array>
#include <functional>

#include "nimcert/rules/syntax.hpp"
#include "values/arena.hpp"

namespace nimcert::rules {

class Sieve {
 public:
  /// The register of a variable from outside the generator, of a number, or of a constant.
  using RegisterOf = std::function<std::uint32_t(Expr leaf)>;

  /// None unless the generator has that form.
  static std::optional<Sieve> of(const Syntax& syntax, const Node& generator,
                                 const RegisterOf& register_of);

  /// None if it gives up. Throws Trouble for too many steps.
  std::optional<Datum> run(const Datum* registers, Arena& arena) const;

 private:
  class Builder;
  class Run;

  static constexpr std::size_t most_loops = 4;

  /// A number, with 0 in the place of x.
  struct Term {
    enum class Kind : std::uint8_t {
      zero,
      one,
      in_a_register,
      of_a_loop,
      sum,
      difference,
      product
    } kind;
    std::uint32_t a = 0;  ///< a register, a loop, or a term
    std::uint32_t b = 0;
  };

  struct Test {
    enum class Kind : std::uint8_t {
      member,    ///< x + term is in the set of the register a
      at_least,  ///< x + term >= 0
      holds,     ///< term >= 0
      both,      ///< the tests a and b
      negation,  ///< of the test a
      for_all,   ///< the test a, for each value of the loop b from `first` to (x + term) // divisor
    } kind;
    std::uint32_t term = 0;
    std::uint32_t a = 0;
    std::uint32_t b = 0;
    std::uint32_t first = 0;
    std::optional<std::uint32_t> divisor{};  ///< without one, the range ends at the term
  };

  std::uint32_t source_ = 0;  // a register
  std::vector<Term> terms_;
  std::vector<Test> tests_;  // the last is the condition
};

}  // namespace nimcert::rules
