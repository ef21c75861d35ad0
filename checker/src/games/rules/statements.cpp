// The production `statement` of RULES.md: reads a rule file, and evaluates its parameters.
// Near-linear time, besides that.
#include <algorithm>
#include <set>

#include "../../text/advice.hpp"
#include "../../text/spelling.hpp"
#include "../rule_file.hpp"
#include "evaluate.hpp"
#include "options.hpp"
#include "parameters.hpp"

namespace nimcert::checker {
namespace {

constexpr Number most_coordinates = 64;
constexpr Number most_cells = 4096;

// At any depth.
bool holds_condition(const Datum& value, Store& store) {
  if (!value.is_collection()) return value.is_condition();
  store.spend(value.size());
  for (const Datum& item : Items(value))
    if (holds_condition(item, store)) return true;
  return false;
}

bool is_set_of_numbers(const Datum& value) {
  if (!value.is_set() || value.size() == 0) return false;
  return least_item(value).is_number() && greatest_item(value).is_number();
}

class StatementReader {
 public:
  StatementReader(Statements& file, const std::vector<std::string>& settings)
      : file_(file),
        values_(settings, *file.vocabulary, file.notes),
        reader_(file.vocabulary->texts.front(), *file.vocabulary, file.vocabulary->own) {}

  void read() {
    while (tokens_.next_statement()) {
      start_ = tokens_.here();
      if (start_.line == 1 && tokens_.take("nimcert"))
        read_header();
      else
        read_statement();
      tokens_.expect_end();
    }
    if (file_.coordinates.empty()) tokens_.here().fail(R"(the file has no "position" or "board")");
    values_.need_all_used();
    file_.slots = names_.slots();
    names_.forget_what_reads_coordinates();
  }

 private:
  void read_header() {
    Tuple version;
    if (!read_numbers(tokens_.next(), version) || version[0] == 0)
      tokens_.expected("a version of at least 1");
    const Place place = tokens_.skip();
    tokens_.expect("rules");
    if (version[0] > 2) place.fail("the file is of a newer version than 2", Status::undecided);
  }

  void read_statement() {
    if (tokens_.take("param")) return read_parameter();
    if (tokens_.take("let")) return read_let();
    if (tokens_.take("def")) return reader_.definition();
    if (take_once("position")) return read_position();
    if (take_once("board")) return read_board();
    if (file_.coordinates.empty())
      tokens_.expected(R"("param", "let", "def", "position" or "board")");
    if (file_.board && tokens_.take("take")) return read_take();
    if (file_.board) tokens_.expected(R"("take", "param", "let" or "def" after "board")");
    if (tokens_.take("move")) return read_move();
    if (take_once("start")) return read_start();
    if (tokens_.take("terminal")) return read_terminal();
    if (tokens_.take("claim")) return read_claim();
    if (take_once("counter")) return read_counter();
    if (tokens_.take("reply")) return read_reply();
    tokens_.expected(R"(a statement, such as "move")",
                     tokens_.next() == "take" ? R"("take" is for a file with "board")" : "");
  }

  // Takes a keyword that at most one statement may have.
  bool take_once(std::string_view keyword) {
    if (!tokens_.take(keyword)) return false;
    if (!stated_.insert(keyword).second) start_.fail("a second statement with " + cite(keyword));
    if (stated_.contains("position") && stated_.contains("board"))
      start_.fail(R"(a file has "position" or "board", but not both)");
    return true;
  }

  Expression read_condition() {
    const Expression condition = reader_.expression();
    Trees::need(condition, a_condition);
    return condition;
  }

  Expression read_constant() {
    const Expression expression = reader_.item();
    Trees::need(expression);
    ExpressionReader::need_no_coordinates(expression);
    return expression;
  }

  void declare_constant(std::string_view name, const Datum& value) {
    Expression meaning = trees_.constant(value, start_);
    if (is_set_of_numbers(value)) meaning.look = Expression::Look::set_of_numbers;
    names_.declare(name, {meaning});
  }

  void read_parameter() {
    const std::string_view name = reader_.new_name();
    tokens_.expect("=");
    const Expression own = read_constant();
    tokens_.expect_end();
    const Datum value = values_.value_of(name, own);
    declare_constant(name, value);
    file_.parameters.push_back({std::string(name), value});
  }

