// Feeds the search with the positions of a graph, of rules, or of a heap game.
#include <numeric>

#include "data.hpp"
#include "nimcert/support/text.hpp"
#include "search.hpp"

namespace nimcert {
namespace {

using detail::Id;
using detail::MonoidData;

constexpr std::size_t max_monoid_positions = 1'000'000;
constexpr std::size_t max_parts = std::size_t{1} << 28;
constexpr std::uint64_t default_heaps = 2000;

void require_valid(const MonoidOptions& options, bool has_sums) {
  if (options.play == Play::mixed)
    throw InputError("a sum has no outcome in mixed play",
                     {"choose {} or {}", {{"play", "normal"}, {"play", "misere"}}});
  if (options.limit < 1 || options.limit > max_monoid_order)
    throw InputError("the limit of a monoid's order is from 1 to " +
                     std::to_string(max_monoid_order));
  if (has_sums && options.sum != SumKind::disjunctive)
    throw InputError("options of this game are sums, so only the disjunctive sum applies");
}

void require_small(std::size_t positions, std::size_t parts) {
  if (positions > max_monoid_positions || parts > max_parts)
    throw LimitError("a monoid takes at most a million positions and 2^28 moves");
}

MonoidData data_of(const bouton::Search& search, const MonoidOptions& options) {
  MonoidData data{options, search.problem().budget, search.monoid()};
  data.values.resize(data.hidden());
  for (std::size_t x = data.hidden(); x < data.table.order(); ++x)
    data.values.push_back(search.problem().values.number(data.table.labels[x]));
  return data;
}

/// A packed position is its index.
class GraphRuleset final : public detail::Ruleset {
 public:
  explicit GraphRuleset(const Game& game) : game_(game) {}
  [[nodiscard]] std::size_t width() const override { return 1; }
  [[nodiscard]] bool has_sums() const override { return false; }
  [[nodiscard]] std::string name(detail::Packed position) const override {
    return std::string(game_.names[unpacked(position)]);
  }
  detail::Mark options(detail::Packed position, detail::OptionSink& sink) override {
    for (const Position v : game_.graph.options(unpacked(position))) {
      const std::int64_t word = index_of(v);
      if (!sink.option({&word, 1})) break;
    }
    return detail::Mark::none;
  }

 private:
  static Position unpacked(detail::Packed position) { return static_cast<Position>(position[0]); }

