// The kind `monoid` of certs/MONOIDS.md: a table that gives the outcome of every sum. With k
// elements, the disjunctive sum costs O(k^2) for each distinct pair (Phi, E) among the rows. For
// the other two sums `N` may cost exponential time, and so has a limit.
#include <array>
#include <map>
#include <set>

#include "rule_game.hpp"

namespace nimcert::checker {
namespace {

using Element = std::uint16_t;
using Elements = std::vector<Element>;  // ascending, without repeats
using Number = std::uint64_t;
using std::to_string;

constexpr Number most_elements = 16384, most_steps = 1 << 30;

enum SumKind : std::uint8_t { disjunctive, selective, conjunctive };
constexpr std::array<std::string_view, 3> sum_words{"disjunctive", "selective", "conjunctive"};
constexpr std::array<std::string_view, 2> play_words{"normal", "misere"}, outcome_words{"N", "P"};

// The element of a position or a sum, and those of its options.
struct Pair {
  Element phi;
  Elements options;

  bool terminal() const { return options.empty(); }
  // Small sets come first, since they make greater ones needless.
  bool operator<(const Pair& other) const {
    if (options.size() != other.options.size()) return options.size() < other.options.size();
    return std::tie(phi, options) < std::tie(other.phi, other.options);
  }
};
using Pairs = std::map<Pair, Position>;  // each with the first row that has it

// A search through pairs of elements, which gives out each pair once.
class Search {
 public:
  explicit Search(std::size_t order) : order_(order), seen_(order * order) {}

  void add(Element x, Element y) {
    if (seen_[x * order_ + y]) return;
    seen_[x * order_ + y] = true;
    waiting_.emplace_back(x, y);
  }
  bool done() const { return waiting_.empty(); }
  std::pair<Element, Element> take() {
    const auto pair = waiting_.back();
    waiting_.pop_back();
    return pair;
  }

 private:
  std::size_t order_;
  std::vector<bool> seen_;
  std::vector<std::pair<Element, Element>> waiting_;
};

std::size_t read_choice(Text& text, std::span<const std::string_view> words) {
  std::string what;
  for (const std::string_view word : words) what += (what.empty() ? "" : " or ") + cite(word);
  const std::string_view word = text.word(what.c_str());
  const auto found = std::ranges::find(words, word);
  if (found == words.end()) text.fail("expected " + what + ", found " + cite(word));
  return static_cast<std::size_t>(found - words.begin());
}

void read_keyword(Text& text, std::string_view keyword) { read_choice(text, {&keyword, 1}); }

void go_to_next_line(Text& text) {
  text.end_line();
  if (!text.next_line()) text.fail("the certificate ends before its table does");
}

class Monoid : public Claim {
 public:
  Row read_row(Text& text, bool /*of_rules*/) override {
    const Number x = text.number("an element");
    if (x > greatest_.first) greatest_ = {x, text.line()};
    phi_.push_back(static_cast<Element>(x));  // read_table() refuses one that does not fit
    return {.open = false};
  }

  bool read_witness(std::string_view keyword, Text& text) override {
    if (order_ == 0) {
      if (keyword != "sum") text.fail("expected \"sum\", found " + cite(keyword));
      sum_ = static_cast<SumKind>(read_choice(text, sum_words));
      go_to_next_line(text), read_keyword(text, "play");
      misere_ = read_choice(text, play_words) == 1;
      go_to_next_line(text), read_keyword(text, "order");
      read_table(text);
      return true;
    }
    if (keyword == "P" || keyword == "N") text.fail("more elements than the order says");
    if (keyword != "period" || period_ > 0) return false;
    period_line_ = text.line();
    period_ = text.number("a period");
    if (period_ == 0) text.fail("the period must be at least 1");
    read_keyword(text, "from");
    from_ = text.number("a heap");
    return true;
  }

  void check(const Game& game) const override {
    if (period_ > 0) condition_periodic(nullptr);
    Pairs pairs;
    for (const Position u : game.positions()) {
      Elements options;
      for (const Position v : game.options(u)) options.push_back(phi_[v]);
      add_pair(pairs, u, options);
    }
    condition_acyclic(game);
    check_table(pairs);
  }