  // One that depends on the coordinates is evaluated in the frame of the statement that uses it, so
  // its own variables keep their slots.
  void read_let() {
    const std::string_view name = reader_.new_name();
    tokens_.expect("=");
    const Number before = trees_.count();
    Expression body = reader_.item();
    Trees::need(body);
    body.look = Expression::Look::other;
    if (!body.is_constant()) names_.keep_slots();
    names_.declare(name, {trees_.settled_apart(body), trees_.count() - before});
  }

  // In `where`, a message lists the coordinates, since they may be those of an option.
  void read_position() {
    file_.position = start_;
    std::vector<std::string_view> coordinates;
    do {
      const Place place = tokens_.here();
      coordinates.push_back(reader_.new_name());
      place.limit(coordinates.size(), most_coordinates, "the coordinates");
      file_.coordinates.push_back(read_sort());
      const std::size_t slot = names_.take_slot({});
      const Sorts sorts = Sorts::only(file_.coordinates.back());
      names_.declare(coordinates.back(), {trees_.variable(slot, sorts, place, slot + 1)});
    } while (tokens_.take(","));
    file_.vocabulary->coordinates = coordinates;
    if (tokens_.take("where")) {
      const Names::Level outside = names_.level();
      for (std::size_t i = 0; i < coordinates.size(); ++i) names_.list_variable(coordinates[i], i);
      read_where();
      names_.go_back(outside);
    }
    file_.last_line_of_position = tokens_.here().line;
  }

  Sort read_sort() {
    if (!tokens_.take(":")) return Sort::number;
    if (tokens_.take("list")) return Sort::list;
    if (tokens_.take("set")) return Sort::set;
    tokens_.expected(R"("list" or "set")", "a coordinate that is a number has no colon");
  }

  // `a and b and c` is (a and b) and c, so the conjuncts are found from last to first.
  void read_where() {
    const Number before = trees_.count();
    const Node* rest = trees_.root(read_condition());
    file_.where_nodes = trees_.count() - before;
    while (rest->evaluator == evaluate_and) {
      file_.where.push_back({rest->operands[1], rest->reach});
      rest = rest->operands[0];
    }
    file_.where.push_back({rest, rest->reach});
    std::reverse(file_.where.begin(), file_.where.end());
  }

  // Reads the clauses of a statement first, since what stands before them uses their variables.
  // Each value of a variable costs the nodes of the whole statement.
  Choices read_with_clauses(Owner owner, auto read_head) {
    const Names::Level outside = names_.level();
    const Number before = trees_.count();
    const std::size_t head = tokens_.bookmark();
    tokens_.skip_to({"for", "if"});
    const std::size_t after_head = tokens_.bookmark();
    Choices choices = reader_.clauses(owner);
    tokens_.expect_end();
    const std::size_t end = tokens_.bookmark();

    tokens_.go_to(head);
    read_head();
    if (tokens_.bookmark() != after_head) tokens_.expected(R"(the end of the line, "for" or "if")");
    tokens_.go_to(end);
    names_.go_back(outside);
    for (Loop& loop : choices.clauses.loops) loop.cost = trees_.count() - before;
    return choices;
  }

  void read_move() {
    MoveRule move{start_};
    const auto read_head = [&] { read_option(reader_, file_.coordinates, move); };
    Choices choices = read_with_clauses(Owner::move, read_head);
    if (!file_.open_end) file_.open_end = choices.open_end;
    move.clauses = std::move(choices.clauses);
    file_.moves.push_back(std::move(move));
  }

  // The certificate has a start of its own, so this one is evaluated only for a warning.
  void read_start() {
    MoveRule start{start_};
    read_tuple(reader_, file_.coordinates, start);
    for (const Node* item : start.parts[0].items)
      if (item->reach > 0) start_.fail("this may not depend on the coordinates");
    file_.start = std::move(start);
    file_.notes.has_start = true;
  }

  void read_board() {
    file_.position = start_;
    if (names_.find("board") != nullptr) start_.fail(R"("board" is already declared)");
    const Expression cells = read_constant();
    Trees::need(cells, a_set);
    tokens_.expect_end();
    const Datum board = values_.evaluate_now(cells);
    reporting(cells.start, [&] { need_cells(board, cells.start); });
    declare_constant("board", board);
    file_.board = board;
    file_.notes.has_start = true;
    file_.coordinates = {Sort::set};
  }

