// The section "Certificates for rule games" of RULES.md: the lines before the rows, and the
// conditions `parameters`, `rows`, `scope` and `settled`. Linear in the rows and in the box.
#include "games/box.hpp"
#include "games/native.hpp"
#include "games/rule_file.hpp"
#include "rule_demands.hpp"
#include "subject.hpp"
#include "text/spelling.hpp"

namespace nimcert::checker {
namespace {

// A line `param NAME WORD`.
struct Parameter {
  std::string setting;  // like "S=1,3,4"
  Number line;
};

std::vector<Parameter> read_parameters(Text& text) {
  constexpr std::size_t longest_word = 1 << 25;
  std::vector<Parameter> parameters;
  while (text.next_line() && text.next_is('p')) {
    if (text.word("\"param\"") != "param") text.fail("expected \"param\"");
    const std::string name(text.word("the name of a parameter"));
    Tuple numbers;
    if (!read_numbers(text.word("its numbers", longest_word), numbers, Signs::allowed))
      text.fail("expected numbers with commas between");
    parameters.push_back({name + '=' + spell(numbers), text.line()});
    text.end_line();
  }
  return parameters;
}

Scope read_scope(Text& text) {
  const std::string_view keyword = text.word(R"("start" or "upto")");
  if (keyword != "upto" && keyword != "start")
    text.fail(R"(expected "start" or "upto", found )" + cite(keyword));
  Scope scope{.boxed = keyword == "upto"};
  if (!read_numbers(text.word("a position"), scope.tuple))
    text.fail("expected a position, such as 3,5");
  text.end_line();
  return scope;
}

class RuleSubject : public Subject {
 public:
  RuleSubject(std::unique_ptr<Rules> rules, const Demands& demands)
      : rules_(std::move(rules)),
        demands_(demands, rules_->coordinates),
        tuples_(rules_->coordinates) {}

  void read(Certificate& certificate, const Game* target) override {
    // A map has the syntax for a game file, whatever the game. It will fail `target`.
    if (certificate.kind().for_rules == nullptr)
      return file_subject({}, {})->read(certificate, target);
    claim_ = certificate.kind().for_rules();
    layout_ = certificate.kind().layout;
    Text& text = certificate.text();
    if (layout_ != Layout::period) parameters_ = read_parameters(text);
    if (!of_heaps()) {
      scope_line_ = text.line();
      scope_ = read_scope(text);
    }
    Tuple position;
    while (const std::optional<std::string_view> name = certificate.next_row(false)) {
      read_position(*name, text, position);
      rows_.push_back(claim_->read_rule_row(text));
      text.end_line();
    }
    certificate.read_witness_and_end(*claim_);
  }

  std::vector<Position> check() override {
    if (!claim_) throw Violation{"rows", no_position, "this kind is only for a game file"};
    if (rows_.size() > most_positions)
      throw Failure{Status::undecided, "the rows pass the limit on positions"};
    condition_parameters();
    if (of_heaps())
      condition_heaps();
    else
      condition_rows();
    RuleGame game(*rules_, tuples_, std::move(rows_));
    check_claim(game);
    if (claim_->depends_on_every_row()) condition_reached(game, *claim_, scope_);
    return demands_.check(game, *claim_);
  }

  const Claim& claim() const override { return *claim_; }
  const Game* game_file() const override { return nullptr; }
  std::string name(Position u) const override { return spell(tuples_[u]); }

  std::string describe_game() const override {
    std::string words = "the moves were generated from the rules, with";
    for (const std::string& parameter : rules_->parameters) words += ' ' + parameter;
    return rules_->parameters.empty() ? words + " no parameters" : words;
  }

  std::string describe_scope() const override {
    if (layout_ == Layout::sequence)
      return "scope: the heaps 0 to " + std::to_string(tuples_.size() - 1);
    if (layout_ == Layout::period) {
      const Position preperiod = claim_->preperiod().value();
      return "scope: every heap, with period " + std::to_string(tuples_.size() - preperiod) +
             " and preperiod " + std::to_string(preperiod);
    }
    return "scope: " + scope_in_words() + spell(scope_.tuple) + "; rows " +
           std::to_string(in_scope_) + ", of which open or with a bound " +
           std::to_string(unsettled_);
  }

 private:
  bool of_heaps() const { return layout_ == Layout::sequence || layout_ == Layout::period; }

  std::string scope_in_words() const {
    if (scope_.boxed) return "every position up to ";
    if (layout_ == Layout::whole) return "every position that can be reached from ";
    return "the rows alone, with the start ";
  }

  void read_position(std::string_view name, const Text& text, Tuple& position) {
    if (!read_numbers(name, position) || (of_heaps() && position.size() > 1))
      text.fail((of_heaps() ? "expected a heap, found " : "expected a position, found ") +
                cite(name));
    if (position.size() == rules_->coordinates)
      tuples_.push_back(position);
    else if (!stray_line_)
      stray_line_ = text.line();
  }

