// A game given by rules, as certs/RULES.md defines it: which tuples are positions, and their moves.
#pragma once

#include <functional>
#include <memory>

#include "game.hpp"
#include "numbers.hpp"

namespace nimcert::checker {

using Tuple = std::vector<std::int64_t>;
using TupleView = std::span<const std::int64_t>;

/// Tuples of natural numbers, packed end to end.
struct Tuples {
  std::size_t width;
  Numbers numbers{};

  std::int64_t at(std::size_t u, std::size_t i) const {
    return static_cast<std::int64_t>(numbers[u * width + i]);
  }
  /// Copies a tuple into `to`, and gives a view of that.
  TupleView unpack(std::size_t u, Tuple& to) const {
    to.resize(width);
    for (std::size_t i = 0; i < width; ++i) to[i] = at(u, i);
    return to;
  }
  Tuple operator[](std::size_t u) const {
    Tuple tuple;
    unpack(u, tuple);
    return tuple;
  }
};

/// "3,5", and back. A word that is no such spelling gives false.
std::string spell(TupleView numbers);
bool read_numbers(std::string_view word, Tuple& numbers, bool may_be_negative = false);

enum class Trouble : std::uint8_t { overflow, fault, limit };
constexpr std::uint64_t most_work = 1 << 28, most_parts = 1 << 24;  // at one position

/// Thrown when an evaluation goes wrong, that of a parameter included.
struct RuleError : Failure {
  Trouble trouble;
};

/// Each tuple passed in must have one number for each coordinate.
class Rules {
 public:
  using Visit = std::function<void(TupleView parts)>;  ///< The parts of one option, end to end.
  struct Expansion {
    std::vector<std::vector<Tuple>> options;  ///< In the order of the rules, repeats included.
    Mark mark = Mark::none;
  };

  virtual ~Rules() = default;
  /// 0 for a position. Otherwise no tuple that starts with the same so many numbers is a position.
  virtual std::size_t refuting_prefix(TupleView tuple) = 0;
  /// Visits the options of a position, then gives its mark.
  virtual Mark generate(TupleView position, const Visit& visit) = 0;

  bool is_position(TupleView tuple) { return refuting_prefix(tuple) == 0; }
  Expansion expand(TupleView position) {
    Expansion result;
    result.mark = generate(position, [&](TupleView parts) {
      for (result.options.emplace_back(); !parts.empty(); parts = parts.subspan(coordinates))
        result.options.back().emplace_back(parts.data(), parts.data() + coordinates);
    });
    return result;
  }

  std::size_t coordinates = 0, where_nodes = 0;
  bool sums = false;
  std::vector<std::string> parameters;  ///< Each like "S=1,3,4", in the file's order.
};

/// Reads a rule file, or throws a Failure. Each setting is like "S=2,5,7".
std::unique_ptr<Rules> read_rules(Text text, const std::vector<std::string>& settings = {});

/// A one-heap game. A subtraction game has the digit 3 at each member; Grundy's game is like 4.0.
struct NativeGame : Rules {
  enum class Family : std::uint8_t { subtraction, octal, grundy };

  static bool is_named(std::string_view name);
  explicit NativeGame(std::string_view name);  ///< Throws a Failure at a bad set or code.
  std::size_t refuting_prefix(TupleView tuple) override { return tuple[0] < 0; }
  Mark generate(TupleView position, const Visit& visit) override;
  /// The greatest a for which a + b = total is a split with a <= b. The total is at least 1.
  std::size_t last_split(std::size_t total) const {
    return (total - (family == Family::grundy)) / 2;
  }

  Family family = Family::grundy;
  std::vector<std::pair<std::size_t, int>> digits;  ///< Place and digit, ascending; no digit is 0.
};

}  // namespace nimcert::checker
