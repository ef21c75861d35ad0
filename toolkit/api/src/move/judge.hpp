// What knows who wins a sum of tokens, and who wins after each move.
#pragma once

#include "tokens.hpp"

namespace nimcert::api::moves {

/// Tokens are numbered as tokens_of() has them. A judge refers to its components.
class Judge {
 public:
  /// The winner takes the least in dictionary order, and so makes progress even where play has
  /// cycles.
  using Weight = Tuple;

  virtual ~Judge() = default;

  [[nodiscard]] virtual Method method(std::size_t component) const = 0;
  virtual Known<WideValue> value() { return Known<WideValue>::not_applicable(); }
  virtual Known<Outcome> outcome() = 0;
  virtual Known<Outcome> after(std::size_t token, Packed option) = 0;

  /// Visits at least each option that wins, or that holds the draw if none does. Unless `all`, it
  /// need only include a best one. Returns false if it cannot tell which those are.
  virtual bool for_candidates(std::size_t token, bool all, const Visit& visit) = 0;
  /// Of a winning move. None if there can be only finitely many such moves in any play.
  virtual std::optional<Weight> weight(std::size_t /*token*/, Packed /*option*/) {
    return std::nullopt;
  }
  /// Where it has a quicker way to the best move.
  virtual std::optional<Known<Advice::Move>> own_move() { return std::nullopt; }
};

/// In normal play; or for one token whose options are no sums, in any play.
std::unique_ptr<Judge> by_values(const Components& components, const MoveOptions& options);

/// For misère Nim.
std::unique_ptr<Judge> by_boutons_rule(const Components& components);

/// For misère play. If the monoid outgrows its limit, it says where. Null if the games have a
/// cycle, or too many positions.
std::unique_ptr<Judge> by_monoid(const Components& components,
                                 std::optional<PositionValue>& stopped_at);

/// For any play. It explores at most so many sums.
std::unique_ptr<Judge> by_writing_out(const Components& components, Play play,
                                      std::optional<std::uint64_t> limit);

}  // namespace nimcert::api::moves
