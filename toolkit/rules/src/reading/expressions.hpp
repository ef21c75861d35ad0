// Parses expressions and clauses, and keeps the names that are visible. The recursion is bounded by
// the limit on depth.
#pragma once

#include "reading/nodes.hpp"

namespace nimcert::rules {

class Expressions {
 public:
  Expressions(Syntax& syntax, Tokens& tokens)
      : syntax_(syntax), tokens_(tokens), nodes_(syntax, tokens) {}

  Nodes& nodes() { return nodes_; }

  /// These are the grammar's.
  Parsed expr();
  Parsed item();
  /// An `expr` that must be able to have the sort.
  Expr expr(Sort sort);
  /// One or more items with commas between, up to the end of a flag.
  std::vector<Parsed> items_of_a_flag();
  /// From an opening bracket to its closing one: the items, or a generator as the one item.
  std::vector<Parsed> items_in_brackets();

  /// The clauses of a statement, or of a flag, where the first `for` is left out. Their variables
  /// stay visible until leave_scope().
  enum class OpenEnds : std::uint8_t { refused, allowed };
  Clauses statement_clauses(OpenEnds open_ends);

  /// Takes a name that may be declared.
  Token new_name();
  /// For good. It must not hide a name of the file.
  void declare(const Token& name, Meaning meaning);
  /// Until leave_scope(), with a slot of its own.
  Pattern declare_argument(const Token& name);
  /// Forgets the variables declared since there were so many.
  void leave_scope(std::size_t variables = 0);
  /// While it is not empty, this names the statement, which must not depend on the coordinates.
  void forbid_coordinates(std::string_view statement) { without_coordinates_ = statement; }
  /// For the clauses of a sweep, whose variables set the parameters that they hide.
  void let_variables_hide_parameters() { parameters_may_be_hidden_ = true; }

 private:
  /// Counts one level of the parser's own recursion, each of which adds a level to the expression.
  class Nesting {
   public:
    explicit Nesting(Expressions& parser);
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;
    ~Nesting() { --parser_.nesting_; }

   private:
    Expressions& parser_;
  };
  /// What some clauses are part of, and what they have had so far.
  struct Loops {
    bool of_a_statement;
    OpenEnds open_ends = OpenEnds::refused;
    Slot variables = 0;
    std::uint32_t deepest = 0;
  };

  // expressions.cpp
  Parsed binary(int level);
  Parsed relations(const Parsed& first);
  Parsed unary(int level);
  Parsed postfix();
  Parsed subscript(const Parsed& list);
  void doubt_caret(Place place, const Parsed& left, const Parsed& right);

  // atoms.cpp
  Parsed atom();
  Parsed number(std::int64_t value, Place place);
  Parsed round_brackets();
  Parsed collection(bool is_set);
  std::vector<Parsed> items_after(const Parsed& first);
  Parsed name();
  Parsed call(const Token& token, std::uint32_t function);
  Parsed built_in(const Token& token);
  [[noreturn]] void refuse_name(const Token& token) const;

  // clauses.cpp
  std::optional<Parsed> generator(Op op, Place place);
  Clauses clauses(Loops& loops, bool first_for_left_out);
  Clause loop(Loops& loops);
  Pattern pattern();
  void range(Clause& clause, Loops& loops);
  std::shared_ptr<const std::vector<Expr>> members_of(const Token& first, const Node& set);
  void declare_variables(Pattern& pattern, KnownSort sort, Loops& loops);
  void declare_variable(const Pattern& variable, KnownSort sort);
  void require_unused(std::string_view name, Place place) const;

  Syntax& syntax_;
  Tokens& tokens_;
  Nodes nodes_;
  /// Each visible variable's name, with the meaning that it hides.
  std::vector<std::pair<std::string, std::optional<Meaning>>> variables_;
  bool parameters_may_be_hidden_ = false;
  std::string_view without_coordinates_;
  std::uint32_t nesting_ = 0;
  std::uint32_t last_doubted_line_ = 0;
};

bool is_reserved(std::string_view word);

}  // namespace nimcert::rules
