// Sets are held as graphs, in which equal sets are one position. Text is written only after its
// length is known, and without recursion.
#include "nimcert/theory/sets.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "nimcert/kernel/valuation.hpp"
#include "nimcert/theory/position_sets.hpp"

namespace nimcert {
namespace {

using Members = std::vector<std::uint32_t>;

/// Lengths are counted up to here.
constexpr std::uint64_t endless_length = std::uint64_t{1} << 62;

/// Numbers each labelled set once.
class SetTable {
 public:
  std::uint32_t number(Members members, std::uint32_t label = 0) {
    std::ranges::sort(members);
    members.erase(std::unique(members.begin(), members.end()), members.end());
    const auto [entry, fresh] =
        numbers_.try_emplace({label, members}, static_cast<std::uint32_t>(sets.size()));
    if (fresh) {
      sets.push_back(std::move(members));
      labels.push_back(label);
    }
    return entry->second;
  }

  std::vector<Members> sets;
  std::vector<std::uint32_t> labels;

 private:
  std::map<std::pair<std::uint32_t, Members>, std::uint32_t> numbers_;
};

LabelledSets sets_with(const Graph& graph, const PerPosition<std::uint32_t>& labels,
                       const Budget& budget) {
  SetTable table;
  Map set_of(graph.size());
  for (const Position u : polled::terminals_first(graph, budget.poll())) {
    Members members;
    for (const Position v : graph.options(u)) members.push_back(index_of(set_of[v]));
    budget.spend(16 + 4 * members.size());
    set_of[u] = Position{table.number(std::move(members), labels[u])};
  }
  return {Graph(table.sets), PerPosition(table.labels), set_of};
}

/// The sets below u, and the place of u among their positions.
std::pair<detail::PositionSets, Position> sets_below(const Graph& graph, Position u) {
  const auto [below, inclusion] = subgame_below(graph, u);
  const auto place = std::ranges::find(inclusion, u) - inclusion.begin();
  return {detail::PositionSets(below, Budget()), position_at(static_cast<std::size_t>(place))};
}

PerPosition<std::uint64_t> lengths_of(const LabelledSets& sets,
                                      const std::vector<std::string>& label_names) {
  PerPosition<std::uint64_t> length(sets.graph.size());
  for (const Position s : sets.graph.positions()) {
    length[s] = label_names.at(sets.label[s]).size() + (sets.graph.is_terminal(s) ? 2 : 1);
    for (const Position member : sets.graph.options(s))
      length[s] = std::min(length[s] + length[member] + 1, endless_length);
  }
  return length;
}

/// Ackermann's number of a set whose members have theirs, if it is below 2^63.
std::optional<std::uint64_t> small_number_of(
    std::span<const Position> members, const PerPosition<std::optional<std::uint64_t>>& numbers) {
  std::uint64_t number = 0;
  for (const Position member : members) {
    if (!numbers[member] || *numbers[member] >= 63) return std::nullopt;
    number |= std::uint64_t{1} << *numbers[member];
  }
  return number;
}

[[noreturn]] void too_long(std::uint64_t max_characters) {
  throw LimitError("the text would pass the limit of " + std::to_string(max_characters) +
                   " characters");
}

/// For each set its members, by length, then by label, then by their own members.
std::vector<Members> ordered_members(const LabelledSets& sets,
                                     const PerPosition<std::uint64_t>& length,
                                     const Budget& budget) {
  Members order(sets.graph.size());
  std::iota(order.begin(), order.end(), 0);
  const auto length_of = [&](std::uint32_t set) { return length[Position{set}]; };
  std::ranges::stable_sort(order, {}, length_of);
  std::vector<Members> members(order.size());
  Members rank(order.size());
  const auto rank_of = [&](std::uint32_t set) { return rank[set]; };
  for (auto begin = order.begin(); begin != order.end();) {
    const auto end = std::ranges::upper_bound(order, length_of(*begin), {}, length_of);
    for (const std::uint32_t set : std::span(begin, end)) {
      for (const Position member : sets.graph.options(Position{set}))
        members[set].push_back(index_of(member));
      std::ranges::sort(members[set], {}, rank_of);
      budget.spend(16 + 4 * members[set].size());
    }
    std::sort(begin, end, [&](std::uint32_t a, std::uint32_t b) {
      if (sets.label[Position{a}] != sets.label[Position{b}])
        return sets.label[Position{a}] < sets.label[Position{b}];
      return std::ranges::lexicographical_compare(members[a], members[b], {}, rank_of, rank_of);
    });
    for (; begin != end; ++begin) rank[*begin] = static_cast<std::uint32_t>(begin - order.begin());
  }
  return members;
}

std::string in_braces(const LabelledSets& sets, const std::vector<Members>& members, Position set,
                      const std::vector<std::string>& label_names, const Budget& budget) {
  std::string text = "{";
  for (std::vector<std::pair<std::uint32_t, std::size_t>> path{{index_of(set), 0}};
       !path.empty();) {
    budget.spend(1);
    auto& [at, written] = path.back();
    if (written == members[at].size()) {
      text += '}' + label_names[sets.label[Position{at}]];
      path.pop_back();
    } else {
      text += written == 0 ? "{" : ",{";
      const std::uint32_t next = members[at][written++];
      path.emplace_back(next, 0);
    }
  }
  return text;
}

}  // namespace

detail::PositionSets::PositionSets(const Graph& graph, const Budget& budget)
    : sets_(sets_with(graph, PerPosition<std::uint32_t>(graph.size()), budget)),
      length_(lengths_of(sets_, {""})),
      members_(ordered_members(sets_, length_, budget)),
      small_number_(sets_.graph.size()) {
  for (const Position set : sets_.graph.positions())
    small_number_[set] = small_number_of(sets_.graph.options(set), small_number_);
}

bool detail::PositionSets::braces_fit(Position u, std::uint64_t max_characters) const {
  return length_[sets_.set_of[u]] <= std::min(max_characters, endless_length - 1);
}

std::string detail::PositionSets::braces(Position u, const Budget& budget) const {
  return in_braces(sets_, members_, sets_.set_of[u], {""}, budget);
}

bool detail::PositionSets::number_fits(Position u, std::uint64_t max_digits) const {
  const std::uint64_t max_bits = std::min<std::uint64_t>(max_digits, 1'000'000'000) * 3321 / 1000;
  return std::ranges::all_of(sets_.graph.options(sets_.set_of[u]), [&](Position member) {
    return small_number_[member] && *small_number_[member] < max_bits;
  });
}

detail::Bits detail::PositionSets::number(Position u) const {
  Bits bits;
  for (const Position member : sets_.graph.options(sets_.set_of[u]))
    bits.push_back(small_number_[member].value());
  std::ranges::sort(bits);
  return bits;
}

std::optional<std::uint64_t> detail::PositionSets::small_number(Position u) const {
  return small_number_[sets_.set_of[u]];
}

detail::Bits detail::bits_of(std::uint64_t number) {
  Bits bits;
  for (std::uint64_t bit = 0; bit < 64; ++bit) {
    if ((number >> bit & 1) != 0) bits.push_back(bit);
  }
  return bits;
}

LabelledSets labelled_sets(const Graph& graph, const PerPosition<std::uint32_t>& labels) {
  if (labels.size() != graph.size()) throw std::invalid_argument("each position needs a label");
  return sets_with(graph, labels, Budget());
}

LabelledSets classifying_map(const Graph& graph, const Subgame& subgame) {
  std::vector<std::uint32_t> inside(graph.size());
  for (const Position u : subgame.inclusion) inside.at(index_of(u)) = 1;
  return labelled_sets(graph, PerPosition(inside));
}

std::string braces(const Graph& graph, Position u, std::uint64_t max_characters) {
  const auto [sets, top] = sets_below(graph, u);
  if (!sets.braces_fit(top, max_characters)) too_long(max_characters);
  return sets.braces(top, Budget());
}

std::string braces(const LabelledSets& sets, Position set,
                   const std::vector<std::string>& label_names, std::uint64_t max_characters) {
  if (index_of(set) >= sets.graph.size()) throw std::invalid_argument("there is no such set");
  const PerPosition<std::uint64_t> length = lengths_of(sets, label_names);
  if (length[set] > max_characters || length[set] == endless_length) too_long(max_characters);
  const Budget budget;
  return in_braces(sets, ordered_members(sets, length, budget), set, label_names, budget);
}

std::string ackermann_number(const Graph& graph, Position u, std::uint64_t max_characters) {
  const auto [sets, top] = sets_below(graph, u);
  if (!sets.number_fits(top, max_characters)) too_long(max_characters);
  return detail::decimal_of(sets.number(top));
}

Graph detail::game_of_set(const std::string& braces, const Budget& budget) {
  SetTable table;
  std::vector<Members> open(1);
  char before = ',';
  for (std::size_t i = 0; i < braces.size(); ++i) {
    budget.spend(8);
    const char c = braces[i];
    if (c == ' ') continue;
    const bool fits =
        c == '{' ? before != '}'
                 : open.size() > 1 && (c == '}' ? before != ',' : c == ',' && before == '}');
    if (!fits)
      throw InputError("character " + std::to_string(i + 1) +
                       " does not fit a set in braces, such as {{},{{}}}");
    if (c == '{') open.emplace_back();
    if (c == '}') {
      const std::uint32_t set = table.number(std::move(open.back()));
      open.pop_back();
      open.back().push_back(set);
    }
    before = c;
  }
  if (open.size() > 1 || table.sets.empty()) throw InputError("the set in braces is not complete");
  return Graph(table.sets);
}

Graph detail::game_of_number(const Bits& number, const Budget& budget) {
  std::set<std::uint64_t, std::greater<>> below(number.begin(), number.end());
  for (const std::uint64_t member : below) {  // which meets the smaller numbers that it inserts
    for (const std::uint64_t bit : bits_of(member)) below.insert(bit);
    budget.spend(64);
  }
  const std::vector<std::uint64_t> numbers(below.rbegin(), below.rend());
  std::vector<Members> options(numbers.size() + 1);
  for (std::size_t i = 0; i < options.size(); ++i) {
    for (const std::uint64_t bit : i < numbers.size() ? bits_of(numbers[i]) : number) {
      options[i].push_back(
          static_cast<std::uint32_t>(std::ranges::lower_bound(numbers, bit) - numbers.begin()));
    }
    budget.spend(64);
  }
  return Graph(options);
}

Graph game_of_set(const std::string& braces) { return detail::game_of_set(braces, Budget()); }

Graph game_of_number(const std::string& decimal) {
  return detail::game_of_number(detail::bits_of(decimal), Budget());
}

}  // namespace nimcert
