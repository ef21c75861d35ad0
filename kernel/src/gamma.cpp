// Fraenkel's γ-function (Fraenkel and Rahat, Infinite cyclic impartial games, Definition 2).
//
// One rule does all the work. Let m be the mex of u's labelled options. An unlabelled option
// *blocks* u unless it has an option labelled m. If nothing blocks u, label it m. The rule may be
// applied in any order: the order is a counter, and what it never reaches is infinite.
//
// Three passes apply it, each to what the one before has left:
//   sweep     in the order of the positions, for as long as that pays; linear
//   descend   depth first, up to the first cycle; linear
//   rounds    value by value, to the end; O(m √m) at worst, near linear on every game measured
// Only the last needs the reverse graph.
#include <algorithm>
#include <bit>

#include "nimcert/kernel/solve.hpp"
#include "traversal.hpp"

namespace nimcert {
namespace {

constexpr Nimber unlabelled = ~Nimber{0};

/// The labels so far. Terminals have theirs from the start.
struct Labelling {
  explicit Labelling(const Graph& game)
      : graph(game), number(game.size(), unlabelled), step(game.size()), remaining(game.size()) {
    for (const Position u : graph.positions()) {
      if (graph.is_terminal(u)) label(u, 0);
    }
  }

  void label(Position u, Nimber value) {
    number[u] = value;
    step[u] = static_cast<std::uint32_t>(graph.size() - remaining--);
  }

  struct Mex {
    Nimber value;
    bool all_labelled;
  };

  Mex mex(Position u) {
    const auto options = graph.options(u);
    Nimber all = 0;  // no label is large enough to fill every bit
    if (options.size() < 63) {
      std::uint64_t present = 0;
      for (const Position v : options) {
        all |= number[v];
        present |= std::uint64_t{1} << std::min(number[v], Nimber{63});
      }
      return {static_cast<Nimber>(std::countr_one(present)), all != unlabelled};
    }
    const auto most = static_cast<Nimber>(options.size());
    seen.assign(most + 2, 0);
    for (const Position v : options) {
      all |= number[v];
      seen[std::min(number[v], most + 1)] = 1;
    }
    return {static_cast<Nimber>(std::ranges::find(seen, 0) - seen.begin()), all != unlabelled};
  }

  const Graph& graph;
  PerPosition<Nimber> number;
  PerPosition<std::uint32_t> step;
  std::size_t remaining;
  std::vector<std::uint16_t> seen;  // not a char type, whose stores could alias the tables
};

/// True if the rule applies nowhere afterwards: no position was labelled after one was blocked.
bool sweep(Labelling& labels) {
  const Graph& graph = labels.graph;
  std::size_t budget = 4 * graph.arc_count();  // for reading the options of options
  std::size_t blocked = 0;
  bool final = true;
  for (const Position u : graph.positions()) {
    if (labels.number[u] != unlabelled) continue;
    const auto mex = labels.mex(u);
    const auto blocks = [&](Position v) {
      if (labels.number[v] != unlabelled) return false;
      const auto replies = graph.options(v);
      if (replies.size() > budget) {
        final = false;
        return true;
      }
      budget -= replies.size();
      return std::ranges::none_of(replies,
                                  [&](Position w) { return labels.number[w] == mex.value; });
    };
    if (mex.all_labelled || std::ranges::none_of(graph.options(u), blocks)) {
      labels.label(u, mex.value);
      final = final && blocked == 0;
    } else if (++blocked > index_of(u) / 2 && !final) {
      break;
    }
  }
  return final;
}

/// In round k the *candidates* are the unlabelled positions with options of the values 0 to k - 1.
/// Each watches one option that blocks it, as a SAT solver watches a literal, and reads on from
/// there when that option stops blocking.
class Rounds {
 public:
  explicit Rounds(Labelling& labels)
      : labels_(labels),
        graph_(labels.graph),
        candidates_(unlabelled_positions(labels)),
        parents_(graph_, candidates_),
        blocks_from_(graph_.size()),
        watch_(graph_.size()) {}

