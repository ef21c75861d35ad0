// The statements of a rule file once they are read, and the two sorts of game that they define.
#pragma once

#include "../rules.hpp"
#include "syntax.hpp"

namespace nimcert::checker {

struct TupleRule {
  const Node* site;  ///< For messages: its place, and the variables that are visible.
  bool sorted;
  Nodes items;  ///< One for each coordinate, or one whose value stands for the tuple.
};

struct MoveRule {
  Place place;
  Clauses clauses{};
  std::vector<TupleRule> parts{};
  const Node* each = nullptr;  ///< In place of the parts.
  bool has_numbers = true;     ///< Is each coordinate of each part known to be a number?
};

struct TerminalRule {
  Mark mark;
  const Node* condition;
};

/// An operand of the outer `and`s of `where`.
struct Conjunct {
  const Node* condition;
  std::size_t reach;  ///< That of this one and all before it.
};

struct TakeRule {
  Place place;
  Clauses clauses{};
  const Node* need = nullptr;
  const Node* more = nullptr;  ///< Null if it is left out.
};

struct ClaimRule {
  Place place;
  std::size_t last_line;
  const Node* claimed;
};

struct Statements {
  std::shared_ptr<Vocabulary> vocabulary;
  std::vector<Parameter> parameters{};
  RuleNotes notes{};
  std::size_t slots = 0;  ///< A frame of so many serves each statement.
  Place position{};       ///< Of the `position` or the `board`.
  std::size_t last_line_of_position = 0;

  std::vector<Sort> coordinates{};
  std::vector<Conjunct> where{};
  Number where_nodes = 0;
  std::vector<MoveRule> moves{};
  std::vector<TerminalRule> terminals{};
  std::optional<MoveRule> start{};  ///< As a move to it.
  std::optional<Place> open_end{};  ///< Of the first range of a move that has one.
  std::optional<ClaimRule> claim_value{};
  std::optional<ClaimRule> claim_p{};
  std::optional<ClaimRule> claim_d{};

  std::optional<Datum> board{};
  std::vector<TakeRule> takes{};
};

/// Reads a rule file, or throws a Failure. Each setting is like "S=2,5,7".
Statements read_statements(Text text, const std::vector<std::string>& settings);
/// For a file with `position`.
std::unique_ptr<Rules> make_program(Statements statements);
/// Of the rules that make_program() has made.
const Statements& statements_of(const Rules& rules);
/// For a file with `board`. It evaluates the `take` lines.
std::unique_ptr<Rules> make_board(const Statements& statements);

}  // namespace nimcert::checker
