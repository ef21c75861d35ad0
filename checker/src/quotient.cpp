// The kind `quotient`: the classes form a congruence, and no two can be merged. A class is read
// through its first member, a fixed number of times. Time O(m log m), for sorting options.
#include <map>
#include <numeric>

#include "rule_game.hpp"

namespace nimcert::checker {
namespace {

using Class = std::size_t;
using Members = std::vector<Position>;  // the first member of each class

int sort_of(const Game& game, Position u) {
  return !game.terminal(u) ? 2 : game.marks[u] == Mark::N ? 0 : 1;
}

// The row of classes as the cuts are undone: union-find in which a segment's root is its start.
struct Segments {
  std::vector<Class> link;

  explicit Segments(std::size_t k) : link(k) { std::iota(link.begin(), link.end(), Class{0}); }
  Class start(Class c) {
    while (link[c] != c) c = link[c] = link[link[c]];
    return c;
  }
  void join(Class boundary) { link[boundary] = boundary - 1; }
};

class Quotient : public Claim {
 public:
  Row read_row(Text& text, bool /*of_rules*/) override {
    class_.push_back(text.number("a class"));
    return {.open = false};
  }

  bool read_witness(std::string_view keyword, Text& text) override {
    if (keyword != "split") return false;
    splits_.push_back({text.number("a boundary"), text.number("a reason"), text.line()});
    return true;
  }

  void check(const Game& game) const override {
    const Members members = condition_numbering(game);
    condition_marks(game, members);
    condition_congruence(game, members);
    if (!splits_.empty()) {
      condition_split_order(members);
      undo_steps(game, members);
    } else if (members.size() > 1) {
      condition_acyclic(game);
      condition_simple(game, members);
    }
  }

  void check_rules(RuleGame& game) override {
    game.must_be_closed = true;
    check(game.graph());
  }

 private:
  struct Split {
    std::uint64_t boundary, reason, line;
  };

  // The set of part(c) for the classes c of u's options.
  template <class Part = std::identity>
  std::vector<Class> reached(const Game& game, Position u, Part part = {}) const {
    std::vector<Class> set;
    set.reserve(game.options(u).size());
    for (const Position v : game.options(u)) set.push_back(part(class_[v]));
    make_set(set);
    return set;
  }

  Members condition_numbering(const Game& game) const {
    Members members(game.size(), no_position);
    for (const Position u : game.positions())
      if (class_[u] < members.size()) members[class_[u]] = std::min(members[class_[u]], u);
    members.erase(std::ranges::find(members, no_position), members.end());
    for (const Position u : game.positions())
      if (class_[u] >= members.size())
        throw Violation{"numbering", u, "class " + std::to_string(members.size()) + " is unused"};
    return members;
  }

  void condition_marks(const Game& game, const Members& members) const {
    Members terminal(members.size(), no_position);
    for (const Position u : game.positions()) {
      if (!game.terminal(u)) continue;
      const Position v = terminal[class_[u]] = std::min(terminal[class_[u]], u);
      if (sort_of(game, u) != sort_of(game, v))
        throw Violation{"marks", u, "just one of it and " + cite(game.name(v)) + " is marked N"};
    }
  }

  void condition_congruence(const Game& game, const Members& members) const {
    Lists<Class> options;
    for (const Position u : members) options.add(reached(game, u));
    for (const Position u : game.positions())
      if (!std::ranges::equal(reached(game, u), options[class_[u]]))
        throw Violation{"congruence", u,
                        "it has the class of " + cite(game.name(members[class_[u]])) +
                            ", but their options lie in different classes"};
  }

  // By `congruence`, a cycle of classes gives endless play, and so a cycle of positions.
  void condition_acyclic(const Game& game) const {
    if (find_cycle(game, [&](Position u) { return class_[u]; }) != no_position)
      throw Violation{"acyclic", find_cycle(game, std::identity{}),
                      "it is on a cycle, so split lines are needed"};
  }

  void condition_simple(const Game& game, const Members& members) const {
    std::map<std::pair<int, std::vector<Class>>, Position> seen;
    for (const Position u : members) {
      const Position v = seen.try_emplace({sort_of(game, u), reached(game, u)}, u).first->second;
      if (v != u)
        throw Violation{"simple", u, "its class can be merged with that of " + cite(game.name(v))};
    }
  }

  void condition_split_order(const Members& members) const {
    std::vector<bool> cut(members.size());
    for (std::size_t t = 1; t <= splits_.size(); ++t) {
      const auto [b, reason, line] = splits_[t - 1];
      if (b == 0 || b >= members.size())
        throw Violation{"split-order", no_position, "there is no such boundary", line};
      if (cut[b]) throw Violation{"split-order", members[b], "the boundary is cut twice", line};
      if (reason >= t)
        throw Violation{"split-order", members[b], "the reason is not an earlier step", line};
      cut[b] = true;
    }
    for (Class b = 1; b < members.size(); ++b)
      if (!cut[b]) throw Violation{"split-order", members[b], "no line cuts its left boundary"};
  }

  // With step r undone, the segments stand as they did just before it.
  void undo_steps(const Game& game, const Members& members) const {
    std::vector<Split> by_reason = splits_;
    std::ranges::stable_sort(by_reason, {}, &Split::reason);
    Segments segments(members.size());
    for (std::size_t undone = splits_.size(); !by_reason.empty(); by_reason.pop_back()) {
      const Split& split = by_reason.back();
      for (; undone > 0 && undone >= split.reason; --undone)
        segments.join(splits_[undone - 1].boundary);
      const Position left = members[split.boundary - 1], right = members[split.boundary];
      if (split.reason > 0) condition_split_agree(game, split, left, right, segments);
      condition_split_differ(game, split, left, right, segments);
    }
  }

  void condition_split_agree(const Game& game, const Split& split, Position left, Position right,
                             Segments& segments) const {
    const auto segment = [&](Class c) { return segments.start(c); };
    if (sort_of(game, left) != sort_of(game, right) ||
        reached(game, left, segment) != reached(game, right, segment))
      throw Violation{"split-agree", right,
                      "it differs from " + cite(game.name(left)) + " before the reason's step",
                      split.line};
  }

  void condition_split_differ(const Game& game, const Split& split, Position left, Position right,
                              Segments& segments) const {
    const auto key = [&](Position u) {
      if (split.reason == 0) return sort_of(game, u);
      const Class cut = splits_[split.reason - 1].boundary, divided = segments.start(cut);
      bool in_L = false, in_R = false;
      for (const Position v : game.options(u))
        if (segments.start(class_[v]) == divided) (class_[v] < cut ? in_L : in_R) = true;
      return int{in_R} - int{in_L};
    };
    if (key(left) >= key(right))
      throw Violation{"split-differ", right,
                      cite(game.name(left)) + " has no lower " + (split.reason ? "side" : "sort"),
                      split.line};
  }

  std::vector<std::uint64_t> class_;
  std::vector<Split> splits_;
};

}  // namespace

std::unique_ptr<Claim> quotient_claim() { return std::make_unique<Quotient>(); }

}  // namespace nimcert::checker
