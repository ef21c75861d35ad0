// What is the value, the outcome and the best move of a sum of tokens, in one game or in several?
#pragma once

#include "nimcert/api/subject.hpp"

namespace nimcert::api {

/// Each is sound but the last, which is as sound as the claim. A mere pattern is never used.
enum class Method : std::uint8_t {
  formula,  ///< Bouton's or Wythoff's
  period,   ///< one that is proved
  monoid,   ///< the misère quotient of what the tokens can reach
  search,
  table,  ///< all that the tokens can reach, solved
  claim,  ///< the rules' own `claim value`
};

[[nodiscard]] std::string name_of(Method method);

/// As Value, but wide enough for any heap of Nim.
struct WideValue {
  std::optional<std::uint64_t> finite = 0;
  std::vector<std::uint64_t> finite_options{};  ///< of an infinite one, ascending

  static WideValue of(const Value& value);
  [[nodiscard]] Outcome outcome() const;
};

[[nodiscard]] WideValue nim_sum(const WideValue& a, const WideValue& b);
[[nodiscard]] std::string to_string(const WideValue& value);

/// Some tokens in one game.
struct Summand {
  Subject subject;
  std::vector<PositionValue> tokens;
};

/// A game's name, and its positions as a user writes them. Without any, the token is at the start.
struct NamedSummand {
  std::string game;
  std::vector<std::string> positions{};
};

[[nodiscard]] Summand summand_of(Subject subject, const std::vector<std::string>& positions);
/// A game that is named again gets more tokens. Of several games, each rule file takes those
/// settings for which it has a parameter. `scope_of` gives the scope of each, from its rules or
/// from null.
[[nodiscard]] std::vector<Summand> open_sum(const std::vector<NamedSummand>& named,
                                            const LoadOptions& options,
                                            const std::function<Scope(const Rules*)>& scope_of,
                                            const Budget& budget);

struct MoveOptions {
  Play play = Play::normal;
  bool all_moves = false;
  bool use_claims = false;  ///< in each game that has a `claim value`
};

struct SumMove {
  std::size_t summand;
  PositionValue from;
  Option to;
  std::string removed{};  ///< on a board, the set of those cells, spelled
};

struct BestMove {
  Known<WideValue> value = Known<WideValue>::unknown();
  Known<Outcome> outcome = Known<Outcome>::unknown();
  Known<SumMove> move = Known<SumMove>::unknown();
  /// If they were asked for: every winning move, or every drawing move if none wins.
  Known<std::vector<SumMove>> moves = Known<std::vector<SumMove>>::not_applicable();
  std::vector<Method> methods{};  ///< for each summand
  /// Where the monoid outgrew its limit, if that left the outcome unknown.
  std::optional<PositionValue> stopped_at{};

  [[nodiscard]] bool is_settled() const;
  /// The names of the methods, each once, with commas between.
  [[nodiscard]] std::string method() const;
};

/// What a claim says of the tokens and their options cannot be true.
class FalseClaim : public InputError {
 public:
  using InputError::InputError;
};

/// By the cheapest method that applies.
[[nodiscard]] BestMove move(const std::vector<Summand>& sum, const MoveOptions& options,
                            const Budget& budget);

[[nodiscard]] bool claims_a_value(const Subject& subject);

}  // namespace nimcert::api
