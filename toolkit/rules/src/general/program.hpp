// The code of the general machine, which runs all of the rule language.
//
// Every variable, constant and intermediate value has a register of its own. A function can call
// only earlier functions and itself, so only a call of itself has to save any of them.
#pragma once

#include "general/sieve.hpp"

namespace nimcert::rules {

using Register = std::uint32_t;
using Address = std::uint32_t;

struct Step {
  // clang-format off
  enum class Code : std::uint8_t {
    // r = op(a, b). All but the first have a short way for numbers, masks or lists.
    apply, add, subtract, multiply, divide, remainder, bit_and, bit_or, index, length, least,
    copy,                     // r = a
    slice,                    // r = the first operand, between the other two
    list, set,                // r = the collection of the operands
    unpack,                   // from r on, the b items of a
    // These go to `to`: always, or if the condition is `when`.
    jump, jump_condition, jump_relation, jump_member,
    jump_table,               // skips a of the b steps that follow
    // A generator's state is in r and r + 1.
    begin_generator, add_item, add_member, add_members,
    end_list, end_set,        // r = the result of the generator a
    try_sieve,                // if the sieve a has a result: r = it, and go to `to`
    // A loop's state is in r and r + 1. If there is a next value, `next` puts it into a, spends b
    // steps, and goes to `to`.
    begin_interval, next_in_interval, begin_items, next_item, begin_partitions, next_partition,
    recall,                   // if the constant b has been kept: r = it, and go to `to`
    keep,                     // r = the constant b = a
    call, call_self,          // r = the function `to` of the operands
    try_unreached,            // skips the call that follows, if it can give its result
    call_last,                // the same, where the function has nothing more to do
    leave,                    // a is the function's value
    deliver,                  // hands the operands to the caller of the machine
    stop,
  };
  // clang-format on

  Code code;
  Op op = Op::number;
  bool when = true;
  /// For two numbers: bit 0, 1 or 2 says whether to jump if a is less than, equal to or above b.
  std::uint8_t orders = 0;
  Register r = 0;
  /// A step with a list of operands has b of them, from Program::operands[a] on.
  Register a = 0;
  Register b = 0;
  Address to = 0;
};

struct Program {
  static constexpr std::uint32_t none = ~std::uint32_t{0};

  /// For messages: where a step comes from, and the last of the variables that are visible there.
  struct Site {
    Place place;
    std::uint32_t binding;
  };
  struct Binding {
    std::string name;
    Register holder;
    std::uint32_t earlier;
  };
  struct Routine {
    Address entry = none;
    Register first = 0;  ///< its registers, which start with its arguments
    Register end = 0;
    std::uint32_t steps = 0;
    std::uint32_t depth = 0;
  };

  std::vector<Step> steps{};
  std::vector<Register> operands{};
  std::vector<Datum> registers = std::vector<Datum>(max_coordinates);  ///< the coordinates first
  std::vector<Routine> routines{};                                     ///< of each function
  std::vector<std::optional<Datum>> constants{};  ///< each is evaluated when first needed
  std::vector<Sieve> sieves{};
  std::vector<Site> sites{};  ///< of each step
  std::vector<Binding> bindings{};
};

}  // namespace nimcert::rules
