// What the rows of a rule game must cover: parameters, scope and demands. Linear in the rows and in
// the cells of a box, less the parts that `where` refuses by their first coordinates.
#include "rule_game.hpp"
#include "subject.hpp"

namespace nimcert::checker {
namespace {

class RuleSubject : public Subject {
 public:
  RuleSubject(std::unique_ptr<Rules> rules, const Demands& demands)
      : rules_(std::move(rules)), tuples_{rules_->coordinates} {
    if (demands.start) start_ = demanded("--start ", *demands.start);
    if (demands.upto) upto_ = demanded("--upto ", *demands.upto);
    for (const std::string& token : demands.tokens) tokens_.push_back(demanded("--tokens ", token));
  }

  void begin(Text& text, Layout layout) override {
    layout_ = layout;
    for (; layout != Layout::period && text.next_line() && text.next_is('p'); text.end_line()) {
      if (text.word("\"param\"") != "param") text.fail("expected \"param\"");
      const std::string name(text.word("the name of a parameter"));
      if (!read_numbers(text.word("its numbers", 1 << 25), named_, true))
        text.fail("expected numbers with commas between");
      parameters_.emplace_back(name + '=' + spell(named_), text.line());
    }
    if (of_heaps()) return;
    scope_line_ = text.line();
    const std::string_view keyword = text.word(R"("start" or "upto")");
    boxed_ = keyword == "upto";
    if (!boxed_ && keyword != "start")
      text.fail(R"(expected "start" or "upto", found )" + cite(keyword));
    if (!read_numbers(text.word("a position"), scope_))
      text.fail("expected a position, such as 3,5");
    text.end_line();
  }

  void add_row(std::string_view name, const Text& text) override {
    if (!read_numbers(name, named_) || (of_heaps() && named_.size() > 1))
      text.fail(std::string("expected a ") + (of_heaps() ? "heap" : "position") + ", found " +
                cite(name));
    if (named_.size() != rules_->coordinates && stray_line_ == 0) stray_line_ = text.line();
    for (const std::int64_t n : named_) tuples_.numbers.push_back(static_cast<std::uint64_t>(n));
  }

  std::vector<Position> verify(Claim& claim) override {
    size_ = claim.rows.size();
    if (size_ > most_positions)
      throw Failure{Status::undecided, "the rows pass the limit on positions"};
    condition_parameters();
    condition_rows(of_heaps() ? "heaps" : "rows");
    RuleGame game(*rules_, tuples_, claim.rows);
    game.must_be_closed = layout_ == Layout::whole && !boxed_;
    try {
      if (!of_heaps()) condition_scope(game), condition_settled(claim);
      claim.check_rules(game);
    } catch (Violation& violation) {
      const bool native = dynamic_cast<NativeGame*>(rules_.get()) != nullptr;
      if (!native) game.generate_the_rest();  // an error in the rules outranks a wrong row
      if (native && of_heaps()) throw;
      if (violation.position == no_position || claim.rows[violation.position].blank()) throw;
      game.options(violation.position);
      if (!game.missing.empty())
        violation.detail += "; " + cite(spell(game.missing)) + " has no row";
      throw;
    }
    if (claim.depends_on_every_row()) {
      condition_reached(game, claim, scope_, boxed_, "reached");
      if (start_) condition_reached(game, claim, *start_, false, "start");
      if (upto_) condition_reached(game, claim, *upto_, true, "upto");
    } else {
      if (start_) condition_start(game, claim);
      if (upto_ && !claim.preperiod)
        for_each_in_box(*upto_, [&](TupleView cell) { settled_row(game, claim, cell, "upto"); });
    }
    std::vector<Position> tokens;
    tokens.reserve(tokens_.size());
    for (const Tuple& token : tokens_) tokens.push_back(settled_row(game, claim, token, "tokens"));
    return tokens;
  }

  std::string name(Position u) const override { return spell(tuples_[u]); }