  void check_rules(RuleGame& game) override {
    condition_sums(game.rules);
    if (period_ > 0) condition_periodic(&game), preperiod = phi_.size() - period_;
    Pairs pairs;
    Game parts;  // has an arc to each part of each option
    for (const Position u : game.positions()) {
      const Lists<Position>& sums = game.options(u);
      condition_closed(game, u);
      Elements options;
      for (std::size_t i = 0; i + 1 < sums.starts.size(); ++i) options.push_back(phi(sums[i]));
      add_pair(pairs, u, options);
      std::vector<Position> distinct = sums.items;
      make_set(distinct);
      parts.arcs.add(distinct);
      parts.marks.push_back(Mark::none);
      if (parts.arcs.items.size() > most_arcs)
        throw Failure{Status::undecided, "the game passes the limit on arcs"};
    }
    condition_acyclic(parts);
    check_table(pairs);
  }

  bool depends_on_every_row() const override { return true; }

  std::optional<Sum> sum(const std::vector<Position>& tokens) const override {
    return Sum{std::nullopt, is_P(phi(tokens)) ? 'P' : 'N'};
  }

  std::string summary() const override {
    return comment("sum " + std::string(sum_words[sum_]) + ", play " +
                   std::string(play_words[misere_]) + ", order " + to_string(order_) +
                   ", P elements " + to_string(std::ranges::count(is_P_, 1))) +
           (period_ == 0 ? ""
                         : comment("period " + to_string(period_) + " from " + to_string(from_) +
                                   ", so the table is that of all heaps"));
  }

 private:
  void read_table(Text& text) {
    const Number order = text.number("the order");
    if (order == 0) text.fail("the order must be at least 1");
    if (order > most_elements) text.fail("the order passes the limit of 16384", Status::undecided);
    order_ = static_cast<Element>(order);
    const auto element = [&](Number x, Number line) {
      if (x < order) return static_cast<Element>(x);
      throw Failure{Status::malformed, text.place(line) + "the element " + to_string(x) +
                                           " is not less than the order"};
    };
    element(greatest_.first, greatest_.second);
    for (Number x = 0; x < order; ++x) {
      go_to_next_line(text);
      lines_.push_back(text.line());
      is_P_.push_back(read_choice(text, outcome_words) == 1);
      for (Number y = 0; y < order; ++y)
        table_.push_back(element(text.number("an element"), lines_.back()));
    }
  }

  auto elements() const { return std::views::iota(Element{0}, order_); }
  Element times(Element x, Element y) const { return table_[std::size_t{x} * order_ + y]; }
  bool is_P(Element x) const { return is_P_[x]; }
  // Does not start from 0, which need be no identity for the conjunctive sum.
  Element phi(std::span<const Position> parts) const {
    if (parts.empty()) return 0;
    Element x = phi_[parts[0]];
    for (const Position u : parts.subspan(1)) x = times(x, phi_[u]);
    return x;
  }
  // Is there a move to P in this part, if the rest of a disjunctive sum has the element z?
  bool wins(const Pair& part, Element z) const {
    return std::ranges::any_of(part.options, [&](Element e) { return is_P(times(e, z)); });
  }
  void add_pair(Pairs& pairs, Position u, Elements& options) const {
    make_set(options);
    pairs.try_emplace({phi_[u], options}, u);
  }

  // The seeds, each multiplied by any number of factors.
  Elements closure(const Elements& seeds, const Elements& factors) const {
    Elements found;
    std::vector<bool> seen(order_);
    const auto add = [&](Element x) {
      if (!seen[x]) seen[x] = true, found.push_back(x);
    };
    for (const Element x : seeds) add(x);
    for (std::size_t next = 0; next < found.size();)
      for (const Element x = found[next++]; const Element g : factors) add(times(x, g));
    make_set(found);
    return found;
  }

  [[noreturn]] void fail(const char* condition, Element x, const std::string& detail) const {
    throw Violation{condition, no_position, "the element " + to_string(x) + ' ' + detail,
                    lines_[x]};
  }

  // Each condition may rely on those before it.
  void check_table(const Pairs& pairs) const {
    Elements generators, terminals;
    for (const auto& [g, u] : pairs) {
      generators.push_back(g.phi);
      if (g.terminal()) terminals.push_back(g.phi);
    }
    make_set(generators);
    condition_commutative();
    if (sum_ != conjunctive) condition_identity();
    condition_generated(generators);
    condition_associative(generators);
    condition_terminal(terminals, generators);
    condition_minimal();
    if (sum_ == disjunctive)
      condition_P_disjunctive(pairs), condition_N_disjunctive(pairs);
    else
      condition_P_simultaneous(pairs), condition_N_simultaneous(pairs);
  }

