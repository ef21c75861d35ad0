// Parses the statements of a rule file, after those of the library.
#include <algorithm>

#include "nimcert/support/text.hpp"
#include "nimcert/support/words.hpp"
#include "reading/advice.hpp"
#include "reading/constants.hpp"
#include "reading/expressions.hpp"
#include "values/lists.hpp"

namespace nimcert::rules {
namespace {

using text::shown;

class Parser {
 public:
  Parser(Syntax& syntax, std::uint32_t text, Constants& constants)
      : syntax_(syntax),
        tokens_(syntax, text),
        expressions_(syntax, tokens_),
        nodes_(expressions_.nodes()),
        constants_(constants) {}

  void run() {
    while (tokens_.next_statement()) {
      statement();
      tokens_.expect_end();
      expressions_.leave_scope();
    }
  }

 private:
  /// Which line must come before a statement.
  enum class After : std::uint8_t { any, position, board };

  struct Statement {
    std::string_view word;
    void (Parser::*read)();
    After after;
    bool is_constant = false;
  };

  void statement() {
    static const std::vector<Statement> statements{{"param", &Parser::param, After::any, true},
                                                   {"let", &Parser::let, After::any},
                                                   {"def", &Parser::def, After::any, true},
                                                   {"position", &Parser::position, After::any},
                                                   {"start", &Parser::start, After::position, true},
                                                   {"move", &Parser::move, After::position},
                                                   {"terminal", &Parser::terminal, After::position},
                                                   {"claim", &Parser::claim, After::position},
                                                   {"counter", &Parser::counter, After::position},
                                                   {"reply", &Parser::reply, After::position},
                                                   {"board", &Parser::board, After::any},
                                                   {"take", &Parser::take, After::board}};
    place_ = tokens_.peek().place;
    if (place_.line == 1 && tokens_.accept("nimcert")) return header();
    const auto found = std::ranges::find(statements, tokens_.peek().text, &Statement::word);
    if (found == statements.end()) {
      std::vector<std::string_view> words;
      words.reserve(statements.size());
      for (const Statement& known : statements) words.push_back(known.word);
      tokens_.expected(text::joined({words.begin(), words.end() - 1}, ", ") + " or take",
                       tokens_.peek().type == Token::Type::name
                           ? advice_on_spelling(tokens_.peek().text, words)
                           : "; a line goes on only while a bracket is open");
    }
    require_order(tokens_.take().text, found->after);
    expressions_.forbid_coordinates(found->is_constant ? found->word : "");
    (this->*found->read)();
  }

  void require_order(std::string_view word, After after) const {
    if (after == After::position && syntax_.board) {
      tokens_.fail(place_, "a game with a 'board' has only 'take' lines; for " + shown(word) +
                               ", write 'position live: set' in its place");
    }
    if (after == After::position && syntax_.coordinates.empty())
      tokens_.fail(place_, "a 'position' line must come before " + shown(word));
    if (after == After::board && !syntax_.board)
      tokens_.fail(place_, "a 'board' line must come before 'take'; a 'position' goes with 'move'");
  }

  void header() {
    const Token version = tokens_.take();
    const bool is_plain_number = version.type == Token::Type::number && version.text[0] != '0' &&
                                 version.text.find('_') == std::string_view::npos;
    if (!is_plain_number || !tokens_.accept("rules"))
      tokens_.fail(place_, "this is not a rule file: the header of one is like 'nimcert 2 rules'");
    if (version.text != "1" && version.text != "2")
      tokens_.too_much(version.place, "the file is of a newer version than this nimcert reads");
  }

  void once(bool seen, const std::string& what) const {
    if (seen) tokens_.fail(place_, "there is already a '" + what + "' line");
  }

  Parsed item(KnownSort sort = {}) {
    const Parsed parsed = expressions_.item();
    nodes_.require(parsed, sort);
    return parsed;
  }

  void declare_constant(const Token& name, const Datum& value) {
    bool of_numbers = value.is_set() && value.size() > 0;
    if (of_numbers && !value.has_words())
      of_numbers = std::ranges::all_of(value.items(), &Datum::is_number);
    expressions_.declare(
        name, {Meaning::Kind::parameter, nodes_.constant(value, name.place), 1, of_numbers});
  }

  void param() {
    const Token name = expressions_.new_name();
    tokens_.expect("=");
    const Expr own = item().expr;
    tokens_.expect_end();
    const Datum value = constants_.parameter(name, own);
    declare_constant(name, value);
    syntax_.parameters.emplace_back(name.text, value);
  }

