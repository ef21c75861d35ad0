// Fraenkel's γ-function. Four passes apply the rule of labelling.hpp, each to what the one before
// has left. The first three are linear, and give up when they stop paying; the last is complete.
//   sweep     in the order of the positions
//   descend   depth first, up to the first cycle
//   peel      first where the fewest options are unlabelled; for games that are nearly acyclic
//   rounds    value by value: rounds.cpp
// The first two need no reverse graph.
#include <array>

#include "labelling.hpp"
#include "nimcert/kernel/solve.hpp"

namespace nimcert {
namespace {

using detail::Labelling;

/// Repeats for as long as a quarter of the tries succeed.
void sweep(Labelling& labels) {
  for (std::size_t labelled = 1, blocked = 1; blocked > 0 && 3 * labelled >= blocked;) {
    labelled = blocked = 0;
    for (const Position u : labels.graph.positions()) {
      if (labels.has(u)) continue;
      ++(labels.try_label(u) ? labelled : blocked);
      if (blocked > 3 * labelled + 64 || !labels.may_try()) return;
    }
  }
}

constexpr std::size_t batch = 64;

/// Starts to load what a try at each of these positions will read, level by level.
void preload(const Labelling& labels, std::span<const Position> some) {
  std::array<Position, batch> last_open{};
  for (const Position u : some) detail::prefetch(labels.graph.options(u));
  for (std::size_t i = 0; i < some.size(); ++i) {
    std::uint32_t last = 0;
    for (const Position v : labels.graph.options(some[i])) {
      last = std::max(last, index_of(v) * static_cast<std::uint32_t>(!labels.has(v)));
    }
    last_open[i] = Position{last};
  }
  for (const Position v : last_open) detail::prefetch(labels.graph.options(v));
}

/// A position is tried when its last option but one is labelled, and labelled when the last is.
/// Whenever that stalls, those that failed are tried again, until that labels nothing either.
void peel(Labelling& labels, const std::vector<Position>& open, const detail::Parents& parents) {
  const Graph& graph = labels.graph;
  PerPosition<std::uint32_t> waiting(graph.size());
  std::vector<Position> near;
  for (const Position u : open) {
    const auto count =
        std::ranges::count_if(graph.options(u), [&](Position v) { return !labels.has(v); });
    waiting[u] = static_cast<std::uint32_t>(count);
    if (count <= 1) near.push_back(u);
  }
  std::vector<Position> failed;
  std::vector<Position> fresh;
  for (bool stalled = false; labels.may_try();) {
    std::erase_if(near, [&](Position u) { return labels.has(u); });
    for (std::size_t begin = 0; begin < near.size(); begin += batch) {
      const auto some = std::span(near).subspan(begin, std::min(batch, near.size() - begin));
      preload(labels, some);
      for (const Position u : some) {
        if (!labels.has(u) && labels.may_try()) (labels.try_label(u) ? fresh : failed).push_back(u);
      }
    }
    if (fresh.empty() && stalled) return;
    stalled = fresh.empty();
    parents.gather(fresh, near);
    std::size_t kept = 0;
    for (std::size_t i = 0; i < near.size(); ++i) {
      if (i + 24 < near.size()) detail::prefetch(&waiting[near[i + 24]]);
      if (--waiting[near[i]] <= 1) near[kept++] = near[i];
    }
    near.resize(kept);
    fresh.clear();
    if (stalled) near.swap(failed);
  }
}

}  // namespace

Gamma::Gamma(const Graph& graph) : graph_(graph) {
  static_assert(detail::unlabelled == no_number);
  Labelling labels(graph);
  sweep(labels);
  if (labels.remaining > 0) {
    detail::descend(
        graph, [&](Position u) { return labels.has(u); },
        [&](Position u) { labels.label(u, labels.mex(u).value); });
  }
  if (labels.remaining > 0) {
    std::vector<Position> open;
    open.reserve(labels.remaining);
    for (const Position u : graph.positions()) {
      if (!labels.has(u)) open.push_back(u);
    }
    const detail::Parents parents(graph, open);
    // A sparse game has few values, and so few rounds.
    if (graph.arc_count() > 4 * graph.size()) peel(labels, open, parents);
    if (labels.remaining > 0) detail::label_in_rounds(labels, std::move(open), parents);
  }
  number_ = std::move(labels.number);
  step_ = std::move(labels.step);
}

Value Gamma::operator[](Position u) const {
  if (const auto number = finite(u)) return Value(*number);
  // Without a branch, so that the loads overlap.
  std::vector<Nimber> finite_options(graph_.options(u).size());
  std::size_t found = 0;
  for (const Position v : graph_.options(u)) {
    finite_options[found] = number_[v];
    found += number_[v] == no_number ? 0 : 1;
  }
  finite_options.resize(found);
  return Value::infinite(std::move(finite_options));
}

}  // namespace nimcert