  // The `param` lines give exactly the checker's own parameters.
  void condition_parameters() const {
    const std::vector<std::string>& own = rules_->parameters;
    for (std::size_t i = 0; i < own.size(); ++i) {
      const bool has_line = i < parameters_.size();
      if (!has_line || parameters_[i].setting != own[i])
        throw Violation{"parameters", no_position, "the game has " + cite(own[i]),
                        has_line ? parameters_[i].line : scope_line_};
    }
    if (parameters_.size() > own.size())
      throw Violation{"parameters", no_position, "the game has no further parameter",
                      parameters_[own.size()].line};
  }

  // Every row names a position, and the rows ascend strictly in dictionary order.
  void condition_rows() const {
    need_all_coordinates("rows");
    Tuple previous;  // at first empty, which comes before every tuple
    Tuple tuple;
    for (const Position u : Range(narrow<Position>(tuples_.size()))) {
      tuples_.unpack(u, tuple);
      if (tuple <= previous) throw Violation{"rows", u, "its row is out of order"};
      if (!rules_->is_position(tuple)) throw Violation{"rows", u, "\"where\" does not hold"};
      previous.swap(tuple);
    }
  }

  // The game has one coordinate, and the rows are the heaps 0, 1, 2, ..., each of them a position.
  void condition_heaps() const {
    need_all_coordinates("heaps");
    for (const Position n : Range(narrow<Position>(tuples_.size()))) {
      const std::array heap{tuples_.at(n, 0)};
      if (heap[0] != n) throw Violation{"heaps", n, "its row is out of order"};
      if (!rules_->is_position(heap)) throw Violation{"heaps", n, "\"where\" does not hold"};
    }
  }

  void need_all_coordinates(std::string_view condition) const {
    if (stray_line_)
      throw Violation{condition, no_position, "the row has the wrong number of coordinates",
                      *stray_line_};
  }

  // Every position in the box has a row; or the start has one.
  void condition_scope(const RuleGame& game) const {
    const auto need_row = [&](TupleView position) {
      if (game.find(position) == game.unexplored())
        throw Violation{"scope", no_position, cite(spell(position)) + " has no row", scope_line_};
    };
    if (scope_.tuple.size() != rules_->coordinates)
      throw Violation{"scope", no_position, "it has the wrong number of coordinates", scope_line_};
    if (!scope_.boxed) return need_row(scope_.tuple);
    Box box(*rules_, scope_.tuple, game.size());
    while (box.next()) need_row(box.position());
  }

  bool is_in_box(Position u) const {
    for (std::size_t i = 0; i < tuples_.width(); ++i)
      if (tuples_.at(u, i) > scope_.tuple[i]) return false;
    return true;
  }

  // Unless the kind is partial: no row in the box is open or has a bound; or, with `start`, no row
  // at all. The rows are counted for the report.
  void condition_settled(const RuleGame& game) {
    for (const Position u : game.positions()) {
      if (scope_.boxed && !is_in_box(u)) continue;
      ++in_scope_;
      if (game.rows()[u].settled()) continue;
      ++unsettled_;
      if (layout_ != Layout::partial)
        throw Violation{"settled", u,
                        "its row is open or has a bound, but the kind is not partial"};
    }
  }

  void check_claim(RuleGame& game) try {
    if (!of_heaps()) {
      condition_scope(game);
      condition_settled(game);
    }
    const bool closed = layout_ == Layout::whole && !scope_.boxed;
    claim_->check_rules(game, closed ? Unexplored::forbidden : Unexplored::allowed);
  } catch (Violation& violation) {
    const bool native = as_native(*rules_) != nullptr;
    if (!native) game.generate_the_rest();  // an error in the rules outranks a wrong row
    const bool never_leaves_rows = native && of_heaps();
    if (!never_leaves_rows) name_missing_row(game, violation);
    throw;
  }

  static void name_missing_row(RuleGame& game, Violation& violation) {
    if (violation.position == no_position || game.rows()[violation.position].blank()) return;
    game.options(violation.position);
    if (!game.missing().empty())
      violation.detail += "; " + cite(spell(game.missing())) + " has no row";
  }

  std::unique_ptr<Rules> rules_;
  RuleDemands demands_;

  // What the certificate says.
  std::unique_ptr<RuleClaim> claim_;
  Layout layout_ = Layout::whole;
  std::vector<Parameter> parameters_;
  Scope scope_;
  Number scope_line_ = 0;
  Tuples tuples_;  // the rows' positions
  std::vector<Row> rows_;
  std::optional<Number> stray_line_;  // of the first row with the wrong number of coordinates

  Number in_scope_ = 0;
  Number unsettled_ = 0;
};

}  // namespace

std::unique_ptr<Subject> rule_subject(Text rule_file, const Demands& demands) {
  return std::make_unique<RuleSubject>(read_rules(std::move(rule_file), demands.settings), demands);
}

std::unique_ptr<Subject> native_subject(std::string_view name, const Demands& demands) {
  if (!demands.settings.empty())
    throw Failure{Status::malformed, "--set: a native game has no parameters"};
  return std::make_unique<RuleSubject>(std::make_unique<NativeGame>(name), demands);
}

}  // namespace nimcert::checker
