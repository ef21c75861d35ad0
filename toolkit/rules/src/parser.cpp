// Parses the statements of a rule file.
#include <algorithm>

#include "expressions.hpp"
#include "nimcert/rules/machine.hpp"
#include "nimcert/support/text.hpp"

namespace nimcert::rules {
namespace {

using text::shown;

class Parser {
 public:
  Parser(Syntax& syntax, const std::vector<std::string>& settings)
      : syntax_(syntax), tokens_(syntax), expressions_(syntax, tokens_) {
    for (const std::string& setting : settings) {
      const std::size_t equals = setting.find('=');
      const auto numbers = equals == std::string::npos
                               ? std::nullopt
                               : detail::numbers_in(setting.substr(equals + 1));
      if (!numbers) {
        throw InputError(
            shown(setting) + " sets no parameter",
            {"give a name and one or more numbers, as in {}", {{"params", "S=2,5,7"}}});
      }
      if (!settings_.emplace(setting.substr(0, equals), *numbers).second) {
        throw InputError("the parameter " + shown(setting.substr(0, equals)) + " is set twice");
      }
    }
  }

  void run() {
    while (tokens_.next_line()) {
      statement();
      tokens_.expect_end();
    }
    if (syntax_.coordinates.empty())
      throw InputError(syntax_.source + ":1:1: the rules have no 'position' line");
    if (!settings_.empty())
      throw InputError(syntax_.source + " has no parameter " + shown(settings_.begin()->first),
                       {"check the name in {}", {{"params"}}});
  }

 private:
  void statement() {
    static const std::map<std::string_view, void (Parser::*)()> statements{
        {"param", &Parser::param}, {"let", &Parser::let},        {"position", &Parser::position},
        {"start", &Parser::start}, {"move", &Parser::move},      {"terminal", &Parser::terminal},
        {"claim", &Parser::claim}, {"counter", &Parser::counter}};
    place_ = tokens_.peek().place;
    if (place_.line == 1 && tokens_.accept("nimcert")) return header();
    const auto found = statements.find(tokens_.peek().text);
    if (found == statements.end())
      tokens_.expected("param, position, start, let, move, terminal, claim or counter");
    const std::string_view word = tokens_.take().text;
    if (syntax_.coordinates.empty() && word != "param" && word != "let" && word != "position") {
      tokens_.fail(place_, "a 'position' line must come before " + shown(word));
    }
    (this->*found->second)();
  }

  void header() {
    const Token version = tokens_.take();
    const bool rules =
        version.type == Token::Type::number && version.text[0] != '0' && tokens_.accept("rules");
    if (!rules)
      tokens_.fail(place_, "this is not a rule file: the only header of one is 'nimcert 1 rules'");
    if (version.text != "1")
      tokens_.too_much(version.place, "the file is of a newer version than this nimcert reads");
  }

  void once(bool seen, const std::string& what) const {
    if (seen) tokens_.fail(place_, "there is already a '" + what + "' line");
  }

  void require_constant(const std::vector<Expr>& exprs) const {
    for (const Expr expr : exprs) {
      if (syntax_[expr].varies)
        tokens_.fail(place_, "this line must not depend on the coordinates");
    }
  }

  void param() {
    const Token name = expressions_.new_name();
    tokens_.expect("=");
    const bool is_set = tokens_.accept("{");
    const auto setting = settings_.extract(std::string(name.text));
    const auto exprs = is_set ? expressions_.items("}") : std::vector{expressions_.number()};
    require_constant(exprs);
    Tuple values = setting ? setting.mapped() : constant_values(syntax_, exprs);
    if (!is_set && values.size() != 1)
      tokens_.fail(name.place, "this parameter is one number, and it is set to several");
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    std::vector<Expr> members;
    for (const std::int64_t value : values)
      members.push_back(expressions_.leaf(Op::number, name.place, value));
    expressions_.declare(name, {members[0], is_set ? members : std::vector<Expr>()});
    syntax_.parameters.emplace_back(name.text, std::move(values));
  }

  void let() {
    const Token name = expressions_.new_name();
    tokens_.expect("=");
    const Expr expr = expressions_.any();
    expressions_.declare(name, {expr, {}, expressions_.last_depth(), true});
  }

  void declare_variable(const Token& name, std::size_t slot) {
    expressions_.declare(
        name, {expressions_.leaf(Op::variable, name.place, static_cast<std::int64_t>(slot))});
  }