  void let() {
    const Token name = expressions_.new_name();
    if (tokens_.peek().text == "(") tokens_.expected("'='", "; a function starts with 'def'");
    tokens_.expect("=");
    const Parsed value = item();
    expressions_.declare(name, {Meaning::Kind::let, value.expr, value.depth});
  }

  void def() {
    const Token name = expressions_.new_name();
    const auto index = static_cast<std::uint32_t>(syntax_.functions.size());
    expressions_.declare(name, {Meaning::Kind::function, index});
    Function& function = syntax_.functions.emplace_back(Function{std::string(name.text)});
    function.in_library = name.place.text == Syntax::library;
    tokens_.expect("(");
    for (bool more = tokens_.peek().text != ")"; more; more = tokens_.accept(","))
      function.arguments.push_back(expressions_.declare_argument(expressions_.new_name()));
    tokens_.expect(")");
    if (!tokens_.accept("=")) tokens_.expected("'='", "; a function is written 'def f(x) = x + 1'");
    const Parsed body = item();
    function.body = body.expr;
    function.depth = body.depth;
  }

  void require_no_position_yet() const {
    once(!syntax_.coordinates.empty(), syntax_.board ? "board" : "position");
  }

  void position() {
    require_no_position_yet();
    do {
      const Token name = expressions_.new_name();
      if (syntax_.coordinates.size() == max_coordinates)
        tokens_.too_much(name.place, "more than 64 coordinates");
      const Sort sort = tokens_.accept(":") ? sort_of_a_coordinate() : Sort::number;
      const Expr variable =
          nodes_.leaf(Op::variable, name.place, sort, std::ssize(syntax_.coordinates));
      expressions_.declare(name, {Meaning::Kind::variable, variable});
      syntax_.coordinates.push_back({std::string(name.text), sort});
    } while (tokens_.accept(","));
    if (tokens_.peek().text == "if")
      tokens_.expected("'where'", "; write 'position n where n > 0'");
    if (tokens_.accept("where")) syntax_.where = expressions_.expr(Sort::condition);
  }

  Sort sort_of_a_coordinate() {
    if (tokens_.accept("list")) return Sort::list;
    if (tokens_.accept("set")) return Sort::set;
    tokens_.expected("'list' or 'set'", "; a coordinate without ':' is a natural number");
  }

  Part tuple() {
    const Place place = tokens_.peek().place;
    const std::vector<Coordinate>& coordinates = syntax_.coordinates;
    Part part{{}, tokens_.accept("sorted")};
    if (tokens_.peek().text != "(")
      tokens_.expected("'('", "; a position stands in round brackets, as in (n - 1) or (p[1:])");
    std::vector<Parsed> items = expressions_.items_in_brackets();
    const bool one_list = coordinates.size() == 1 && coordinates[0].sort == Sort::list;
    const bool one_for_all = items.size() == 1 && coordinates.size() > 1 &&
                             nodes_.sort_of(items[0]).value_or(Sort::list) == Sort::list;
    if (items.size() != coordinates.size() && !one_for_all) {
      tokens_.fail(place, "the tuple needs one item for each coordinate: " +
                              std::to_string(coordinates.size()) + ", not " +
                              std::to_string(items.size()) +
                              (one_list ? "; a list needs brackets of its own: ([a, b])" : ""));
    }
    if (part.sorted && one_list) return {{nodes_.make(Op::sorted, place, items).expr}};
    for (std::size_t i = 0; i < items.size(); ++i) {
      // Sorting may take an item to any coordinate.
      const bool may_fit = part.sorted && std::ranges::count(coordinates, nodes_.sort_of(items[i]),
                                                             &Coordinate::sort) > 0;
      nodes_.require(items[i], one_for_all || may_fit ? KnownSort() : coordinates[i].sort);
      part.items.push_back(items[i].expr);
    }
    return part;
  }

  void start() {
    once(syntax_.start.has_value(), "start");
    syntax_.start = tuple();
  }

  /// What stands before the clauses uses their variables, so they are read first.
  template <class ReadHead>
  Clauses head_and_clauses(Expressions::OpenEnds open_ends, ReadHead read_head) {
    const std::size_t head = tokens_.index();
    const std::size_t first = tokens_.find({"for", "if"}).value_or(tokens_.statement().size() - 1);
    tokens_.seek(first);
    Clauses clauses = expressions_.statement_clauses(open_ends);
    tokens_.expect_end();
    const std::size_t end = tokens_.index();
    tokens_.seek(head);
    read_head();
    if (tokens_.index() != first) tokens_.expected("'for', 'if' or the end of the line");
    tokens_.seek(end);
    return clauses;
  }