  std::pair<std::string, std::string> describe(const Claim& claim) const override {
    std::string source = "the moves were generated from the rules, with";
    for (const std::string& parameter : rules_->parameters) source += ' ' + parameter;
    if (rules_->parameters.empty()) source += " no parameters";
    if (layout_ == Layout::period)
      return {source, "scope: every heap, with period " + std::to_string(size_ - *claim.preperiod) +
                          " and preperiod " + std::to_string(*claim.preperiod)};
    if (of_heaps()) return {source, "scope: the heaps 0 to " + std::to_string(size_ - 1)};
    const char* scope = boxed_                     ? "every position up to "
                        : layout_ == Layout::whole ? "every position that can be reached from "
                                                   : "the rows alone, with the start ";
    return {source, "scope: " + (scope + spell(scope_)) + "; rows " + std::to_string(in_scope_) +
                        ", of which open or with a bound " + std::to_string(unsettled_)};
  }

 private:
  bool of_heaps() const { return layout_ >= Layout::sequence; }

  Tuple demanded(const char* flag, const std::string& word) const {
    Tuple numbers;
    if (read_numbers(word, numbers) && numbers.size() == rules_->coordinates) return numbers;
    throw Failure{Status::malformed,
                  flag + cite(word) + ": expected a natural number for each coordinate"};
  }

  // The cells that are no positions may cost about as much work as the rows may.
  void for_each_in_box(const Tuple& corner, auto visit) const {
    double cells = 1;  // exact as far as it matters
    for (const std::int64_t last : corner) cells *= static_cast<double>(last) + 1;
    const auto refuse = [&](const char* cause) {
      throw Failure{Status::undecided,
                    "the box up to " + spell(corner) + " passes the limit on " + cause};
    };
    if (cells > 0x1p32) refuse("cells");
    std::uint64_t work = 0;
    for (Tuple cell(corner.size());;) {
      std::size_t prefix = rules_->refuting_prefix(cell);
      work += prefix == 0 ? 0 : rules_->where_nodes;
      if (work > most_work * (size_ + 4)) refuse("work");
      if (prefix == 0) visit(cell), prefix = cell.size();
      while (prefix > 0 && cell[prefix - 1] == corner[prefix - 1]) --prefix;
      if (prefix == 0) return;
      ++cell[prefix - 1];
      std::fill(cell.data() + prefix, cell.data() + cell.size(), 0);
    }
  }

  void condition_parameters() const {
    const std::vector<std::string>& own = rules_->parameters;
    for (std::size_t i = 0; i < std::max(own.size(), parameters_.size()); ++i)
      if (i >= own.size() || i >= parameters_.size() || own[i] != parameters_[i].first)
        throw Violation{
            "parameters", no_position,
            i < own.size() ? "the game has " + cite(own[i]) : "the game has no further parameter",
            i < parameters_.size() ? parameters_[i].second : scope_line_};
  }

  // For `sequence` and `period`, this is the condition `heaps`.
  void condition_rows(const char* name) const {
    if (stray_line_ > 0)
      throw Violation{name, no_position, "the row has the wrong number of coordinates",
                      stray_line_};
    Tuple previous, tuple;
    for (Position u = 0; u < size_; ++u, previous.swap(tuple)) {
      tuples_.unpack(u, tuple);
      if (of_heaps() ? tuple[0] != u
                     : u > 0 && !std::ranges::lexicographical_compare(previous, tuple))
        throw Violation{name, u, "its row is out of order"};
      if (!rules_->is_position(tuple)) throw Violation{name, u, "\"where\" does not hold"};
    }
  }

  void condition_scope(const RuleGame& game) const {
    const auto need_row = [&](TupleView cell) {
      if (game.find(cell) == game.unexplored())
        throw Violation{"scope", no_position, cite(spell(cell)) + " has no row", scope_line_};
    };
    if (scope_.size() != rules_->coordinates)
      throw Violation{"scope", no_position, "it has the wrong number of coordinates", scope_line_};
    boxed_ ? for_each_in_box(scope_, need_row) : need_row(scope_);
  }

  void condition_settled(const Claim& claim) {
    Tuple tuple;
    for (Position u = 0; u < size_; ++u) {
      if (boxed_ && !std::ranges::equal(tuples_.unpack(u, tuple), scope_, std::less_equal{}))
        continue;
      ++in_scope_;
      unsettled_ += !claim.rows[u].settled();
      if (unsettled_ > 0 && layout_ != Layout::partial)
        throw Violation{"settled", u,
                        "its row is open or has a bound, but the kind is not partial"};
    }
  }

