// A subject as a graph, for the questions that name some of its positions.
#pragma once

#include <unordered_map>

#include "nimcert/api/subject.hpp"

namespace nimcert::api {

/// Copies share the graph, and any thread may use one.
class WholeGame {
 public:
  /// As write_out().
  WholeGame(Subject subject, const Budget& budget);
  explicit WholeGame(WrittenOut written);

  [[nodiscard]] const Game& game() const { return written_->game; }
  [[nodiscard]] const Graph& graph() const { return written_->game.graph; }
  [[nodiscard]] PositionValue position(Position u) const { return written_->position(u); }
  /// Null unless the game was given by rules.
  [[nodiscard]] const Rules* rules() const { return source_ ? source_->rules() : nullptr; }

 private:
  friend class Finder;

  std::optional<Subject> source_;  // only if it has rules
  std::shared_ptr<const WrittenOut> written_;
};

/// Finds the positions that a user's texts name, each in constant time. The game must outlive it.
class Finder {
 public:
  Finder(const WholeGame& whole, const Budget& budget);

  [[nodiscard]] std::optional<Position> with_name(std::string_view name) const;
  /// By its name, or for rules by an expression. Throws InputError if there is none.
  [[nodiscard]] Position named(const std::string& text) const;
  /// In bytes.
  [[nodiscard]] std::size_t longest_name() const { return longest_name_; }

 private:
  const WholeGame& whole_;
  std::unordered_map<std::string_view, Position> index_;
  std::size_t longest_name_ = 0;
};

[[nodiscard]] std::vector<Position> positions_named(const WholeGame& whole,
                                                    const std::vector<std::string>& texts,
                                                    const Budget& budget);

/// Rules get these positions besides their scope, and in the place of their own start.
[[nodiscard]] Subject reaching(Subject subject, const std::vector<std::string>& positions);

/// Throws InputError, which names a cycle. `needer` is like "a valuation".
void require_no_cycle(const Game& game, const std::string& needer, const Budget& budget);

}  // namespace nimcert::api