  void condition_sums(const Rules& rules) const {
    if (rules.sums && sum_ != disjunctive)
      throw Violation{"sums", no_position, "a game with sums has only the disjunctive sum"};
  }

  static void condition_closed(const RuleGame& game, Position u) {
    if (!game.missing.empty()) throw Violation{"closed", u, "play leaves the rows"};
  }

  static void condition_acyclic(const Game& game) {
    if (const Position u = find_cycle(game, std::identity{}); u != no_position)
      throw Violation{"acyclic", u, "it is on a cycle"};
  }

  void condition_commutative() const {
    for (const Element x : elements())
      for (Element y = 0; y < x; ++y)
        if (times(x, y) != times(y, x))
          fail("commutative", x, "does not commute with " + to_string(y));
  }

  void condition_identity() const {
    for (const Element x : elements())
      if (times(0, x) != x) fail("identity", 0, "times " + to_string(x) + " is another element");
  }

  void condition_generated(const Elements& generators) const {
    const Elements found = closure(sum_ == conjunctive ? generators : Elements{0}, generators);
    for (const Element x : elements())
      if (!std::ranges::binary_search(found, x)) fail("generated", x, "is that of no sum");
  }

  void condition_associative(const Elements& generators) const {
    for (const Element x : elements())
      for (const Element g : generators)
        for (const Element xg = times(x, g); const Element y : elements())
          if (times(xg, y) != times(x, times(g, y)))
            fail("associative", x,
                 "times " + to_string(g) + " times " + to_string(y) + " depends on the brackets");
  }

  void condition_terminal(const Elements& terminals, const Elements& generators) const {
    for (const Element x :
         sum_ == conjunctive ? closure(terminals, generators) : closure({0}, terminals))
      if (is_P(x) == misere_)
        fail("terminal", x, "is that of a terminal sum, and has the wrong outcome");
  }

  void condition_minimal() const {
    std::map<std::vector<bool>, Element> seen;
    for (const Element x : elements()) {
      std::vector<bool> outcomes{is_P(x)};
      for (const Element z : elements()) outcomes.push_back(is_P(times(x, z)));
      const Element y = seen.try_emplace(std::move(outcomes), x).first->second;
      if (y != x) fail("minimal", x, "can be merged with " + to_string(y));
    }
  }

  void condition_P_disjunctive(const Pairs& pairs) const {
    for (const auto& [g, u] : pairs)
      for (const Element z : elements())
        if (is_P(times(g.phi, z)) && wins(g, z))
          throw Violation{"P", u, "beside a sum of element " + to_string(z) + ", it moves P to P"};
  }

  // Searches the pairs (element of a sum, element of one of its options).
  void condition_P_simultaneous(const Pairs& pairs) const {
    Search moves(order_);
    std::vector<std::pair<Element, Element>> factors;
    for (const auto& [g, u] : pairs) {
      for (const Element e : g.options) moves.add(g.phi, e), factors.emplace_back(g.phi, e);
      if (sum_ == selective) factors.emplace_back(g.phi, g.phi);
    }
    make_set(factors);
    while (!moves.done()) {
      const auto [x, y] = moves.take();
      if (is_P(x) && is_P(y)) fail("P", x, "is P, but a sum of it has a move to P");
      for (const auto& [g, e] : factors) moves.add(times(x, g), times(y, e));
    }
  }

  // Searches the stuck pairs (y, c) whose product is N. A step moves a part from c over to y.
  void condition_N_disjunctive(const Pairs& pairs) const {
    struct Factors {
      Position part;
      Element g, c;
    };
    std::vector<std::vector<Factors>> factors(order_);  // of each element, as a part's g times c
    std::vector<std::uint8_t> winning;                  // wins(), by part and then by element
    Search stuck(order_);
    for (Position part = 0; const auto& [g, u] : pairs) {
      for (const Element c : elements()) {
        factors[times(g.phi, c)].push_back({part, g.phi, c});
        winning.push_back(wins(g, c));
        if (!g.terminal() && !winning.back() && !is_P(times(g.phi, c))) stuck.add(g.phi, c);
      }
      ++part;
    }
    while (!stuck.done()) {
      const auto [y, rest] = stuck.take();
      if (rest == 0) fail("N", y, "is N, but a sum of it has moves and none to P");
      for (const auto& [part, g, c] : factors[rest])
        if (!winning[std::size_t{part} * order_ + times(y, c)]) stuck.add(times(y, g), c);
    }
  }