  void option(Move& move) {
    if (tokens_.accept("each")) {
      const Parsed parts = expressions_.expr();
      nodes_.require_collection(parts, "'each' takes a list or a set of parts");
      move.each = parts.expr;
    } else if (tokens_.peek().text == "(" && tokens_.peek(1).text == ")") {
      tokens_.seek(tokens_.index() + 2);
    } else {
      do move.parts.push_back(tuple());
      while (tokens_.accept("+"));
    }
  }

  void move() {
    Move move{place_};
    const std::uint64_t nodes_before = nodes_.counted();
    move.clauses = head_and_clauses(Expressions::OpenEnds::allowed, [&] { option(move); });
    move.cost = nodes_.counted() - nodes_before +
                (syntax_.where ? move.parts.size() * syntax_[*syntax_.where].size : 0);
    syntax_.sums = syntax_.sums || move.parts.size() != 1;
    syntax_.moves.push_back(std::move(move));
  }

  void board() {
    require_no_position_yet();
    const Expr cells = item(Sort::set).expr;
    tokens_.expect_end();
    const Datum value = constants_.cells(cells);
    declare_constant({Token::Type::name, "board", place_}, value);
    syntax_.board = {items_of(value, *syntax_.constant_items)};
    syntax_.start = {{syntax_.names.at("board").index}};
    syntax_.coordinates = {{"live", Sort::set}};
  }

  void take() {
    std::vector<Expr> sets;
    const Clauses clauses = head_and_clauses(Expressions::OpenEnds::refused, [&] {
      sets.push_back(expressions_.expr(Sort::set));
      if (tokens_.accept("clearing")) sets.push_back(expressions_.expr(Sort::set));
    });
    constants_.add_takes(clauses, sets, place_);
  }

  void terminal() {
    const std::string_view mark = tokens_.peek().text;
    if (!tokens_.accept("N") && !tokens_.accept("P")) tokens_.expected("N or P");
    tokens_.expect("if");
    syntax_.terminals.push_back({place_, mark[0], expressions_.expr(Sort::condition)});
  }

  void claim() {
    if (tokens_.accept("value")) {
      once(syntax_.claim_value.has_value(), "claim value");
      tokens_.expect("=");
      const Parsed value = expressions_.item();
      nodes_.require(value, Sort::number, true);
      syntax_.claim_value = value.expr;
      return;
    }
    const std::string outcome(tokens_.peek().text);
    if (!tokens_.accept("P") && !tokens_.accept("D")) tokens_.expected("value, P or D");
    std::optional<Expr>& claimed = outcome == "P" ? syntax_.claim_p : syntax_.claim_d;
    once(claimed.has_value(), "claim " + outcome);
    if (!tokens_.accept("iff")) tokens_.expected("'iff'", "; write 'claim P iff a == b'");
    claimed = expressions_.expr(Sort::condition);
  }

  void counter() {
    once(!syntax_.counter.empty(), "counter");
    do syntax_.counter.push_back(expressions_.expr(Sort::number));
    while (tokens_.accept(","));
  }

  void reply() {
    Move hint{place_};
    hint.clauses =
        head_and_clauses(Expressions::OpenEnds::allowed, [&] { hint.parts = {tuple()}; });
    syntax_.replies.push_back(std::move(hint));
  }

  Syntax& syntax_;
  Tokens tokens_;
  Expressions expressions_;
  Nodes& nodes_;
  Constants& constants_;
  Place place_;  // of the statement
};

/// The same for every file, so it is read once.
const Syntax& library_alone() {
  static const Syntax library = [] {
    Syntax syntax;
    syntax.texts = {nullptr, std::make_shared<const Syntax::Text>(
                                 Syntax::Text{std::string(library_text()), "the library"})};
    Constants none(syntax, {});
    Parser(syntax, Syntax::library, none).run();
    std::erase_if(syntax.names, [](const auto& entry) { return entry.first.starts_with('_'); });
    for (auto& entry : syntax.names) entry.second.kind = Meaning::Kind::library_function;
    return syntax;
  }();
  return library;
}

}  // namespace

Syntax parse(std::string text, std::string source, const std::vector<std::string>& settings) {
  if (text.size() > max_bytes)
    throw LimitError(source + ": a rule file may have at most 1,048,576 bytes");
  Syntax syntax = library_alone();
  syntax.texts[Syntax::file] =
      std::make_shared<const Syntax::Text>(Syntax::Text{std::move(text), std::move(source)});
  Constants constants(syntax, settings);
  Parser(syntax, Syntax::file, constants).run();
  if (syntax.coordinates.empty())
    throw InputError(syntax.source() + ":1:1: the rules have no 'position' line, and no 'board'");
  constants.finish();
  return syntax;
}

}  // namespace nimcert::rules
