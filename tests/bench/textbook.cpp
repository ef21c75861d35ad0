#include "textbook.hpp"

#include <numeric>

namespace yardstick {
namespace {

Graph reversed(const Graph& graph) {
  Graph result{std::vector<std::size_t>(graph.size() + 2), Ids(graph.heads.size())};
  for (Id v : graph.heads) ++result.first[v + 2];
  std::partial_sum(result.first.begin(), result.first.end(), result.first.begin());
  for (Id u = 0; u < graph.size(); ++u)
    for (Id v : graph[u]) result.heads[result.first[v + 1]++] = u;
  result.first.pop_back();
  return result;
}

}  // namespace

Ids textbook(const Graph& options) {
  const Graph parents = reversed(options);
  const Id n = options.size();
  Ids value(n, infinite), blockers(n);
  std::vector<char> candidate(n, true);
  for (Id k = 0;; ++k) {
    Ids queue;
    for (Id u = 0; u < n; ++u) {
      if (!candidate[u]) continue;
      blockers[u] = 0;
      for (Id v : options[u]) blockers[u] += value[v] == infinite;
      if (blockers[u] == 0) queue.push_back(u);
    }
    if (queue.empty()) return value;
    std::vector<char> reaches_k(n, false);
    for (std::size_t i = 0; i < queue.size(); ++i) {
      value[queue[i]] = k;
      candidate[queue[i]] = false;
      for (Id v : parents[queue[i]]) {
        if (value[v] != infinite || reaches_k[v]) continue;
        reaches_k[v] = true;
        for (Id u : parents[v])
          if (candidate[u] && --blockers[u] == 0 && !reaches_k[u]) queue.push_back(u);
      }
    }
    for (Id u = 0; u < n; ++u) candidate[u] = static_cast<char>(candidate[u] & reaches_k[u]);
  }
}

Id floor_pass(const Graph& options, const Ids& value) {
  Id sum = 0;
  for (Id u = 0; u < options.size(); ++u)
    for (Id v : options[u]) sum += value[v];
  return sum;
}

}  // namespace yardstick
