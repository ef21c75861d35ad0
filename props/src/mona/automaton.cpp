// The text is what `mona -xw` prints. Each state has a decision diagram, which asks for digits and
// ends in the next state. The least solution is a cheapest path, found place by place: one pass
// over the diagrams for each of the places that 64 bits allow.
#include "mona/automaton.hpp"

#include <algorithm>
#include <sstream>

namespace nimcert::props::mona {
namespace {

struct Automaton {
  /// Without a track it is a leaf, and `low` is a state.
  struct Decision {
    std::optional<std::size_t> track;
    std::size_t low;
    std::size_t high;
  };
  std::size_t start = 0;
  std::vector<bool> accepts{};
  std::vector<std::size_t> diagram{};  ///< of each state
  std::vector<Decision> decisions{};
};

/// Track 2i has the sign of unknown i, and track 2i + 1 has its digits.
class ExportReader {
 public:
  explicit ExportReader(const std::string& text) : words_(text) {}

  Automaton read(std::size_t unknowns) {
    const std::size_t tracks = 2 * unknowns;
    expect("MONA DFA number of variables: " + std::to_string(tracks) + " variables:");
    for (std::size_t i = 0; i < unknowns; ++i)
      expect('u' + std::to_string(i) + " U" + std::to_string(i));
    expect("orders:");
    for (std::size_t i = 0; i < unknowns; ++i) expect("0 2");
    expect("states:");
    const std::size_t states = index_below(INT32_MAX);
    expect("initial:");
    Automaton automaton{.start = index_below(states)};
    expect("bdd nodes:");
    const std::size_t nodes = index_below(INT32_MAX);
    expect("final:");
    for (std::size_t state = 0; state < states; ++state) {
      // 0 is "do not care", which is right only before the signs have been read.
      const std::int64_t status = number_in(-1, 1);
      require(status != 0 || state == automaton.start);
      automaton.accepts.push_back(status == 1);
      is_start_vague_ = is_start_vague_ || status == 0;
    }
    expect("behaviour:");
    while (automaton.diagram.size() < states) automaton.diagram.push_back(index_below(nodes));
    expect("bdd:");
    while (automaton.decisions.size() < nodes)
      automaton.decisions.push_back(decision(automaton, tracks, nodes));
    expect("end");
    require((words_ >> std::ws).eof());
    require_order(automaton);
    return automaton;
  }

 private:
  static void require(bool holds) {
    if (!holds) throw smt::Undecided("MONA's answer is not the automaton that was asked for");
  }

  void expect(const std::string& text) {
    std::istringstream expected(text);
    for (std::string word; expected >> word;) {
      std::string found;
      require(words_ >> found && found == word);
    }
  }

  std::int64_t number_in(std::int64_t least, std::int64_t most) {
    std::int64_t value = 0;
    require(words_ >> value && least <= value && value <= most);
    return value;
  }

  std::size_t index_below(std::size_t count) {
    return static_cast<std::size_t>(number_in(0, static_cast<std::int64_t>(count) - 1));
  }

  Automaton::Decision decision(const Automaton& automaton, std::size_t tracks, std::size_t nodes) {
    const std::int64_t track = number_in(-1, static_cast<std::int64_t>(tracks) - 1);
    if (track >= 0) return {track, index_below(nodes), index_below(nodes)};
    const std::size_t state = index_below(automaton.accepts.size());
    require(state != automaton.start || !is_start_vague_);
    return {std::nullopt, state, index_below(1)};
  }

  /// So no diagram has a cycle, or asks for a track twice.
  static void require_order(const Automaton& automaton) {
    for (const auto& [track, low, high] : automaton.decisions) {
      if (!track) continue;
      for (const std::size_t next : {low, high})
        require(automaton.decisions[next].track.value_or(SIZE_MAX) > *track);
    }
  }

  std::istringstream words_;
  bool is_start_vague_ = false;
};

bool accepts_a_word(const Automaton& automaton) {
  std::vector<bool> is_seen(automaton.decisions.size());
  std::vector<std::size_t> pending{automaton.diagram[automaton.start]};
  while (!pending.empty()) {
    const std::size_t node = pending.back();
    pending.pop_back();
    if (is_seen[node]) continue;
    is_seen[node] = true;
    const auto& [track, low, high] = automaton.decisions[node];
    if (!track && automaton.accepts[low]) return true;
    pending.push_back(track ? low : automaton.diagram[low]);
    if (track) pending.push_back(high);
  }
  return false;
}

struct Path {
  long double cost = 0;
  std::vector<std::int64_t> values;
};
using Paths = std::map<std::size_t, Path>;  // the cheapest to each state

template <class Key>
void keep_cheaper(std::map<Key, Path>& paths, const Key& key, const Path& path) {
  const auto [entry, is_new] = paths.try_emplace(key, path);
  if (!is_new && path.cost < entry->second.cost) entry->second = path;
}

/// After one more letter: the digits of this weight, or without one, the signs.
Paths extended(const Automaton& automaton, const Paths& paths, std::optional<std::int64_t> weight) {
  std::map<std::pair<std::size_t, std::size_t>, Path> pending;  // by track, and node
  Paths arrived;
  const auto go_to = [&](std::size_t node, const Path& path) {
    const Automaton::Decision& decision = automaton.decisions[node];
    if (decision.track) return keep_cheaper(pending, {*decision.track, node}, path);
    keep_cheaper(arrived, decision.low, path);
  };
  for (const auto& [state, path] : paths) go_to(automaton.diagram[state], path);
  while (!pending.empty()) {
    auto entry = pending.extract(pending.begin());
    const auto [track, node] = entry.key();
    Path& path = entry.mapped();
    go_to(automaton.decisions[node].low, path);
    if (weight.has_value() != (track % 2 == 1)) continue;
    std::int64_t& value = path.values[track / 2];
    const std::int64_t size = weight.value_or(1);
    path.cost += static_cast<long double>(size);
    if (!__builtin_add_overflow(value, weight && value >= 0 ? size : -size, &value))
      go_to(automaton.decisions[node].high, path);
  }
  return arrived;
}

}  // namespace

std::optional<logic::Solution> least_solution(const std::string& exported, std::size_t unknowns,
                                              Numeration numeration) {
  const Automaton automaton = ExportReader(exported).read(unknowns);
  if (!accepts_a_word(automaton)) return std::nullopt;
  std::optional<Path> best;
  Paths paths{{automaton.start, {0, std::vector<std::int64_t>(unknowns)}}};
  const auto read_on = [&](std::optional<std::int64_t> weight) {
    paths = extended(automaton, paths, weight);
    for (const auto& [state, path] : paths) {
      if (automaton.accepts[state] && (!best || path.cost < best->cost)) best = path;
    }
  };
  read_on(std::nullopt);
  for (const std::int64_t weight : weights(numeration)) {
    if (best && best->cost <= static_cast<long double>(weight)) break;
    read_on(weight);
  }
  if (!best) return logic::Solution(unknowns);
  return logic::Solution(best->values.begin(), best->values.end());
}

}  // namespace nimcert::props::mona