  void run() {
    std::vector<std::vector<Position>> earlier;  // by value, what the other passes labelled
    for (const Position u : graph_.positions()) {
      const Nimber value = labels_.number[u];
      if (value == unlabelled) continue;
      blocks_from_[u] = never;
      if (earlier.size() <= value) earlier.resize(value + 1);
      earlier[value].push_back(u);
    }
    for (; !candidates_.empty(); ++k_) {
      if (k_ < earlier.size()) fresh_.swap(earlier[k_]);
      announce();
      for (const Position u : candidates_) {
        if (blocks(u)) scan(u, watch_[u].labelled_prefix);
      }
      while (!fresh_.empty()) {
        announce();
        wake();
      }
      std::erase_if(candidates_, [&](Position u) { return blocks_from_[u] != k_ + 1; });
      for (const Position v : watched_) watch_[v].first_watcher = nobody;
      watched_.clear();
    }
  }

 private:
  static constexpr Nimber never = ~Nimber{0};
  static constexpr Position nobody{~std::uint32_t{0}};

  struct Watch {
    Position first_watcher = nobody;    // of this position
    Position next_watcher = nobody;     // of the option that this position watches
    std::uint32_t resume = 0;           // the index of the option after that one
    std::uint32_t labelled_prefix = 0;  // so many options need never be read again
  };

  static std::vector<Position> unlabelled_positions(const Labelling& labels) {
    std::vector<Position> result;
    result.reserve(labels.remaining);
    for (const Position u : labels.graph.positions()) {
      if (labels.number[u] == unlabelled) result.push_back(u);
    }
    return result;
  }

  /// Also what keeps a candidate in the running: no label, and no option labelled k.
  [[nodiscard]] bool blocks(Position v) const { return blocks_from_[v] <= k_; }

  /// Tells the parents of the positions just labelled k, which then stop blocking.
  void announce() {
    for (std::size_t i = 0; i < fresh_.size(); ++i) {
      parents_.look_ahead(fresh_, i);
      for (const Position v : parents_[fresh_[i]]) {
        if (!blocks(v)) continue;
        blocks_from_[v] = k_ + 1;
        if (!watched_.empty()) released_.push_back(v);
      }
    }
    fresh_.clear();
  }

  /// A position that is labelled k needs no waking of its own: its watchers are its parents.
  void wake() {
    for (const Position v : released_) {
      for (Position u = watch_[v].first_watcher; u != nobody;) {
        const Position next = watch_[u].next_watcher;
        if (blocks(u)) scan(u, watch_[u].resume);
        u = next;
      }
    }
    released_.clear();
  }

  void scan(Position u, std::uint32_t from) {
    const auto options = graph_.options(u);
    Watch& own = watch_[u];
    for (std::uint32_t i = from; i < options.size(); ++i) {
      const Position v = options[i];
      // An option labelled k may not have been announced yet; it disqualifies u.
      if (blocks_from_[v] == never && labels_.number[v] == k_) return;
      if (blocks(v)) {
        if (watch_[v].first_watcher == nobody) watched_.push_back(v);
        own.next_watcher = std::exchange(watch_[v].first_watcher, u);
        own.resume = i + 1;
        return;
      }
      if (i == own.labelled_prefix && blocks_from_[v] == never) ++own.labelled_prefix;
    }
    labels_.label(u, k_);
    blocks_from_[u] = never;
    fresh_.push_back(u);
  }

  Labelling& labels_;
  const Graph& graph_;
  std::vector<Position> candidates_;
  detail::Parents parents_;
  PerPosition<Nimber> blocks_from_;  // the first round in which the position blocks again
  PerPosition<Watch> watch_;
  std::vector<Position> fresh_;
  std::vector<Position> released_;
  std::vector<Position> watched_;
  Nimber k_ = 0;
};

}  // namespace

Gamma::Gamma(const Graph& graph) : graph_(graph) {
  static_assert(unlabelled == no_number);
  Labelling labels(graph);
  if (!sweep(labels)) {
    detail::descend(
        graph, [&](Position u) { return labels.number[u] != unlabelled; },
        [&](Position u) { labels.label(u, labels.mex(u).value); });
    if (labels.remaining > 0) Rounds(labels).run();
  }
  number_ = std::move(labels.number);
  step_ = std::move(labels.step);
}

Value Gamma::operator[](Position u) const {
  if (const auto number = finite(u)) return Value(*number);
  std::vector<Nimber> finite_options;
  for (const Position v : graph_.options(u)) {
    if (const auto number = finite(v)) finite_options.push_back(*number);
  }
  return Value::infinite(std::move(finite_options));
}

}  // namespace nimcert