  void need_cells(const Datum& board, Place place) const {
    Store& store = *file_.vocabulary->store;
    const Allowance allowance(store, most_work, "the steps of the board pass the limit of 2^28");
    if (!board.is_set())
      throw Mishap{Trouble::fault, place, "expected a set, found " + describe(board)};
    if (board.size() > most_cells) exhaust("the cells pass the limit of 4096");
    if (holds_condition(board, store))
      throw Mishap{Trouble::fault, place, "a cell holds no condition, found " + describe(board)};
  }

  void read_take() {
    TakeRule take{start_};
    const auto read_head = [&] {
      take.need = trees_.root(reader_.expression(), a_set);
      if (tokens_.take("clearing")) take.more = trees_.root(reader_.expression(), a_set);
    };
    take.clauses = read_with_clauses(Owner::take, read_head).clauses;
    file_.takes.push_back(std::move(take));
  }

  void read_terminal() {
    const Mark mark = tokens_.next() == "N" ? Mark::N : Mark::P;
    if (!tokens_.take("N") && !tokens_.take("P")) tokens_.expected("N or P");
    tokens_.expect("if");
    file_.terminals.push_back({mark, trees_.root(read_condition())});
    file_.notes.has_marks = true;
  }

  // Only a theorem is about the claims.
  void read_claim() {
    file_.notes.unchecked += warning(place(start_.text->name(), start_.line) +
                                     "the claim line was not checked; nimcert prove is for that");
    if (take_once("value")) {
      tokens_.expect("=");
      Expression claim = reader_.item();
      claim.has_inf = false;
      file_.claim_value = claim_of(trees_.root(claim, a_number));
      return;
    }
    std::optional<ClaimRule>& claim = tokens_.next() == "P" ? file_.claim_p : file_.claim_d;
    if (!take_once("P") && !take_once("D")) tokens_.expected(R"("value", P or D)");
    tokens_.expect("iff");
    claim = claim_of(trees_.root(read_condition()));
  }

  ClaimRule claim_of(const Node* claimed) const { return {start_, tokens_.here().line, claimed}; }

  // A reply and a counter are for `nimcert prove`. Only their syntax and their sorts are checked.
  void read_reply() {
    MoveRule reply{start_};
    read_with_clauses(Owner::move, [&] { read_tuple(reader_, file_.coordinates, reply); });
  }

  void read_counter() {
    do {
      Trees::need(reader_.expression(), a_number);
    } while (tokens_.take(","));
  }

  Statements& file_;
  ParameterValues values_;
  ExpressionReader reader_;
  RuleTokens& tokens_ = reader_.tokens;
  Trees& trees_ = reader_.trees;
  Names& names_ = reader_.names;
  Place start_;                        // of the statement that is being read
  std::set<std::string_view> stated_;  // the keywords that take_once() has taken
};

// One for each line with a doubtful `^`. A flag means the file's own function too, so each that
// hides another is named.
std::string warnings_of(const Vocabulary& vocabulary) {
  std::set<std::size_t> lines;
  for (const Place& doubt : vocabulary.doubts) lines.insert(doubt.line);
  std::string warnings;
  for (const std::size_t line : lines)
    warnings += warning(place(vocabulary.texts.front().name(), line) + std::string(advice_on_xor));
  for (const std::string_view name : vocabulary.redefined)
    warnings +=
        comment(cite(name) + " is the rule file's own function, and not that of the language");
  return warnings;
}

}  // namespace

Statements read_statements(Text text, const std::vector<std::string>& settings) {
  const auto vocabulary = std::make_shared<Vocabulary>(std::make_shared<Store>());
  vocabulary->keep(RuleText(text));
  Statements file{vocabulary};
  StatementReader(file, settings).read();
  file.notes.warnings += warnings_of(*vocabulary);
  return file;
}

std::unique_ptr<Rules> read_rules(Text text, const std::vector<std::string>& settings) {
  Statements file = read_statements(std::move(text), settings);
  if (file.open_end)
    file.open_end->fail("a range with an open end is for nimcert prove alone", Status::undecided);
  const std::shared_ptr<Vocabulary> vocabulary = file.vocabulary;
  std::vector<Parameter> parameters = std::move(file.parameters);
  RuleNotes notes = std::move(file.notes);
  std::unique_ptr<Rules> rules = file.board ? make_board(file) : make_program(std::move(file));
  rules->vocabulary = vocabulary;
  rules->parameters = std::move(parameters);
  rules->notes = std::move(notes);
  return rules;
}

}  // namespace nimcert::checker
