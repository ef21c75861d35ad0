// A stored graph as a Ruleset.
#pragma once

#include <array>
#include <memory>

#include "nimcert/games/game.hpp"
#include "nimcert/games/ruleset.hpp"

namespace nimcert::api {

/// A position is its index.
class GraphRules final : public detail::Ruleset {
 public:
  explicit GraphRules(std::shared_ptr<const Game> game)
      : game_(std::move(game)), marks_(game_->graph.size()) {
    for (const Position u : game_->n_terminals) marks_[index_of(u)] = detail::Mark::n;
  }

  [[nodiscard]] std::size_t width() const override { return 1; }
  [[nodiscard]] bool has_sums() const override { return false; }
  [[nodiscard]] std::string name(detail::Packed position) const override {
    return std::string(game_->names[at(position)]);
  }

  detail::Mark options(detail::Packed position, detail::OptionSink& sink) override {
    for (const Position v : game_->graph.options(at(position))) {
      if (!sink.option(words_of(v))) break;
    }
    return marks_[index_of(at(position))];
  }

  static std::array<std::int64_t, 1> words_of(Position u) {
    return {static_cast<std::int64_t>(index_of(u))};
  }

  [[nodiscard]] std::string identity() const {
    std::string text;
    for (const Position u : game_->graph.positions()) {
      text += marks_[index_of(u)] == detail::Mark::n ? '!' : ':';
      for (const Position v : game_->graph.options(u)) text += std::to_string(index_of(v)) + ' ';
    }
    return text;
  }

 private:
  static Position at(detail::Packed position) {
    return position_at(static_cast<std::size_t>(position[0]));
  }

  std::shared_ptr<const Game> game_;
  std::vector<detail::Mark> marks_;
};

}  // namespace nimcert::api
