// Reads the statements of a rule file, and evaluates its parameters. Near-linear time.
#include <set>

#include "expressions.hpp"

namespace nimcert::checker {
namespace {

class StatementReader : ExpressionReader {
 public:
  std::unique_ptr<Rules> read(Text& text, const std::vector<std::string>& settings) {
    for (const std::string& setting : settings) read_setting(setting);
    program_->file = text.file();
    program_->lines = text.all_lines(1 << 20);
    for (std::size_t line = 1; line <= program_->lines.size(); ++line) {
      start_line(line);
      if (next().empty()) continue;
      line == 1 && take("nimcert") ? read_header() : read_statement();
      if (!next().empty()) expected("the end of the line");
    }
    if (program_->coordinates == 0) fail(here(), "the file has no \"position\"");
    if (!settings_.empty()) refuse_setting(settings_.begin()->first, "there is no such parameter");
    if (open_end_)
      throw program_->failure(*open_end_, "a range with an open end is for nimcert prove alone",
                              Status::undecided);
    return std::move(program_);
  }

 private:
  [[noreturn]] static void refuse_setting(std::string_view name, const char* cause) {
    throw Failure{Status::malformed, "--set " + cite(name) + ": " + cause};
  }

  void read_setting(std::string_view setting) {
    const std::size_t sign = setting.find('=');
    const auto [entry, is_new] = settings_.try_emplace(setting.substr(0, sign));
    if (!is_new) refuse_setting(entry->first, "the parameter is set twice");
    if (sign == setting.npos || !read_numbers(setting.substr(sign + 1), entry->second, true))
      refuse_setting(setting, "expected NAME=2,5,7");
  }

  void read_header() {
    Tuple version;
    if (!read_numbers(next(), version) || version[0] == 0) expected("a version of at least 1");
    const Place place = tokens_[at_++].second;
    expect("rules");
    if (version[0] > 1)
      throw program_->failure(place, "the file is of a newer version than 1", Status::undecided);
  }

  void read_statement() {
    const Place start = here();
    const auto once = [&](const char* word) {
      if (!take(word)) return false;
      if (!stated_.insert(word).second) fail(start, "a second statement with " + cite(word));
      return true;
    };
    if (take("param")) return read_parameter();
    if (take("let")) return read_let();
    if (once("position")) return read_position();
    if (program_->coordinates == 0) expected(R"("param", "let" or "position")");
    if (take("move")) return read_move(start);
    if (once("start")) {
      for (const Node* item : read_tuple().items) need_constant(item, start);
    } else if (take("terminal")) {
      const Mark mark = take("N")   ? Mark::N
                        : take("P") ? Mark::P
                                    : (expected("N or P"), Mark::none);
      expect("if");
      program_->terminals.emplace_back(mark, need(expression(), Type::condition));
    } else if (take("claim")) {
      const bool value = once("value");
      if (!value && !once("P") && !once("D")) expected(R"("value", P or D)");
      expect(value ? "=" : "iff");
      need(expression(), value ? Type::value : Type::condition);
    } else {
      if (!once("counter")) expected("a statement");
      do need(expression());
      while (take(","));
    }
  }

  std::string_view new_name() {
    if (!next_is_name()) expected("a name that is not reserved");
    if (names_.contains(next())) fail(here(), cite(next()) + " is already declared");
    return tokens_[at_++].first;
  }

  void declare_variable(std::string_view name, std::size_t index) {
    names_.emplace(name, leaf(Op::variable, static_cast<std::int64_t>(index), index + 1));
  }

  void need_constant(const Node* node, Place place) const {
    if (node->reach > 0) fail(place, "this may not depend on the coordinates");
  }

  void read_parameter() {
    const std::string_view name = new_name();
    expect("=");
    const bool is_set = take("{");
    const Expression given = is_set ? set_of(items("}")) : expression();
    need_constant(is_set ? given.node : need(given), given.start);
    auto setting = settings_.extract(name);
    Tuple values = setting ? std::move(setting.mapped()) : program_->values(*given.node);
    if (!is_set && values.size() > 1) refuse_setting(name, "the parameter is one number");
    make_set(values);
    Expressions members;
    for (const std::int64_t value : values) members.push_back(leaf(Op::number, value));
    names_.emplace(name, is_set ? set_of(members) : members[0]);
    program_->parameters.push_back(std::string(name) + '=' + spell(values));
  }

  void read_let() {
    const std::string_view name = new_name();
    expect("=");
    const std::size_t before = nodes_;
    Expression body = expression();
    if (body.type != Type::condition) need(body);
    body.let_nodes = nodes_ - before;
    names_.emplace(name, body);
  }

  void read_position() {
    do {
      declare_variable(new_name(), program_->coordinates);
      limit(++program_->coordinates, Program::most_coordinates, "the coordinates");
    } while (take(","));
    if (!take("where")) return;
    const std::size_t before = nodes_;
    const Node* rest = need(expression(), Type::condition);
    program_->where_nodes = nodes_ - before;
    for (; rest->op == Op::both; rest = rest->left)
      program_->where.emplace_back(rest->right, rest->reach);
    program_->where.emplace_back(rest, rest->reach);
    std::ranges::reverse(program_->where);
  }

  TupleRule read_tuple() {
    const Place start = here();
    TupleRule tuple{take("sorted"), {}};
    expect("(");
    for (const Expression& member : items(")")) tuple.items.push_back(need(member));
    if (tuple.items.size() != program_->coordinates)
      fail(start, "a tuple needs one item for each coordinate");
    return tuple;
  }

  std::pair<const Node*, const Node*> read_range() {
    if (take("{")) return {set_of(items("}")).node, nullptr};
    if (const auto entry = names_.find(next());
        entry != names_.end() && entry->second.type == Type::set)
      return {use_name().node, nullptr};
    const Node* low = need(expression());
    const Place dots = here();
    expect("..");
    if (!next().empty() && next() != "," && next() != "if") return {low, need(expression())};
    if (!open_end_) open_end_ = dots;
    return {low, low};
  }

  // The ranges come first, since the option uses their variables.
  void read_move(Place start) {
    MoveRule move{start};
    const std::size_t before = nodes_, option = at_;
    std::vector<std::string_view> variables;
    while (!next().empty() && next() != "for") ++at_;
    for (bool more = take("for"); more; more = take(",")) {
      variables.push_back(new_name());
      limit(variables.size(), Program::most_variables, "the variables of a line");
      expect("in");
      move.ranges.push_back(read_range());
      declare_variable(variables.back(), program_->coordinates + variables.size() - 1);
    }
    const std::size_t after_ranges = std::exchange(at_, option);
    if (next() == "(" && tokens_[at_ + 1].first == ")") {
      at_ += 2;
    } else {
      do move.parts.push_back(read_tuple());
      while (take("+"));
    }
    if (!variables.empty()) expect("for"), at_ = after_ranges;
    if (take("if")) move.guard = need(expression(), Type::condition);
    for (const std::string_view name : variables) names_.erase(name);
    move.cost = nodes_ - before + move.parts.size() * program_->where_nodes;
    program_->sums |= move.parts.size() != 1;
    program_->moves.push_back(std::move(move));
  }

  std::map<std::string_view, Tuple> settings_;  // those not yet used
  std::set<std::string_view> stated_;
  std::optional<Place> open_end_;
};

}  // namespace

std::unique_ptr<Rules> read_rules(Text text, const std::vector<std::string>& settings) {
  return StatementReader().read(text, settings);
}

}  // namespace nimcert::checker
