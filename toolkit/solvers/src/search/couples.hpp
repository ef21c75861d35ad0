// Does a part have the value n? That is whether the couple of the part and a Nim heap of n loses,
// as in Lemoine and Viennot, "Nimbers are inevitable". It does if no option has the value n, and
// some option has each smaller one. Of a sum, all parts but the largest are valued, and the
// question goes on to that one. As in Beling and Rogalski, "On pruning search trees of impartial
// games", the table keeps the values that a part cannot have, and every option is looked up before
// any is searched.
//
// The search is depth first, on a stack of its own. It ends with any table, however small.
#pragma once

#include <functional>

#include "search/game.hpp"
#include "search/table.hpp"

namespace nimcert::search {

/// In the place of n, it asks for the value.
inline constexpr std::uint32_t any_value = ~std::uint32_t{0};

/// The rest is for the stacks, and for a shelf of the table that shrinks.
inline std::uint64_t share_of_the_table(std::uint64_t memory) { return memory / 4 * 3; }

class Couples final : private Listener {
 public:
  /// `memory` is for the table and the stack together. `tick` is called many times a second. It may
  /// throw, and may call remember_open_parts().
  Couples(Game& game, Table& table, std::uint64_t memory, std::function<void()> tick);

  /// The result is valued, or else it excludes n. Throws Cycle, LimitError, and what the game does.
  Facts ask(Key part, std::uint32_t n);
  std::uint32_t value_of(Key part, std::uint64_t hash) {
    const Facts known = table_.find(part, hash);
    return known.is(Facts::valued) ? known.number : ask(part, any_value).number;
  }

  /// Puts into the table what is known so far of the line that is being searched.
  void remember_open_parts();
  /// For other work on the game, so that the ticks go on.
  void spend(std::size_t options);

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  [[nodiscard]] std::uint64_t bytes() const;

 private:
  /// A part that is being searched. Its options lie on top of the stack.
  struct Frame {
    Part part;
    std::uint32_t n;
    std::uint32_t seen;    ///< the small values that its options are known to have
    std::uint32_t sought;  ///< first n, and then 0, 1, 2, ...
    bool is_at_first;
    std::uint8_t earlier_cost;
    std::size_t option;  ///< the next that may have the value sought
    Sums::Height below;
    std::uint64_t earlier_nodes;
  };

  struct Question {
    Part part;
    std::uint32_t n;
  };

  Facts descend(Question question);
  std::optional<Facts> look_up(Question& question);
  void make_room();
  void open(const Question& question, Facts known);
  bool wants_more() override;
  bool look_up_next_option();
  void drop_valued_parts(Sum& option);
  std::optional<Question> next_question(Frame& frame);
  std::optional<Question> seek(Frame& frame);
  void hear(Frame& frame, Facts answer);
  Facts close();
  std::uint32_t least_missing_value(const Frame& frame);
  void remember(const Frame& frame, Facts facts);
  [[noreturn]] void report_cycle(const Part& again);

  Game& game_;
  Table& table_;
  std::uint64_t memory_;
  std::uint64_t granted_;  ///< to the stack
  std::function<void()> tick_;
  bool may_have_cycles_;
  std::size_t lag_;  ///< of the look-ups behind the options
  Sums sums_;
  std::vector<Frame> frames_;
  std::size_t looked_up_ = 0;  ///< of the sums
  std::size_t options_since_tick_ = 0;
  std::uint64_t nodes_ = 0;
};

}  // namespace nimcert::search
