// The kind `quotient` of SPECIFICATION.md: the classes form a congruence, and no two can be merged.
// A class is read through its first member, a fixed number of times. Time O(m log m) for m arcs.
#include <map>

#include "../containers/segments.hpp"
#include "../containers/sorted.hpp"
#include "../games/cycles.hpp"
#include "factories.hpp"

namespace nimcert::checker {
namespace {

using Class = std::uint32_t;
using Classes = std::vector<Class>;

struct Partition {
  Classes class_of;             // by position
  std::vector<Position> first;  // by class: its first member

  Class size() const { return narrow<Class>(first.size()); }
};

// The line `split boundary reason`.
struct Split {
  Number boundary;
  Number reason;
  Number line;
};

int sort_of(const Game& game, Position u) {
  if (!game.terminal(u)) return 2;
  return game.marks[u] == Mark::N ? 0 : 1;
}

// The set of part_of(v) for the options v of u.
Classes parts_of_options(const Game& game, Position u, auto part_of) {
  Classes set;
  set.reserve(game.options(u).size());
  for (const Position v : game.options(u)) set.push_back(part_of(v));
  make_set(set);
  return set;
}

Classes classes_of_options(const Game& game, const Partition& partition, Position u) {
  return parts_of_options(game, u, [&](Position v) { return partition.class_of[v]; });
}

// The classes in use are 0 to k - 1, for some k.
Partition condition_numbering(const Game& game, const Numbers& written) {
  Partition partition{{}, std::vector<Position>(game.size(), no_position)};
  std::vector<Position>& first = partition.first;
  for (const Position u : game.positions()) {
    if (written[u] >= game.size()) continue;
    const auto c = narrow<Class>(written[u]);
    first[c] = std::min(first[c], u);
  }
  const auto first_unused = std::find(first.begin(), first.end(), no_position);
  first.erase(first_unused, first.end());
  for (const Position u : game.positions()) {
    if (written[u] >= partition.size())
      throw Violation{"numbering", u, "class " + std::to_string(partition.size()) + " is unused"};
    partition.class_of.push_back(narrow<Class>(written[u]));
  }
  return partition;
}

// No class holds both a terminal marked N and another terminal.
void condition_marks(const Game& game, const Partition& partition) {
  std::vector<Position> first_terminal(partition.size(), no_position);
  for (const Position u : game.positions()) {
    if (!game.terminal(u)) continue;
    Position& first = first_terminal[partition.class_of[u]];
    if (first == no_position) first = u;
    if (sort_of(game, u) != sort_of(game, first))
      throw Violation{"marks", u, "just one of it and " + cite(game.name(first)) + " is marked N"};
  }
}

// Two positions of one class have options in the same classes.
void condition_congruence(const Game& game, const Partition& partition) {
  Lists<Class> of_first;
  for (const Position u : partition.first) of_first.add(classes_of_options(game, partition, u));
  for (const Position u : game.positions()) {
    const Class c = partition.class_of[u];
    if (!std::ranges::equal(classes_of_options(game, partition, u), of_first[c]))
      throw Violation{"congruence", u,
                      "it has the class of " + cite(game.name(partition.first[c])) +
                          ", but their options lie in different classes"};
  }
}

// The quotient has no cycle and no loop. By `congruence`, a cycle of classes gives endless play in
// the game, so the quotient has one exactly when the game has.
void condition_acyclic(const Game& game) {
  const Position u = find_cycle(game);
  if (u != no_position)
    throw Violation{"acyclic", u, "it is on a cycle, so split lines are needed"};
}

// No two classes have the same options and the same sort.
void condition_simple(const Game& game, const Partition& partition) {
  std::map<std::pair<int, Classes>, Position> seen;
  for (const Position u : partition.first) {
    std::pair key{sort_of(game, u), classes_of_options(game, partition, u)};
    const auto [entry, is_new] = seen.insert({std::move(key), u});
    if (!is_new)
      throw Violation{"simple", u,
                      "its class can be merged with that of " + cite(game.name(entry->second))};
  }
}

// The lines name each boundary 1 to k - 1 exactly once, and the reason of step t is less than t.
void condition_split_order(const Partition& partition, const std::vector<Split>& splits) {
  std::vector<bool> cut(partition.size());
  for (std::size_t t = 1; t <= splits.size(); ++t) {
    const Split& split = splits[t - 1];
    if (split.boundary == 0 || split.boundary >= partition.size())
      throw Violation{"split-order", no_position, "there is no such boundary", split.line};
    const auto b = narrow<Class>(split.boundary);
    const Position right = partition.first[b];
    if (cut[b]) throw Violation{"split-order", right, "the boundary is cut twice", split.line};
    if (split.reason >= t)
      throw Violation{"split-order", right, "the reason is not an earlier step", split.line};
    cut[b] = true;
  }
  for (Class b = 1; b < partition.size(); ++b)
    if (!cut[b])
      throw Violation{"split-order", partition.first[b], "no line cuts its left boundary"};
}

// The steps of the split lines, undone from last to first. `split-order` is known to hold.
class Steps {
 public:
  Steps(const Game& game, const Partition& partition, const std::vector<Split>& splits)
      : game_(game),
        partition_(partition),
        splits_(splits),
        standing_(splits.size()),
        segments_(partition.size()) {}