  Position settled_row(const RuleGame& game, const Claim& claim, TupleView cell,
                       const char* condition) const {
    Position u = game.find(cell);
    if (const auto first = claim.preperiod; first && u == game.unexplored())
      u = static_cast<Position>(*first +
                                (static_cast<std::uint64_t>(cell[0]) - *first) % (size_ - *first));
    if (u == game.unexplored())
      throw Violation{condition, no_position, cite(spell(cell)) + " has no row"};
    if (!claim.rows[u].settled()) throw Violation{condition, u, "its row is open or has a bound"};
    return u;
  }

  void condition_start(RuleGame& game, const Claim& claim) const {
    std::vector<Position> queue{settled_row(game, claim, *start_, "start")};
    // The options of every settled row have been checked, and so is known whether they have rows.
    if (!game.has_left_rows &&
        std::ranges::all_of(std::span(claim.rows).first(size_), &Row::settled))
      return;
    std::vector<bool> reached(size_);
    for (std::size_t i = 0; i < queue.size(); ++i)
      for (const Position v : game.options(queue[i]).items) {
        if (v < size_ && reached[v]) continue;
        queue.push_back(settled_row(game, claim, v < size_ ? tuples_[v] : game.missing, "start"));
        reached[v] = true;
      }
  }

  // Every row can be reached from this start or box. For a demand, this is the condition `start` or
  // `upto` of a monoid. The rows are known to be closed.
  void condition_reached(RuleGame& game, const Claim& claim, const Tuple& from, bool boxed,
                         const char* name) const {
    std::vector<bool> reached(size_);
    std::vector<Position> queue;
    const auto add = [&](Position u) {
      if (!reached[u]) reached[u] = true, queue.push_back(u);
    };
    const auto add_cell = [&](TupleView cell) { add(settled_row(game, claim, cell, name)); };
    if (claim.preperiod && game.find(from) == game.unexplored()) {
      if (boxed) return;  // the rows are the first heaps, so the box holds them all
      for_each_way_into_rows(from[0], add);
    } else {
      boxed ? for_each_in_box(from, add_cell) : add_cell(from);
    }
    for (std::size_t next = 0; next < queue.size() && queue.size() < size_;)
      for (const Position v : game.options(queue[next++]).items) add(v);
    for (const Position u : game.positions())
      if (!reached[u])
        throw Violation{
            name, u,
            (boxed ? "it cannot be reached from the box up to " : "it cannot be reached from ") +
                spell(from)};
  }

  // For a native game whose rows are the first heaps: the rows where play from a later heap enters.
  void for_each_way_into_rows(std::int64_t start, auto visit) const {
    std::uint64_t work = 0;
    const auto spend = [&](std::uint64_t more) {
      work += more;
      if (work > most_work)
        throw Failure{Status::undecided, "the search from the start passes the limit on work"};
    };
    spend(static_cast<std::uint64_t>(start));
    std::vector<bool> reached(static_cast<std::size_t>(start) + 1);
    reached.back() = true;
    for (std::int64_t n = start; n >= 0; --n) {
      if (!reached[static_cast<std::size_t>(n)]) continue;
      if (std::cmp_less(n, size_))
        visit(static_cast<Position>(n));
      else
        rules_->generate({&n, 1}, [&](TupleView parts) {
          spend(parts.size());
          for (const std::int64_t part : parts) reached[static_cast<std::size_t>(part)] = true;
        });
    }
  }

  std::unique_ptr<Rules> rules_;
  Tuples tuples_;                      // the rows' positions
  std::optional<Tuple> start_, upto_;  // demanded
  std::vector<Tuple> tokens_;
  Layout layout_ = Layout::whole;
  std::vector<std::pair<std::string, std::uint64_t>> parameters_;  // as claimed, with their lines
  bool boxed_ = false;
  Tuple scope_, named_;  // the second is the last word read
  std::uint64_t scope_line_ = 0, stray_line_ = 0, size_ = 0, in_scope_ = 0, unsettled_ = 0;
};

}  // namespace

std::unique_ptr<Subject> rule_subject(std::unique_ptr<Rules> rules, const Demands& demands) {
  return std::make_unique<RuleSubject>(std::move(rules), demands);
}

}  // namespace nimcert::checker
