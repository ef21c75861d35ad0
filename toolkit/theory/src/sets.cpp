// Sets are held as graphs, in which equal sets are one position. Text is written only after its
// length is known, and without recursion.
#include "nimcert/theory/sets.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "big.hpp"
#include "nimcert/kernel/valuation.hpp"

namespace nimcert {
namespace {

using Members = std::vector<std::uint32_t>;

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

/// The sets below u, of which it is the last.
LabelledSets sets_below(const Graph& graph, Position u) {
  const Graph below = subgame_below(graph, u).graph;
  return labelled_sets(below, PerPosition<std::uint32_t>(below.size()));
}

[[noreturn]] void too_long(std::uint64_t max_characters) {
  throw LimitError("the text would pass the limit of " + std::to_string(max_characters) +
                   " characters");
}

/// For each set its members, by length, then by label, then by their own members.
std::vector<Members> ordered_members(const LabelledSets& sets,
                                     const PerPosition<std::uint64_t>& length) {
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

}  // namespace

LabelledSets labelled_sets(const Graph& graph, const PerPosition<std::uint32_t>& labels) {
  if (labels.size() != graph.size()) throw std::invalid_argument("each position needs a label");
  SetTable table;
  Map set_of(graph.size());
  for (const Position u : terminals_first(graph)) {
    Members members;
    for (const Position v : graph.options(u)) members.push_back(index_of(set_of[v]));
    set_of[u] = Position{table.number(std::move(members), labels[u])};
  }
  return {Graph(table.sets), PerPosition(table.labels), set_of};
}

LabelledSets classifying_map(const Graph& graph, const Subgame& subgame) {
  std::vector<std::uint32_t> inside(graph.size());
  for (const Position u : subgame.inclusion) inside.at(index_of(u)) = 1;
  return labelled_sets(graph, PerPosition(inside));
}

std::string braces(const Graph& graph, Position u, std::uint64_t max_characters) {
  const LabelledSets sets = sets_below(graph, u);
  return braces(sets, position_at(sets.graph.size() - 1), {""}, max_characters);
}

std::string braces(const LabelledSets& sets, Position set,
                   const std::vector<std::string>& label_names, std::uint64_t max_characters) {
  if (index_of(set) >= sets.graph.size()) throw std::invalid_argument("there is no such set");
  constexpr std::uint64_t endless = std::uint64_t{1} << 62;
  PerPosition<std::uint64_t> length(sets.graph.size());
  for (const Position s : sets.graph.positions()) {
    length[s] = label_names.at(sets.label[s]).size() + (sets.graph.is_terminal(s) ? 2 : 1);
    for (const Position member : sets.graph.options(s))
      length[s] = std::min(length[s] + length[member] + 1, endless);
  }
  if (length[set] > max_characters || length[set] == endless) too_long(max_characters);
  const std::vector<Members> members = ordered_members(sets, length);
  std::string text = "{";
  for (std::vector<std::pair<std::uint32_t, std::size_t>> path{{index_of(set), 0}};
       !path.empty();) {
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

std::string ackermann_number(const Graph& graph, Position u, std::uint64_t max_characters) {
  const Graph sets = sets_below(graph, u).graph;
  const std::uint64_t max_bits =
      std::min<std::uint64_t>(max_characters, 1'000'000'000) * 3321 / 1000;
  std::vector<std::uint64_t> small;  // all but the last are exponents
  detail::Big number;
  for (const Position set : sets.positions()) {
    const bool last = index_of(set) + 1 == sets.size();
    number = 0;
    for (const Position member : sets.options(set)) {
      if (small[index_of(member)] >= (last ? max_bits : 63)) too_long(max_characters);
      mpz_setbit(number.get_mpz_t(), small[index_of(member)]);
    }
    small.push_back(number.get_ui());
  }
  return number.get_str();
}

Graph game_of_set(const std::string& braces) {
  SetTable table;
  std::vector<Members> open(1);
  char before = ',';
  for (std::size_t i = 0; i < braces.size(); ++i) {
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

Graph game_of_number(const std::string& decimal) {
  if (decimal.empty() || decimal.find_first_not_of("0123456789") != std::string::npos)
    throw InputError("expected a natural number in decimal");
  const auto exponents = [](const detail::Big& number) {
    std::vector<std::uint64_t> bits;
    for (auto bit = mpz_scan1(number.get_mpz_t(), 0); bit != ~mp_bitcnt_t{0};
         bit = mpz_scan1(number.get_mpz_t(), bit + 1))
      bits.push_back(bit);
    return bits;
  };
  const std::vector<std::uint64_t> top = exponents(detail::Big(decimal, 10));
  std::set<std::uint64_t, std::greater<>> below(top.begin(), top.end());
  for (const std::uint64_t number : below) {  // which meets the smaller numbers that it inserts
    for (const std::uint64_t bit : exponents(number)) below.insert(bit);
  }
  const std::vector<std::uint64_t> numbers(below.rbegin(), below.rend());
  std::vector<Members> options(numbers.size() + 1);
  for (std::size_t i = 0; i < options.size(); ++i) {
    for (const std::uint64_t bit : i < numbers.size() ? exponents(numbers[i]) : top) {
      options[i].push_back(
          static_cast<std::uint32_t>(std::ranges::lower_bound(numbers, bit) - numbers.begin()));
    }
  }
  return Graph(options);
}

}  // namespace nimcert