  void position() {
    once(!syntax_.coordinates.empty(), "position");
    do {
      const Token name = expressions_.new_name();
      if (syntax_.coordinates.size() == max_coordinates)
        tokens_.too_much(name.place, "more than 64 coordinates");
      declare_variable(name, syntax_.coordinates.size());
      syntax_.coordinates.emplace_back(name.text);
    } while (tokens_.accept(","));
    if (tokens_.accept("where")) syntax_.where = expressions_.condition();
  }

  Part tuple() {
    const Place place = tokens_.peek().place;
    const bool sorted = tokens_.accept("sorted");
    tokens_.expect("(");
    Part part{expressions_.items(")"), sorted};
    if (part.items.size() != syntax_.coordinates.size()) {
      tokens_.fail(place, "the tuple needs one item for each coordinate: " +
                              std::to_string(syntax_.coordinates.size()) + ", not " +
                              std::to_string(part.items.size()));
    }
    return part;
  }

  void start() {
    once(syntax_.start.has_value(), "start");
    syntax_.start = tuple();
    require_constant(syntax_.start->items);
  }

  Range range() {
    if (tokens_.accept("{")) return {expressions_.items("}")};
    if (const auto* meaning = expressions_.find(tokens_.peek().text);
        meaning != nullptr && !meaning->members.empty()) {
      tokens_.take();
      return {meaning->members};
    }
    Range result{.first = expressions_.number()};
    tokens_.expect("..");
    const Token& next = tokens_.peek();
    if (next.type != Token::Type::end && next.text != "," && next.text != "if")
      result.last = expressions_.number();
    return result;
  }

  /// The option uses the variables of the `for` that follows it, so that is read first.
  void move() {
    Move move{place_};
    const std::uint64_t nodes_before = expressions_.nodes();
    const std::size_t option = tokens_.index();
    while (tokens_.peek().type != Token::Type::end && tokens_.peek().text != "for") tokens_.take();
    const std::size_t loops = tokens_.index();
    std::vector<std::string_view> variables;
    for (bool more = tokens_.accept("for"); more; more = tokens_.accept(",")) {
      const Token name = expressions_.new_name();
      if (variables.size() == max_loops)
        tokens_.too_much(name.place, "more than 16 variables on a line");
      tokens_.expect("in");
      move.ranges.push_back(range());
      declare_variable(name, syntax_.coordinates.size() + variables.size());
      variables.push_back(name.text);
    }
    const std::size_t rest = tokens_.index();
    tokens_.seek(option);
    if (tokens_.peek().text == "(" && tokens_.peek(1).text == ")") {
      tokens_.seek(option + 2);
    } else {
      do move.parts.push_back(tuple());
      while (tokens_.accept("+"));
    }
    if (!variables.empty() && tokens_.index() != loops)
      tokens_.expected("'for', which comes before 'if'");
    if (!variables.empty()) tokens_.seek(rest);
    if (tokens_.accept("if")) move.condition = expressions_.condition();
    for (const std::string_view name : variables) expressions_.forget(name);
    move.cost = expressions_.nodes() - nodes_before +
                (syntax_.where ? move.parts.size() * syntax_[*syntax_.where].size : 0);
    syntax_.sums = syntax_.sums || move.parts.size() != 1;
    syntax_.moves.push_back(std::move(move));
  }

  void terminal() {
    const std::string_view mark = tokens_.peek().text;
    if (!tokens_.accept("N") && !tokens_.accept("P")) tokens_.expected("N or P");
    tokens_.expect("if");
    syntax_.terminals.push_back({place_, mark[0], expressions_.condition()});
  }

  void claim() {
    const std::string sort(tokens_.peek().text);
    if (!tokens_.accept("value") && !tokens_.accept("P") && !tokens_.accept("D"))
      tokens_.expected("value, P or D");
    auto& claimed = sort == "value" ? syntax_.claim_value
                    : sort == "P"   ? syntax_.claim_p
                                    : syntax_.claim_d;
    once(claimed.has_value(), "claim " + sort);
    tokens_.expect(sort == "value" ? "=" : "iff");
    claimed = sort == "value" ? expressions_.number(true) : expressions_.condition();
  }

  void counter() {
    once(!syntax_.counter.empty(), "counter");
    do syntax_.counter.push_back(expressions_.number());
    while (tokens_.accept(","));
  }

  Syntax& syntax_;
  Tokens tokens_;
  Expressions expressions_;
  std::map<std::string, Tuple> settings_;
  Place place_;  // of the statement
};

}  // namespace

Syntax parse(std::string text, std::string source, const std::vector<std::string>& settings) {
  if (text.size() > max_bytes)
    throw LimitError(source + ": a rule file may have at most 1,048,576 bytes");
  Syntax syntax{std::move(text), std::move(source)};
  Parser(syntax, settings).run();
  return syntax;
}

}  // namespace nimcert::rules
