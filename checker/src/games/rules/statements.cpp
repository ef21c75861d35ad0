// The productions `statement` to `set` of RULES.md: reads a rule file line by line, and evaluates
// its parameters. Near-linear time.
#include "../../containers/sorted.hpp"
#include "../rule_file.hpp"
#include "evaluate.hpp"
#include "expressions.hpp"
#include "program.hpp"
#include "settings.hpp"

namespace nimcert::checker {
namespace {

class StatementReader {
 public:
  StatementReader(Syntax& syntax, Settings& settings)
      : syntax_(syntax),
        settings_(settings),
        tokens_(syntax.text),
        reader_(tokens_, syntax.nodes) {}

  void read() {
    for (std::size_t line = 1; line <= syntax_.text.lines(); ++line) {
      tokens_.start_line(line);
      if (tokens_.at_end()) continue;
      if (line == 1 && tokens_.take("nimcert"))
        read_header();
      else
        read_statement();
      if (!tokens_.at_end()) tokens_.expected("the end of the line");
    }
    if (syntax_.coordinates == 0) tokens_.fail(tokens_.here(), "the file has no \"position\"");
    settings_.need_all_used();
    if (open_end_)
      tokens_.fail(*open_end_, "a range with an open end is for nimcert prove alone",
                   Status::undecided);
  }

 private:
  void read_header() {
    Tuple version;
    if (!read_numbers(tokens_.next(), version) || version[0] == 0)
      tokens_.expected("a version of at least 1");
    const Place place = tokens_.skip();
    tokens_.expect("rules");
    if (version[0] > 1)
      tokens_.fail(place, "the file is of a newer version than 1", Status::undecided);
  }

  void read_statement() {
    start_ = tokens_.here();
    if (tokens_.take("param")) return read_parameter();
    if (tokens_.take("let")) return read_let();
    if (take_once("position")) return read_position();
    if (syntax_.coordinates == 0) tokens_.expected(R"("param", "let" or "position")");
    if (tokens_.take("move")) return read_move();
    if (take_once("start")) return need_constants(read_tuple().items, start_);
    if (tokens_.take("terminal")) return read_terminal();
    if (tokens_.take("claim")) return read_claim();
    if (take_once("counter")) return read_counter();
    tokens_.expected("a statement");
  }

  // Takes a keyword that at most one statement may have.
  bool take_once(std::string_view keyword) {
    if (!tokens_.take(keyword)) return false;
    for (const std::string_view earlier : stated_)
      if (earlier == keyword) tokens_.fail(start_, "a second statement with " + cite(keyword));
    stated_.push_back(keyword);
    return true;
  }

  std::string_view read_new_name() {
    if (!tokens_.next_is_name()) tokens_.expected("a name that is not reserved");
    const std::string_view name = tokens_.next();
    if (reader_.find(name) != nullptr)
      tokens_.fail(tokens_.here(), cite(name) + " is already declared");
    tokens_.skip();
    return name;
  }

  const Node* read_number() { return reader_.need(reader_.expression()); }
  const Node* read_condition() { return reader_.need(reader_.expression(), Type::condition); }

  void need_constants(const Nodes& nodes, Place place) const {
    for (const Node* node : nodes)
      if (node->reach > 0) tokens_.fail(place, "this may not depend on the coordinates");
  }

  void read_parameter() {
    const std::string_view name = read_new_name();
    tokens_.expect("=");
    const bool is_set = tokens_.take("{");
    const Expressions given = is_set ? reader_.items("}") : Expressions{reader_.expression()};
    const Nodes members = reader_.need_numbers(given);
    need_constants(members, given[0].start);
    const std::optional<Tuple> setting = settings_.use(name, is_set);
    Tuple values = setting ? *setting : evaluate_constants(members);
    make_set(values);
    reader_.declare(name, is_set ? constant_set(values) : reader_.constant(values[0]));
    syntax_.parameters.push_back(std::string(name) + '=' + spell(values));
  }

  Expression constant_set(const Tuple& values) {
    Nodes members;
    for (const Integer value : values) members.push_back(reader_.constant(value).node);
    return reader_.set_of(std::move(members));
  }

  Tuple evaluate_constants(const Nodes& members) const try {
    return evaluate_set(members, {});
  } catch (const Mishap& mishap) {
    throw mishap.at({}, syntax_.text);
  }

  void read_let() {
    const std::string_view name = read_new_name();
    tokens_.expect("=");
    const Number before = reader_.count();
    Expression body = reader_.expression();
    if (body.type != Type::condition) reader_.need(body);
    body.let_nodes = reader_.count() - before;
    reader_.declare(name, body);
  }

  void read_position() {
    do {
      const std::string_view name = read_new_name();
      reader_.declare(name, reader_.variable(syntax_.coordinates));
      ++syntax_.coordinates;
      tokens_.limit(syntax_.coordinates, most_coordinates, "the coordinates");
    } while (tokens_.take(","));
    if (tokens_.take("where")) read_where();
  }

