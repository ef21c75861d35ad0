// What is the value of this one position, who wins it, and how?
#pragma once

#include "nimcert/api/boards.hpp"
#include "nimcert/solvers/search.hpp"

namespace nimcert::api {

struct Found {
  Play play;
  search::Goal goal;
  search::Standing standing;
  PositionValue start;
  std::optional<Option> move;
  /// On a board: the set of the cells that the move needs, spelled.
  std::optional<std::string> taken;
  /// What a file calls those, if they are its vertices and it has other names for them.
  std::vector<std::string> taken_in_the_file;
  std::optional<search::Picture> picture;
  bool lacks_move;

  [[nodiscard]] bool is_settled() const {
    if (lacks_move) return false;
    return goal == search::Goal::value ? standing.value.has_value() : standing.outcome.has_value();
  }
};

/// One position after another, with a table that they share where that is valid.
class Search {
 public:
  explicit Search(const Budget& budget,
                  search::Instructions instructions = search::Instructions::best)
      : search_(budget, instructions) {}

  /// Without a position, the subject's start.
  void pose(Subject subject, const std::optional<std::string>& position, Play play);
  /// For a front end's function, which is called as the search goes. Its start is the handle 0.
  void pose(std::shared_ptr<detail::Ruleset> function, Play play);

  /// Returns false if the budget's time ran out first.
  bool settle(search::Goal goal);
  [[nodiscard]] Found found();

  /// Throws InputError unless the game has rules.
  void require_certifiable() const;
  /// Returns false if the time ran out, and then has written nothing to `out`.
  bool write_certificate(std::ostream& out, std::iostream& spool);

  /// For its ticks and its checkpoints.
  [[nodiscard]] search::Search& engine() { return search_; }

 private:
  [[nodiscard]] PositionValue position_of(const std::string& name) const;

  search::Search search_;
  std::optional<Subject> subject_;  // none for a function
  Play play_ = Play::normal;
  search::Goal goal_ = search::Goal::value;
};

/// Whether a text gives a position of rules, where its form is not in doubt.
[[nodiscard]] bool is_position(const Subject& subject, const std::string& position);

}  // namespace nimcert::api
