// Applies the rule of labelling.hpp value by value, to the end, in O(m √m) at worst.
//
// In round k the *candidates* are the unlabelled positions with options of the values 0 to k - 1.
// The textbook counts the options that block each candidate, in every round. Here a candidate
// watches one of them, as a SAT solver watches a literal, and reads on when that stops blocking.
#include <utility>

#include "labelling.hpp"

namespace nimcert::detail {
namespace {

class Rounds {
 public:
  Rounds(Labelling& labels, const Parents& parents)
      : labels_(labels), graph_(labels.graph), parents_(parents), watch_(graph_.size()) {}

  void run(std::vector<Position> candidates) {
    std::vector<std::vector<Position>> earlier;  // by value, what was labelled before
    for (const Position u : graph_.positions()) {
      if (!labels_.has(u)) continue;
      watch_[u].blocks_from = never;
      if (earlier.size() <= labels_.number[u]) earlier.resize(labels_.number[u] + 1);
      earlier[labels_.number[u]].push_back(u);
    }
    for (; !candidates.empty(); ++k_) {
      if (k_ < earlier.size()) fresh_.swap(earlier[k_]);
      announce();
      scan_all(candidates, true);
      while (!fresh_.empty()) {
        announce();
        scan_all(woken_, false);
      }
      std::erase_if(candidates, [&](Position u) { return watch_[u].blocks_from != k_ + 1; });
      for (const Position v : watched_) watch_[v].first_watcher = nobody;
      watched_.clear();
    }
  }

 private:
  static constexpr Nimber never = ~Nimber{0};
  static constexpr Position nobody{~std::uint32_t{0}};

  struct Watch {
    Nimber blocks_from = 0;           // the first round in which this position blocks again
    Position first_watcher = nobody;  // of this position
    Position next_watcher = nobody;   // of the option that this position watches
    std::uint32_t resume = 0;         // the index of the option after that one
  };

  /// Also what keeps a candidate in the running: no label, and no option labelled k.
  [[nodiscard]] bool blocks(Position v) const { return watch_[v].blocks_from <= k_; }

  /// The parents of the positions just labelled k stop blocking, which wakes their watchers.
  /// The watchers of those positions themselves are parents, and so out of the running.
  void announce() {
    for (const Position u : fresh_) watch_[u].blocks_from = never;
    parents_.gather(fresh_, reached_);
    fresh_.clear();
    woken_.clear();
    for (std::size_t i = 0; i < reached_.size(); ++i) {
      if (i + 16 < reached_.size()) prefetch(&watch_[reached_[i + 16]]);
      Watch& watch = watch_[reached_[i]];
      if (watch.blocks_from > k_) continue;
      watch.blocks_from = k_ + 1;
      if (watch.first_watcher != nobody) woken_.push_back(watch.first_watcher);
    }
    for (std::size_t i = 0; i < woken_.size(); ++i) {
      if (i + 16 < woken_.size()) prefetch(&watch_[woken_[i + 16]]);
      if (const Position next = watch_[woken_[i]].next_watcher; next != nobody)
        woken_.push_back(next);
    }
    std::erase_if(woken_, [&](Position u) { return !blocks(u); });
  }

  void scan_all(const std::vector<Position>& list, bool from_start) {
    const auto start = [&](Position u) { return from_start ? 0 : watch_[u].resume; };
    for (std::size_t i = 0; i < list.size(); ++i) {
      if (i + 16 < list.size()) prefetch(graph_.options(list[i + 16]).data() + start(list[i + 16]));
      if (i + 8 < list.size()) {
        const auto options = graph_.options(list[i + 8]).subspan(start(list[i + 8]));
        if (!options.empty()) prefetch(&watch_[options.front()]);
      }
      if (blocks(list[i])) scan(list[i], start(list[i]));
    }
  }

  void scan(Position u, std::uint32_t from) {
    const auto options = graph_.options(u);
    for (std::uint32_t i = from; i < options.size(); ++i) {
      const Position v = options[i];
      if (!blocks(v)) continue;
      if (watch_[v].first_watcher == nobody) watched_.push_back(v);
      watch_[u].next_watcher = std::exchange(watch_[v].first_watcher, u);
      watch_[u].resume = i + 1;
      return;
    }
    labels_.label(u, k_);
    fresh_.push_back(u);
  }

  Labelling& labels_;
  const Graph& graph_;
  const Parents& parents_;
  PerPosition<Watch> watch_;
  std::vector<Position> fresh_;  // labelled k; until they are announced, they still block
  std::vector<Position> reached_;
  std::vector<Position> woken_;
  std::vector<Position> watched_;
  Nimber k_ = 0;
};

}  // namespace

void label_in_rounds(Labelling& labels, std::vector<Position> open, const Parents& parents) {
  Rounds(labels, parents).run(std::move(open));
}

}  // namespace nimcert::detail
