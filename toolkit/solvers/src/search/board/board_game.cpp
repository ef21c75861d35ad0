#include "search/board/board_game.hpp"

#include "nimcert/rules/positions.hpp"
#include "search/board/cells.hpp"
#include "search/board/paths.hpp"

#if defined(__x86_64__)
#define NIMCERT_NEWER_INSTRUCTIONS gnu::target("avx2,bmi,bmi2,lzcnt,popcnt")
#else
#define NIMCERT_NEWER_INSTRUCTIONS
#endif

namespace nimcert::search {
namespace {

bool has_newer_instructions() {
#if defined(__x86_64__)
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#else
  return false;
#endif
}

/// The side of a board game that does not depend on its size.
class AnyBoard : public Game {
 public:
  AnyBoard(Cells cells, std::vector<Cell> start, Play play)
      : cells_(std::move(cells)), start_(std::move(start)), is_misere_(play == Play::misere) {}

  [[nodiscard]] bool may_have_cycles() const final { return false; }
  [[nodiscard]] std::size_t options_in_a_fetch() const final { return 3; }
  std::string name_of_start() final { return cells_.name_of(start_); }

  void describe(const std::optional<Reply>& move, Finding& finding) final {
    const MoveTable::Entry* made = move ? &in_the_start(*move) : nullptr;
    finding.picture = cells_.picture(start_, made);
    if (made == nullptr) return;
    std::vector<Cell> rest;
    std::ranges::set_difference(start_, made->take, std::back_inserter(rest));
    finding.move = {cells_.name_of(rest)};
    finding.taken = cells_.name_of(made->need);
  }

  [[nodiscard]] std::string identity() const final {
    return (is_misere_ ? "misere board " : "board ") + cells_.identity();
  }

  [[nodiscard]] bool extends(const Game& earlier) const final {
    const auto* board = dynamic_cast<const AnyBoard*>(&earlier);
    return board != nullptr && board->is_misere_ == is_misere_ && cells_.extend(board->cells_);
  }

 protected:
  virtual const MoveTable::Entry& in_the_start(const Reply& move) = 0;

  [[nodiscard]] const Cells& cells() const { return cells_; }
  [[nodiscard]] const std::vector<Cell>& cells_of_start() const { return start_; }

 private:
  Cells cells_;
  std::vector<Cell> start_;
  bool is_misere_;
};

template <std::size_t N>
class BoardGame final : public AnyBoard {
 public:
  using Set = Bits<N>;

  BoardGame(Cells given, std::vector<Cell> start, Play play, Instructions instructions)
      : AnyBoard(std::move(given), std::move(start), play),
        board_(cells().table, cells().layout, play != Play::misere),
        paths_(board_, cells().layout),
        is_portable_(instructions == Instructions::portable || !has_newer_instructions()) {
    for (const Cell cell : cells_of_start()) start_.add(cells().layout.bit_of_cell[cell]);
  }

  void start(Sums& sums) override {
    add_parts(start_, nullptr, board_.moves().legal_in(start_), sums);
    sums.end_sum({});
  }

  void options(Key part, Sums& sums, Listener& listener) override {
    if constexpr (N <= few_words) {
      if (!is_portable_) return add_options_faster(board_.placed(part), sums, listener);
    }
    add_options(board_.placed(part), sums, listener);
  }

  std::string name(Key part) override {
    std::vector<Cell> set;
    board_.placed(part).for_each(
        [&](std::size_t bit) { set.push_back(cells().layout.cell_of_bit[bit]); });
    std::ranges::sort(set);
    return cells().name_of(set);
  }

  void explain(Key row, Move move, const std::optional<Reply>& reply, std::string& line) override {
    if (move != claim_of_a_win) paths_.explain(board_.placed(row), move, reply, line);
  }
  void explain_start(const std::optional<Reply>& reply, std::string& line) override {
    paths_.explain(start_, std::nullopt, reply, line);
  }
  std::vector<std::string> maps() override { return paths_.maps(); }

 private:
  using Entry = typename Board<N>::Entry;

  const MoveTable::Entry& in_the_start(const Reply& move) override {
    std::string unused;
    const Move made = paths_.explain(start_, std::nullopt, move, unused).value();
    return cells().table.moves[static_cast<std::size_t>(made)];
  }

  [[NIMCERT_NEWER_INSTRUCTIONS]] [[gnu::flatten]] void add_options_faster(Set set, Sums& sums,
                                                                          Listener& listener) {
    add_options(set, sums, listener);
  }

  void add_options(const Set& set, Sums& sums, Listener& listener) {
    const auto legal = board_.moves().legal_in(set);
    board_.prepare_for_parts_of(set);
    if (legal.empty() && !board_.splits()) sums.end_sum(claim_of_a_win);
    for (const Entry* move : legal) {
      add_parts(set, move, legal, sums);
      sums.end_sum(move->move);
      if (!listener.wants_more()) return;
    }
  }

  /// Equal parts cancel in pairs.
  void add_parts(const Set& set, const Entry* move, typename Board<N>::Entries legal, Sums& sums) {
    NoNotes notes;
    board_.split(set, move, legal, notes,
                 [&](const Set& part, std::uint32_t size) { parts_.emplace_back(part, size); });
    for (auto& [part, size] : parts_) part = board_.form_of(part).key;
    while (!parts_.empty()) {
      const auto [key, size] = parts_.back();
      parts_.pop_back();
      const auto equal = std::ranges::find(parts_, key, &SizedPart::first);
      if (equal == parts_.end()) {
        sums.add_part(key.key(), size);
      } else {
        *equal = parts_.back();
        parts_.pop_back();
      }
    }
  }

  using SizedPart = std::pair<Set, std::uint32_t>;

  Board<N> board_;
  Paths<N> paths_;
  bool is_portable_;
  Set start_;
  std::vector<SizedPart> parts_;
};

}  // namespace

std::unique_ptr<Game> board_game(const Rules& rules, const Tuple& start, Play play,
                                 Instructions instructions, const Budget& budget) {
  Cells cells(*rules.syntax().board, budget);
  const std::size_t words = (cells.layout.bits() + 63) / 64;
  const auto make = [&]<std::size_t N>() -> std::unique_ptr<Game> {
    return std::make_unique<BoardGame<N>>(std::move(cells), rules::live_cells(rules, start), play,
                                          instructions);
  };
  if (words <= 1) return make.operator()<1>();
  if (words <= 2) return make.operator()<2>();
  if (words <= 4) return make.operator()<4>();
  if (words <= 16) return make.operator()<16>();
  return make.operator()<64>();
}

}  // namespace nimcert::search
