// Which game, and which of its positions, does each choice of some clauses stand for?
//
// A variable that is named like a parameter sets it, and the settings may use the variables. The
// position is `at`; or else the variables that set nothing, as its coordinates; or else the start.
//
// For a period, a choice stands for a line of positions. Their heap is the variable of a last range
// with an open end; or else the one coordinate that is no variable, under its own name.
#pragma once

#include "nimcert/api/boards.hpp"

namespace nimcert::api {

class SearchFamily {
 public:
  enum class Question : std::uint8_t { position, period };

  struct Member {
    Subject subject;  ///< for a period, its family is the line
    std::optional<std::string> position;
  };

  /// It reads the game with each setting, so that a fault shows before any work.
  SearchFamily(const std::string& game, const LoadOptions& options, PositionFamily family,
               Question question, const Budget& budget);
  /// The same for a game that is open. The options' settings take the place of its own.
  SearchFamily(Subject game, const LoadOptions& options, PositionFamily family, Question question,
               const Budget& budget);

  [[nodiscard]] const std::vector<std::string>& variables() const { return variables_; }
  [[nodiscard]] std::size_t size() const { return choices_.size(); }
  /// Of the variables, spelled.
  [[nodiscard]] const std::vector<std::string>& values(std::size_t row) const {
    return choices_[row];
  }
  /// "n=5", or "a=1,b=2".
  [[nodiscard]] std::string label(std::size_t row) const;
  /// Of the file, in a folder of certificates.
  [[nodiscard]] std::string certificate_name(std::size_t row) const;
  [[nodiscard]] Member member(std::size_t row) const { return member_at(choices_[row]); }

  /// Since they give no position.
  [[nodiscard]] std::size_t choices_without_a_row() const { return choices_without_a_row_; }
  [[nodiscard]] Play default_play() const { return base_.default_play(); }
  /// Equal for two families in which the same values stand for the same position of the same game.
  [[nodiscard]] std::string identity() const;
  /// Equal for two sweeps whose rows mean the same.
  [[nodiscard]] std::string identity_of_searches(Play play) const;
  [[nodiscard]] std::string identity_of_periods(std::optional<std::uint64_t> limit) const;

 private:
  using Values = std::vector<std::string>;

  [[nodiscard]] Rules rules_with(const std::vector<std::string>& settings) const;
  [[nodiscard]] bool uses_a_variable(const std::string& text) const;
  [[nodiscard]] std::string filled_in(const std::string& text, const Values& values) const;
  [[nodiscard]] bool uses_the_rules(const std::string& text) const;
  [[nodiscard]] std::vector<std::string> settings_at(const Values& values) const;
  [[nodiscard]] Member member_at(const Values& values) const;
  void choose_position();
  void choose_line();

  Subject base_;
  std::optional<std::string> heaps_;  // for a period, their range: "n in 0.."
  std::vector<std::string> variables_;
  std::vector<std::string> fixed_settings_;
  std::vector<std::string> varying_settings_;
  std::optional<std::string> at_;
  std::vector<Values> choices_;
  std::size_t choices_without_a_row_ = 0;
};

}  // namespace nimcert::api
