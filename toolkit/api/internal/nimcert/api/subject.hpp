// What a question is about: a game in any of its forms, and which of its positions.
//
// A function of the api that keeps its subject takes it by value, so that a caller who is done with
// a large graph can move it in. Each throws InputError, LimitError, or what its budget throws.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "nimcert/api/position.hpp"
#include "nimcert/games/built_in.hpp"
#include "nimcert/games/load.hpp"
#include "nimcert/games/option_table.hpp"
#include "nimcert/support/budget.hpp"

namespace nimcert::api {

struct Subject {
  /// A function's options, if they have sums or were cut short. Otherwise they become a graph.
  using Function = std::shared_ptr<detail::OptionTable>;

  std::variant<Game, Rules, Function> game;
  Notation notation;
  std::string title;                    ///< for messages
  std::optional<HeapGame> heap_game{};  ///< beside the rules of a built-in game that is one
  Scope scope{};                        ///< of rules
  /// Of a built-in game that was opened as a board, and whose positions are numbers to its user.
  detail::Bitmask bitmask = detail::Bitmask::none;
  /// Of a board that was opened for a search, if a file has names for the vertices 0, 1, 2, ...
  std::vector<std::string> vertex_names{};
  detail::Formula formula = detail::Formula::none;

  /// Null unless the game is given by rules.
  [[nodiscard]] const Rules* rules() const { return std::get_if<Rules>(&game); }
  /// Mixed if the game marks terminals, else normal.
  [[nodiscard]] Play default_play() const;
};

/// A file, "-" for standard input, or a built-in game.
[[nodiscard]] Subject open(const std::string& game, const LoadOptions& options,
                           const Budget& budget);
/// Of the options, only those that concern settings count.
[[nodiscard]] Subject of_rules(std::string text, const LoadOptions& options, const Budget& budget);
[[nodiscard]] Subject of_function(detail::OptionTable options, const Budget& budget);

/// The position that a user's text names. For rules that is an expression, and it must give a tuple
/// that fits the coordinates.
[[nodiscard]] PositionValue position_named(const Subject& subject, const std::string& text);

/// The same as a name in the subject's graph, where the text may also spell a sum.
[[nodiscard]] std::string name_in_the_graph(const Subject& subject, const std::string& text);
/// That of the scope, or else of the rules. Throws InputError if there is none.
[[nodiscard]] PositionValue start_of(const Subject& subject);

/// Only rules take a box, a family or a limit. A graph is cut down to what its start can reach.
[[nodiscard]] Subject within(Subject subject, Scope scope);
/// For a question about several games: the box counts for rules that have no start of their own.
[[nodiscard]] Subject or_within(Subject subject, std::optional<Tuple> upto);

/// A subject as a graph.
struct WrittenOut {
  Game game;
  Notation notation;

  [[nodiscard]] PositionValue position(Position u) const;
  /// Takes linear time. Throws InputError if there is none.
  [[nodiscard]] Position find(const PositionValue& position) const;
};

/// The scope and all that can be reached from it. Throws LimitError if that does not close within
/// the limit. The sums of rules are written out, and those of a function are an InputError.
[[nodiscard]] WrittenOut write_out(Subject subject, const Budget& budget);
/// That graph, with these names in the order of its positions.
[[nodiscard]] Subject renamed(Subject subject, const std::vector<std::string>& names,
                              const Budget& budget);

/// Those that replaced parameters, with an expression in the place of each file.
[[nodiscard]] const std::vector<std::string>& settings_of(const Rules& rules);

/// The text of the rule language's library.
[[nodiscard]] std::string rule_library();
/// The rule file of a built-in game.
[[nodiscard]] std::string built_in_rules(const std::string& game, const LoadOptions& options,
                                         const Budget& budget);

}  // namespace nimcert::api
