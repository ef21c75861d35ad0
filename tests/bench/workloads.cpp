#include "workloads.hpp"

#include <algorithm>
#include <fstream>
#include <numeric>
#include <stdexcept>

namespace yardstick {
namespace {

struct Random {  // splitmix64
  std::uint64_t state;
  Id below(Id bound) {
    std::uint64_t z = state += 0x9e3779b97f4a7c15;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return static_cast<Id>((z ^ (z >> 31)) % bound);
  }
};

// Adds upward arcs that the opponent can undo. They make cycles and change no value, so the
// answer is known beforehand: the Grundy values of the acyclic game.
void plant_cycles(Lists& game, Random& random) {
  const auto n = static_cast<Id>(game.size());
  Ids value(n), seen(n + 1, infinite);
  for (Id u = 0; u < n; ++u) {
    for (Id v : game[u]) seen[value[v]] = u;
    while (seen[value[u]] == u) ++value[u];
  }
  for (Id u = 0; u < n; ++u) {
    const auto undoes = [&](Id w) { return w < u && value[w] == value[u]; };
    for (int attempt = 0; attempt < 4; ++attempt) {
      const Id v = u + random.below(n - u);
      if (value[v] > value[u] && std::ranges::any_of(game[v], undoes)) {
        game[u].push_back(v);
        break;
      }
    }
  }
}

Lists generate(const std::string& family, Id size, Random& random) {
  Lists game(family == "wythoff" ? size * size : size);
  for (Id u = 0; u < game.size(); ++u) {
    Ids& options = game[u];
    if (family == "dag" || family == "planted") {
      for (int i = 0; u > 0 && i < 10; ++i) options.push_back(random.below(u));
    } else if (family == "drawn") {
      for (Id i = random.below(20) ? 1 + random.below(4) : 0; i > 0; --i)
        options.push_back(random.below(size));
    } else if (family == "wythoff") {
      const Id a = u / size, b = u % size;
      for (Id k = 1; k <= a; ++k) options.push_back(u - k * size);
      for (Id k = 1; k <= b; ++k) options.push_back(u - k);
      for (Id k = 1; k <= std::min(a, b); ++k) options.push_back(u - k * size - k);
    } else if (family == "ladder") {  // two Nim heaps, the second of size one
      for (Id v = u % 2; v < u; v += 2) options.push_back(v);
      if (u % 2) options.push_back(u - 1);
    } else if (family == "path") {
      if (u > 0) options.push_back(u - 1);
      if (u % 2 && u + 1 < size) options.push_back(u + 1);
    } else {
      throw std::invalid_argument("families: dag planted drawn wythoff ladder path");
    }
    std::ranges::sort(options);
    options.erase(std::unique(options.begin(), options.end()), options.end());
  }
  if (family == "planted" || family == "wythoff" || family == "ladder") plant_cycles(game, random);
  return game;
}

}  // namespace

Workload workload(const std::string& family, Id size, bool shuffled) {
  Random random{1};
  const Lists game = generate(family, size, random);
  Workload result{{}, Ids(game.size())};
  Ids& order = result.number;
  std::iota(order.begin(), order.end(), 0);
  for (auto i = static_cast<Id>(order.size()); shuffled && i > 1; --i)
    std::swap(order[i - 1], order[random.below(i)]);
  Ids place(game.size());
  for (Id i = 0; i < game.size(); ++i) place[order[i]] = i;
  for (const Id u : order) {
    for (const Id v : game[u]) result.graph.heads.push_back(place[v]);
    result.graph.first.push_back(result.graph.heads.size());
  }
  return result;
}

void write(const std::string& path, const Workload& game, const std::string& prefix) {
  std::ofstream out(path);
  for (Id u = 0; u < game.graph.size(); ++u) {
    out << prefix << game.number[u] << ':';
    for (const Id v : game.graph[u]) out << ' ' << prefix << game.number[v];
    out << '\n';
  }
}

}  // namespace yardstick