  // `a and b and c` is (a and b) and c, so the clauses are found from last to first.
  void read_where() {
    const Number before = reader_.count();
    const Node* rest = read_condition();
    syntax_.where_nodes = reader_.count() - before;
    while (rest->op == Op::both) {
      syntax_.where.push_back({rest->operands[1], rest->reach});
      rest = rest->operands[0];
    }
    syntax_.where.push_back({rest, rest->reach});
    std::reverse(syntax_.where.begin(), syntax_.where.end());
  }

  // The ranges are read first, since the option uses their variables.
  void read_move() {
    MoveRule move{start_};
    const Number before = reader_.count();
    const std::size_t option = tokens_.bookmark();
    while (!tokens_.at_end() && tokens_.next() != "for") tokens_.skip();
    std::vector<std::string_view> variables;
    if (tokens_.take("for")) variables = read_ranges(move);
    const std::size_t after_ranges = tokens_.bookmark();

    tokens_.go_to(option);
    move.parts = read_option();
    if (!variables.empty()) {
      tokens_.expect("for");
      tokens_.go_to(after_ranges);
    }
    if (tokens_.take("if")) move.guard = read_condition();
    for (const std::string_view name : variables) reader_.forget(name);
    move.cost = reader_.count() - before + move.parts.size() * syntax_.where_nodes;
    syntax_.moves.push_back(std::move(move));
  }

  // Declares the variables, and gives their names.
  std::vector<std::string_view> read_ranges(MoveRule& move) {
    std::vector<std::string_view> variables;
    do {
      const std::size_t index = syntax_.coordinates + variables.size();
      variables.push_back(read_new_name());
      tokens_.limit(variables.size(), most_variables, "the variables of a line");
      tokens_.expect("in");
      move.ranges.push_back(read_range());
      reader_.declare(variables.back(), reader_.variable(index));
    } while (tokens_.take(","));
    return variables;
  }

  RangeRule read_range() {
    if (tokens_.take("{")) {
      Nodes members = reader_.need_numbers(reader_.items("}"));
      return {.set = reader_.set_of(std::move(members)).node};
    }
    const Expression* const named = reader_.find(tokens_.next());
    if (named != nullptr && named->type == Type::set) return {.set = reader_.use_name().node};
    const Node* const low = read_number();
    const Place dots = tokens_.here();
    tokens_.expect("..");
    const bool is_open = tokens_.at_end() || tokens_.next() == "," || tokens_.next() == "if";
    if (!is_open) return {.low = low, .high = read_number()};
    if (!open_end_) open_end_ = dots;
    return {.low = low, .high = low};  // never used: read() gives up on the file
  }

  std::vector<TupleRule> read_option() {
    if (tokens_.next() == "(" && tokens_.next(1) == ")") {
      tokens_.skip();
      tokens_.skip();
      return {};
    }
    std::vector<TupleRule> parts{read_tuple()};
    while (tokens_.take("+")) parts.push_back(read_tuple());
    return parts;
  }

  TupleRule read_tuple() {
    const Place start = tokens_.here();
    const bool sorted = tokens_.take("sorted");
    tokens_.expect("(");
    Nodes items = reader_.need_numbers(reader_.items(")"));
    if (items.size() != syntax_.coordinates)
      tokens_.fail(start, "a tuple needs one item for each coordinate");
    return {sorted, std::move(items)};
  }

  void read_terminal() {
    const Mark mark = tokens_.next() == "N" ? Mark::N : Mark::P;
    if (!tokens_.take("N") && !tokens_.take("P")) tokens_.expected("N or P");
    tokens_.expect("if");
    syntax_.terminals.push_back({mark, read_condition()});
  }

  // A claim and a counter are for `nimcert prove`. Only their syntax and their types are checked.
  void read_claim() {
    if (take_once("value")) {
      tokens_.expect("=");
      reader_.need(reader_.expression(), Type::value);
      return;
    }
    if (!take_once("P") && !take_once("D")) tokens_.expected(R"("value", P or D)");
    tokens_.expect("iff");
    read_condition();
  }

  void read_counter() {
    read_number();
    while (tokens_.take(",")) read_number();
  }

  Syntax& syntax_;
  Settings& settings_;
  RuleTokens tokens_;
  ExpressionReader reader_;
  Place start_;                           // of the statement that is being read
  std::vector<std::string_view> stated_;  // the keywords that take_once() has taken
  std::optional<Place> open_end_;         // of the first range that has one
};

}  // namespace

std::unique_ptr<Rules> read_rules(Text text, const std::vector<std::string>& settings) {
  Settings unused(settings);
  auto syntax = std::make_unique<Syntax>(Syntax{RuleText(text)});
  StatementReader(*syntax, unused).read();
  return make_program(std::move(syntax));
}

}  // namespace nimcert::checker