  const Game& game_;
};

/// What can be reached from the roots, options first, and renumbered in that order.
struct Sorted {
  std::vector<Id> ids;
  std::vector<detail::Options> options;
};

Sorted options_first(detail::Space& space, const std::vector<Id>& roots) {
  constexpr Id unseen = ~Id{0};
  constexpr Id open = unseen - 1;
  struct Frame {
    Id id;
    detail::Options options{};
    std::size_t next = 0;
  };
  require_small(roots.size(), 0);
  Sorted sorted;
  std::vector<Id> number(space.size(), unseen);
  std::vector<Frame> path;
  std::size_t parts = 0;
  const auto enter = [&](Id u) {
    detail::Options& options = path.emplace_back(Frame{u}).options;
    number[u] = open;
    space.expand(u, true, options);
    if (options.ends.empty()) {
      options.ends.resize(options.parts.size());
      std::iota(options.ends.begin(), options.ends.end(), 1);
    }
    number.resize(space.size(), unseen);
    require_small(sorted.ids.size() + path.size(), parts += options.parts.size());
  };
  for (const Id root : roots) {
    if (number[root] == unseen) enter(root);
    while (!path.empty()) {
      Frame& top = path.back();
      if (top.next == top.options.parts.size()) {
        number[top.id] = static_cast<Id>(sorted.ids.size());
        sorted.ids.push_back(top.id);
        sorted.options.push_back(std::move(top.options));
        path.pop_back();
      } else if (Id& part = top.options.parts[top.next]; number[part] == open) {
        throw InputError("a monoid needs a game without cycles, and play can return to " +
                         text::printable(space.name(part)));
      } else if (number[part] == unseen) {
        enter(part);
      } else {
        part = number[part];
        ++top.next;
      }
    }
  }
  return sorted;
}

/// If the search stopped, the settled positions may still be a smaller box of one coordinate.
std::optional<detail::Preamble> preamble_of(const detail::Request& request, const MonoidData& data,
                                            const Sorted& sorted) {
  if (request.is_family) return std::nullopt;
  if (data.complete || !request.preamble) return request.preamble;
  const std::size_t settled = data.table.phi.size();
  if (!request.box || settled == 0 || settled > request.roots.size() ||
      data.name(0).find(',') != std::string::npos ||
      !std::equal(sorted.ids.data(), sorted.ids.data() + settled, request.roots.data())) {
    return std::nullopt;
  }
  detail::Preamble preamble = *request.preamble;
  preamble.scope = {"upto " + data.name(settled - 1)};
  return preamble;
}

/// The least period that these heaps prove, by the bound of Guy and Smith.
std::optional<Period> proved_period(const HeapGame& game, const std::vector<bouton::Element>& phi,
                                    const Budget& budget) {
  if (game.family() == HeapGame::Family::grundy) return std::nullopt;
  const std::size_t last_take = game.digits().empty() ? 0 : game.digits().back().take;
  for (std::size_t period = 1; 2 + 2 * period + last_take <= phi.size(); ++period) {
    std::size_t from = phi.size() - period;
    while (from > 0 && phi[from - 1] == phi[from - 1 + period]) --from;
    budget.spend(1 + phi.size() - period - from);
    if (2 * from + 2 * period + last_take <= phi.size()) return Period{from, period};
  }
  return std::nullopt;
}

}  // namespace

detail::Options detail::heap_options(const HeapGame& game, std::uint64_t heap,
                                     std::uint64_t max_smaller) {
  Options options;
  const auto add = [&](std::initializer_list<std::uint64_t> parts) {
    for (const std::uint64_t part : parts) options.parts.push_back(static_cast<Id>(part));
    options.ends.push_back(static_cast<std::uint32_t>(options.parts.size()));
  };
  const std::uint64_t gap = game.family() == HeapGame::Family::grundy ? 1 : 0;
  for (const auto& [take, bits] : game.digits()) {
    if (take > heap) break;
    const std::uint64_t rest = heap - take;
    if ((bits & (rest == 0 ? 1 : 2)) != 0) add({rest});
    for (std::uint64_t a = 1; (bits & 4) != 0 && 2 * a + gap <= rest && a <= max_smaller; ++a)
      add({a, rest - a});
  }
  return options;
}

Monoid detail::monoid(const Request& request, const MonoidOptions& options) {
  Space& space = *request.space;
  Sorted sorted = options_first(space, request.roots);
  require_valid(options, space.has_sums());
  bouton::Search search(options, space.budget());
  const bool complete = std::ranges::all_of(
      sorted.options, [&](const Options& position) { return search.add(position); });
  MonoidData data = data_of(search, options);
  data.complete = complete;
  data.stopped = !complete;
  data.rows = sorted.ids.size();
  data.positions = std::move(sorted.options);
  for (const Id u : sorted.ids) data.names.push_back(space.name(u));
  data.position_of_row.resize(data.rows);
  std::iota(data.position_of_row.begin(), data.position_of_row.end(), 0);
  std::ranges::sort(data.position_of_row,
                    [&](Id u, Id v) { return space.less(sorted.ids[u], sorted.ids[v]); });
  data.preamble = preamble_of(request, data, sorted);
  return Monoid(std::make_shared<const MonoidData>(std::move(data)));
}

Monoid detail::monoid(const Game& game, const MonoidOptions& options,
                      const std::vector<std::string>& tokens, const Budget& budget) {
  Request request =
      numbered_request(std::make_shared<GraphRuleset>(game), game.graph.size(), budget);
  if (tokens.empty()) {
    request.preamble.emplace();
  } else {
    request.roots.clear();
  }
  for (const std::string& token : tokens) {
    const auto u = game.names.find(token);
    if (!u) throw InputError("the game has no position " + text::printable(token));
    request.roots.push_back(index_of(*u));
  }
  return monoid(request, options);
}

Monoid detail::monoid(const HeapGame& game, std::optional<std::uint64_t> upto,
                      const MonoidOptions& options, const Budget& budget) {
  require_valid(options, std::ranges::any_of(game.digits(), [](const HeapGame::Digit& digit) {
                  return (digit.bits & 4) != 0;
                }));
  if (upto > max_heap) throw LimitError("a heap has at most a billion tokens");
  bouton::Search search(options, budget);
  std::optional<Period> period;
  bool stopped = false;
  std::size_t parts = 0;
  for (std::uint64_t heap = 0; heap <= upto.value_or(default_heaps) && !period && !stopped;
       ++heap) {
    detail::Options position = detail::heap_options(game, heap, heap);
    require_small(heap, parts += position.parts.size());
    stopped = !search.add(std::move(position));
    if (heap <= default_heaps || heap % default_heaps == 0 || heap == upto)
      period = proved_period(game, search.monoid().phi, budget);
  }
  MonoidData data = data_of(search, options);
  const std::size_t settled = data.table.phi.size();
  data.complete = period || (upto && !stopped);
  data.stopped = stopped;
  data.rows = upto ? *upto + 1 : settled;
  data.heap_game = game;
  data.period = period;
  if (settled > 0) data.preamble = Preamble{{"upto " + std::to_string(settled - 1)}};
  return Monoid(std::make_shared<const MonoidData>(std::move(data)));
}

}  // namespace nimcert