  // Afterwards the segments stand as they did just before step r.
  void undo_down_to(Number r) {
    while (standing_ > 0 && standing_ >= r) {
      segments_.join(boundary_of(standing_));
      --standing_;
    }
  }

  // The first members of the classes b - 1 and b.
  Position left_of(const Split& split) const { return member(split.boundary - 1); }
  Position right_of(const Split& split) const { return member(split.boundary); }

  Classes segments_of_options(Position u) {
    return parts_of_options(game_, u, [&](Position v) { return segment_of(v); });
  }

  // The side of u's class at step r, which is the last that was undone.
  int side(Position u, Number r) {
    const Class cut = boundary_of(r);
    const Class divided = segments_.start(cut);
    const auto in_L = [&](Position v) {
      return segment_of(v) == divided && partition_.class_of[v] < cut;
    };
    const auto in_R = [&](Position v) {
      return segment_of(v) == divided && partition_.class_of[v] >= cut;
    };
    return (game_.any_option(u, in_R) ? 1 : 0) - (game_.any_option(u, in_L) ? 1 : 0);
  }

 private:
  Position member(Number c) const { return partition_.first[narrow<Class>(c)]; }
  Class segment_of(Position v) { return segments_.start(partition_.class_of[v]); }
  Class boundary_of(Number step) const {
    return narrow<Class>(splits_[narrow<std::size_t>(step - 1)].boundary);
  }

  const Game& game_;
  const Partition& partition_;
  const std::vector<Split>& splits_;
  Number standing_;  // the steps from 1 to this are not undone
  Segments segments_;
};

// For `split b r` with r >= 1, the classes b - 1 and b have the same sort, and have options in the
// same segments as these stand just before step r.
void condition_split_agree(const Game& game, Steps& steps, const Split& split) {
  if (split.reason == 0) return;
  const Position left = steps.left_of(split);
  const Position right = steps.right_of(split);
  if (sort_of(game, left) != sort_of(game, right) ||
      steps.segments_of_options(left) != steps.segments_of_options(right))
    throw Violation{"split-agree", right,
                    "it differs from " + cite(game.name(left)) + " before the reason's step",
                    split.line};
}

// For `split b 0`, class b - 1 has a lower sort than class b. For `split b r` with r >= 1, it has a
// lower side at step r.
void condition_split_differ(const Game& game, Steps& steps, const Split& split) {
  const Position left = steps.left_of(split);
  const Position right = steps.right_of(split);
  const bool by_sort = split.reason == 0;
  const auto key = [&](Position u) {
    return by_sort ? sort_of(game, u) : steps.side(u, split.reason);
  };
  if (key(left) >= key(right))
    throw Violation{"split-differ", right,
                    cite(game.name(left)) + " has no lower " + (by_sort ? "sort" : "side"),
                    split.line};
}

// Takes the lines in descending order of their reasons, so that each step is undone once.
void check_splits(const Game& game, const Partition& partition, const std::vector<Split>& splits) {
  condition_split_order(partition, splits);
  std::vector<Split> by_reason(splits.rbegin(), splits.rend());
  std::stable_sort(by_reason.begin(), by_reason.end(),
                   [](const Split& a, const Split& b) { return a.reason > b.reason; });
  Steps steps(game, partition, splits);
  for (const Split& split : by_reason) {
    steps.undo_down_to(split.reason);
    condition_split_agree(game, steps, split);
    condition_split_differ(game, steps, split);
  }
}

class QuotientClaim : public RuleClaim {
 public:
  void read_row(Text& text) override { written_.push_back(text.number("a class")); }

  bool read_witness(std::string_view keyword, Text& text) override {
    if (keyword != "split") return false;
    const Number boundary = text.number("a boundary");
    const Number reason = text.number("a reason");
    splits_.push_back({boundary, reason, text.line()});
    return true;
  }

  void check(const Game& game) override {
    const Partition partition = condition_numbering(game, written_);
    condition_marks(game, partition);
    condition_congruence(game, partition);
    if (!splits_.empty()) {
      check_splits(game, partition, splits_);
    } else if (partition.size() > 1) {
      condition_acyclic(game);
      condition_simple(game, partition);
    }
  }

  void check_rules(RuleGame& game, Unexplored /*unexplored*/) override {
    condition_sums(game);
    Game graph = game.graph();
    condition_closed(graph, game.unexplored());
    graph.marks.pop_back();  // which drops the unexplored position: by `closed`, no arc leads there
    check(graph);
  }

 private:
  Numbers written_;  // the classes, by row
  std::vector<Split> splits_;
};

}  // namespace

std::unique_ptr<RuleClaim> quotient_claim() { return std::make_unique<QuotientClaim>(); }

}  // namespace nimcert::checker
