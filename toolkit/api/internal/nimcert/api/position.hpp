// Positions as values, and the answers that are made of them.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "nimcert/games/tuple.hpp"
#include "nimcert/solvers/solution.hpp"

namespace nimcert::api {

/// A position of a user's function, by the number that the front end gave it.
enum class Handle : std::uint32_t {};

/// The name of a position of a graph, the coordinates of one of a rule game, or a handle.
using PositionValue = std::variant<std::string, Tuple, Handle>;

/// One position, or the parts of a sum.
using Option = std::vector<PositionValue>;

/// For a sum of tokens.
struct Advice {
  struct Move {
    PositionValue from;
    Option to;
  };
  Known<Value> value;
  Known<Outcome> outcome;
  Known<Move> move;
};

/// Which sort of value the positions of a game are.
enum class Notation : std::uint8_t { names, tuples, handles };

/// As files, certificates and tables have it. The layers below know a position by this text.
[[nodiscard]] std::string spell(const PositionValue& position);
[[nodiscard]] std::vector<std::string> spell(const std::vector<PositionValue>& positions);
[[nodiscard]] SumAdvice spell(const Advice& advice);

/// The other way. Throws InputError for a text that is not in the notation.
[[nodiscard]] PositionValue read(Notation notation, const std::string& text);
[[nodiscard]] Known<Option> read(Notation notation, const Known<std::vector<std::string>>& option);
[[nodiscard]] Advice read(Notation notation, const SumAdvice& advice);

}  // namespace nimcert::api
