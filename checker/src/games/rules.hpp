// A game given by rules, as RULES.md defines it: which tuples are positions, and their moves.
#pragma once

#include "../containers/tuples.hpp"
#include "../failure.hpp"
#include "game.hpp"

namespace nimcert::checker {

/// The limits at one position.
constexpr Number most_work = 1 << 28;
constexpr Number most_parts = 1 << 24;

enum class Trouble : std::uint8_t { overflow, fault, limit };

/// Thrown when an evaluation goes wrong, that of a parameter included.
struct RuleError : Failure {
  Trouble trouble;
};

/// Receives the options of a position, in the order of the rules and with repeats.
class OptionSink {
 public:
  /// The parts of one option, end to end. The view lasts until the call returns.
  virtual void add_option(TupleView parts) = 0;

 protected:
  ~OptionSink() = default;
};

/// Each tuple passed in has one number for each coordinate.
class Rules {
 public:
  struct Expansion {
    std::vector<std::vector<Tuple>> options;  ///< Each as its parts.
    Mark mark = Mark::none;
  };

  virtual ~Rules() = default;
  /// 0 for a position. Otherwise no tuple that starts with the same so many numbers is a position.
  virtual std::size_t refuting_prefix(TupleView tuple) = 0;
  /// Passes on the options of a position, then gives its mark.
  virtual Mark generate(TupleView position, OptionSink& sink) = 0;

  bool is_position(TupleView tuple) { return refuting_prefix(tuple) == 0; }
  /// generate(), with the options in a list.
  Expansion expand(TupleView position);

  std::size_t coordinates = 0;
  Number where_nodes = 0;
  bool sums = false;                    ///< Is it a game with sums?
  std::vector<std::string> parameters;  ///< Each like "S=1,3,4", in the file's order.
};

}  // namespace nimcert::checker