  Pair product(const Pair& a, const Pair& b) const {
    Pair both{times(a.phi, b.phi), {}};
    for (const Element e : a.options)
      for (const Element f : b.options) both.options.push_back(times(e, f));
    if (sum_ == selective) {
      for (const Element e : a.options) both.options.push_back(times(e, b.phi));
      for (const Element f : b.options) both.options.push_back(times(a.phi, f));
    }
    make_set(both.options);
    return {both.phi, both.options};  // the copy has no spare capacity
  }

  // Searches the pairs of the sums that are not terminal, less those that include a kept one.
  void condition_N_simultaneous(const Pairs& pairs) const {
    constexpr Number steps_to_store = 256;  // so that the limit bounds the memory too
    Number steps = 0;
    const auto spend = [&](Number more) {
      steps += more;
      if (steps > most_steps)
        throw Failure{Status::undecided, "condition N passes the limit on steps"};
    };
    std::vector<std::vector<Elements>> kept(order_);
    const auto needless = [&](const Pair& sum) {
      return std::ranges::any_of(kept[sum.phi], [&](const Elements& options) {
        spend(sum.options.size());
        return std::ranges::includes(sum.options, options);
      });
    };
    std::set<Pair> waiting;
    for (const auto& [g, u] : pairs)
      if (!g.terminal()) waiting.insert(g);
    while (!waiting.empty()) {
      const Pair sum = std::move(waiting.extract(waiting.begin()).value());
      if (needless(sum)) continue;
      if (!is_P(sum.phi) && std::ranges::none_of(sum.options, [&](Element e) { return is_P(e); }))
        fail("N", sum.phi, "is N, but a sum of it has moves and none to P");
      kept[sum.phi].push_back(sum.options);
      for (const auto& [g, u] : pairs) {
        spend((sum.options.size() + 1) * (g.options.size() + 1));
        const Pair longer = product(sum, g);
        if (!longer.terminal() && !needless(longer) && waiting.insert(longer).second)
          spend(steps_to_store);
      }
    }
  }

  // The game is null for a game file.
  void condition_periodic(const RuleGame* game) const {
    const auto need = [&](bool holds, const char* detail) {
      if (!holds) throw Violation{"periodic", no_position, detail, period_line_};
    };
    const auto* native = game ? dynamic_cast<const NativeGame*>(&game->rules) : nullptr;
    need(native && native->family != NativeGame::Family::grundy,
         "the game is no native octal or subtraction game");
    const Number count = phi_.size(), t = native->digits.empty() ? 0 : native->digits.back().first;
    for (const Position u : game->positions())
      need(game->tuples.at(u, 0) == u, "the rows are not the heaps 0, 1, 2, ...");
    need(from_ < count && period_ < count &&  // so that the bound cannot wrap
             count >= 2 * std::max<Number>(from_, 1) + 2 * period_ + t,
         "the rows are too few to prove this period");
    for (Number n = from_; n + period_ < count; ++n)
      if (phi_[n + period_] != phi_[n])
        throw Violation{"periodic", static_cast<Position>(n + period_),
                        "its element is not that of the heap " + to_string(n)};
  }

  std::vector<Element> phi_;            // by row
  std::pair<Number, Number> greatest_;  // of the rows' elements as written, and its line
  SumKind sum_ = disjunctive;
  bool misere_ = false;
  Element order_ = 0;  // 0 until the table is read
  std::vector<Element> table_;
  std::vector<std::uint8_t> is_P_;
  std::vector<Number> lines_;                       // by element
  Number period_ = 0, from_ = 0, period_line_ = 0;  // the period is 0 if none is claimed
};

}  // namespace

std::unique_ptr<Claim> monoid_claim() { return std::make_unique<Monoid>(); }

}  // namespace nimcert::checker
