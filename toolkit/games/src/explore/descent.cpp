#include "descent.hpp"

#include <algorithm>

namespace nimcert::detail {

Descent::Descent(const Request& request, const std::vector<Id>* frontier)
    : request_(request),
      space_(*request.space),
      sums_(space_.has_sums()),
      restricted_(frontier != nullptr),
      cells_(space_.size()),
      is_root_(space_.size()) {
  for (const Id u : request.roots) is_root_[u] = true;
  order_.reserve(request.roots.size());
  if (frontier == nullptr) return;
  order_ = *frontier;
  for (const Id u : *frontier) cells_[u].value = open;
}

Descent::End Descent::run() {
  for (const Id root : request_.roots) {
    if (cells_[root].value == unvisited && !enter(root)) return End::limit;
    while (!path_.empty()) {
      Frame& frame = path_.back();
      const auto parts = std::span(held_).last(frame.parts);
      while (frame.visited < frame.parts && cells_[parts[frame.visited]].value <= open)
        ++frame.visited;
      if (frame.visited == frame.parts) {
        const auto own = std::span(held_).last(std::size_t{frame.parts} + frame.options);
        finish(frame.position, parts, own.first(frame.options));
        held_.resize(held_.size() - own.size());
        path_.pop_back();
      } else if (on_cycle_ = parts[frame.visited]; cells_[on_cycle_].value == entered) {
        return End::cycle;
      } else if (!enter(on_cycle_)) {
        return End::limit;
      }
    }
  }
  return End::done;
}

/// Depth first strays further than the limit allows, so trouble out there only ends the attempt.
bool Descent::enter(Id u) {
  const bool root = u < is_root_.size() && is_root_[u];
  if (!root && !restricted_) {
    const std::uint64_t bytes =
        space_.bytes() + 16 * further_ + 2 * (sizeof(Frame) * path_.size() + 4 * held_.size());
    const std::uint64_t limit =
        request_.limit.value_or(request_.box ? default_limit : ~std::uint64_t{0});
    if (further_++ >= limit || (!request_.limit && bytes > memory_limit)) return false;
  }
  try {
    if (!space_.expand(u, root, options_)) return false;
  } catch (const InputError&) {
    if (root || restricted_) throw;
    return false;
  } catch (const LimitError&) {
    if (root || restricted_) throw;
    return false;
  }
  cells_.resize(space_.size());
  std::vector<Id>& parts = options_.parts;
  const auto waits = std::ranges::find_if(parts, [&](Id v) { return cells_[v].value > open; });
  if (waits == parts.end()) {
    finish(u, parts, options_.ends);
    return true;
  }
  // Small positions first keep the path short.
  if (!sums_ && space_.less(parts.back(), parts.front())) std::ranges::reverse(parts);
  cells_[u].value = entered;
  path_.push_back({u, static_cast<std::uint32_t>(parts.size()),
                   static_cast<std::uint32_t>(options_.ends.size()), 0});
  held_.insert(held_.end(), options_.ends.begin(), options_.ends.end());
  held_.insert(held_.end(), parts.begin(), parts.end());
  return true;
}

void Descent::finish(Id u, std::span<const Id> parts, std::span<const std::uint32_t> ends) {
  const auto most = static_cast<Nimber>(sums_ ? ends.size() : parts.size());
  seen_.assign(most + 2, 0);
  std::uint16_t* const seen = seen_.data();
  Cell* const cells = cells_.data();
  Nimber all = 0;
  std::uint64_t arcs = ends.size();
  std::size_t at = 0;
  for (const std::uint32_t end : ends) {
    Nimber sum = 0;
    for (; at < end; ++at) {
      sum ^= cells[parts[at]].value;
      all |= cells[parts[at]].value;
    }
    seen[std::min(sum, most + 1)] = 1;
  }
  for (const Id v : parts.subspan(at)) {  // without sums, and so without unknown values
    seen[std::min(cells[v].value, most + 1)] = 1;
    arcs += cells[v].last_parent != u ? 1 : 0;
    cells[v].last_parent = u;
  }
  arcs_ += arcs;
  cells[u].value =
      all >= open ? open : static_cast<Nimber>(std::ranges::find(seen_, 0) - seen_.begin());
  order_.push_back(u);
}

}  // namespace nimcert::detail
