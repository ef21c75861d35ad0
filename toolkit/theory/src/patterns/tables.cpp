// A table becomes a constant, arithmetic on its key, a set, or else stays a table. The search for
// arithmetic on a residue modulo m takes about m^2 steps.
#include "tables.hpp"

#include <algorithm>
#include <map>

#include "arithmetic.hpp"
#include "terms.hpp"

namespace nimcert::patterns {
namespace {

/// By how much the known entries exceed the function of their index, if that is a constant.
template <class Function>
std::optional<std::int64_t> excess_over(const Column& entries, Function function) {
  std::optional<std::int64_t> excess;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (entries[i] == faulty) continue;
    if (entries[i] == infinite) return std::nullopt;
    const std::int64_t here = entries[i] - function(static_cast<std::int64_t>(i));
    if (excess.value_or(here) != here) return std::nullopt;
    excess = here;
  }
  return excess;
}

void keep_shorter(Formula& best, Formula other) {
  if (length(other) < length(best)) best = std::move(other);
}

/// Tries (t + shift) % m / step % cycle, and its mirror image.
void try_staircases(const Formula& term, const Column& entries, Formula& best) {
  const std::int64_t modulus = std::ssize(entries);
  for (std::int64_t shift = 0; shift < modulus; ++shift) {
    const Formula shifted = plus(term, shift == modulus - 1 && shift > 1 ? -1 : shift);
    for (std::int64_t step = 1; step < modulus; ++step) {
      const auto stairs = [&](std::int64_t r) { return (r + shift) % modulus / step; };
      const auto formula = [&] {
        return modulus % step == 0 ? residue(quotient(shifted, step), modulus / step)
                                   : quotient(residue(shifted, modulus), step);
      };
      if (const auto excess = excess_over(entries, stairs))
        keep_shorter(best, plus(formula(), *excess));
      if (const auto top = excess_over(entries, [&](std::int64_t r) { return -stairs(r); }))
        keep_shorter(best, make(Op::subtract, {number(*top), formula()}));
      // A residue of a shifted residue is a riddle, and only better than a long table.
      const std::int64_t longest_cycle = shift == 0 || modulus > 16 ? 6 : 0;
      for (std::int64_t cycle = 2; cycle <= longest_cycle && cycle * step < modulus; ++cycle) {
        if (excess_over(entries, [&](std::int64_t r) { return stairs(r) % cycle; }) == 0)
          keep_shorter(best, residue(formula(), cycle));
      }
    }
  }
}

Formula nested_lists(std::span<const std::int64_t> entries, std::span<const std::int64_t> sizes) {
  if (sizes.empty()) return number(entries[0] == faulty ? 0 : entries[0]);
  const std::size_t stride = entries.size() / static_cast<std::size_t>(sizes[0]);
  Formula list{Op::list};
  for (std::size_t at = 0; at < entries.size(); at += stride)
    list.parts.push_back(nested_lists(entries.subspan(at, stride), sizes.subspan(1)));
  return list;
}

/// For a table of one key whose entries come in equal blocks: the table of the blocks.
std::optional<Table> in_blocks(const Table& table, std::int64_t block) {
  const Formula& key = table.keys[0];
  const std::int64_t blocks = (table.sizes[0] + block - 1) / block;
  const bool divides = key.op == Op::remainder && table.sizes[0] % block == 0;
  Table coarse{{divides ? residue(quotient(key.parts[0], block), blocks) : quotient(key, block)},
               {blocks},
               Column(static_cast<std::size_t>(blocks), faulty)};
  for (std::size_t i = 0; i < table.entries.size(); ++i) {
    if (table.entries[i] == faulty) continue;
    std::int64_t& entry = coarse.entries[i / static_cast<std::size_t>(block)];
    if (entry != faulty && entry != table.entries[i]) return std::nullopt;
    entry = table.entries[i];
  }
  return coarse;
}

Formula values_of(const Table& table) {
  constexpr std::size_t longest_staircase = 400;
  Formula best = make(Op::table, {nested_lists(table.entries, table.sizes)});
  best.parts.insert(best.parts.end(), table.keys.begin(), table.keys.end());
  if (table.keys.size() != 1) return best;
  const Formula& key = table.keys[0];
  if (const auto excess = excess_over(table.entries, [](std::int64_t i) { return i; }))
    return plus(key, *excess);
  if (key.op == Op::remainder && table.entries.size() <= longest_staircase)
    try_staircases(key.parts[0], table.entries, best);
  return best;
}

Formula tuple_of(std::vector<Formula> items) {
  return items.size() == 1 ? std::move(items[0]) : make(Op::list, std::move(items));
}

/// There is at least one point.
Formula among(const Terms& keys, std::vector<Column> points) {
  std::ranges::sort(points);
  Formula set{Op::set};
  Terms equations;
  for (const Column& point : points) {
    Terms items;
    for (std::size_t i = 0; i < keys.size(); ++i) {
      items.push_back(number(point[i]));
      if (points.size() == 1) equations.push_back(Gap{keys[i]}.compared(Op::equal, point[i]));
    }
    set.parts.push_back(tuple_of(items));
  }
  return points.size() == 1 ? make(Op::both, equations) : make(Op::member, {tuple_of(keys), set});
}

Formula condition_of(const Table& table) {
  std::vector<Column> holding;
  std::vector<Column> failing;
  for (std::size_t cell = 0; cell < table.entries.size(); ++cell) {
    if (table.entries[cell] == faulty) continue;
    Column point(table.sizes.size());
    auto rest = static_cast<std::int64_t>(cell);
    for (std::size_t i = point.size(); i-- > 0; rest /= table.sizes[i])
      point[i] = rest % table.sizes[i];
    (table.entries[cell] != 0 ? holding : failing).push_back(point);
  }
  Formula best = among(table.keys, holding);
  keep_shorter(best, negation(among(table.keys, failing)));
  if (table.keys.size() == 1 && holding.back() < failing.front())
    keep_shorter(best, make(Op::less, {table.keys[0], number(holding.back()[0] + 1)}));
  if (table.keys.size() == 1 && failing.back() < holding.front())
    keep_shorter(best, make(Op::greater_equal, {table.keys[0], number(holding.front()[0])}));
  return best;
}

}  // namespace

Formula formula_of(const Table& table, Labels labels) {
  Column known = table.entries;
  std::erase(known, faulty);
  if (std::ranges::count(known, known.at(0)) == std::ssize(known))
    return labels == Labels::values ? number(known[0]) : truth(known[0] != 0);
  const auto written = labels == Labels::values ? values_of : condition_of;
  Formula best = written(table);
  for (std::int64_t block = 2; table.keys.size() == 1 && block < table.sizes[0]; ++block) {
    if (const auto coarse = in_blocks(table, block)) keep_shorter(best, written(*coarse));
  }
  return best;
}

Formula formula_with_saltus(Table table, std::int64_t saltus) {
  const Formula term = table.keys[0].parts[0];
  const std::int64_t modulus = table.sizes[0];
  Formula best = plus(times(saltus, quotient(term, modulus)), formula_of(table, Labels::values));
  for (std::int64_t shift = 0; shift < modulus; ++shift) {
    const auto line = [&](std::int64_t r) { return floor_of(saltus * r + shift, modulus); };
    if (const auto excess = excess_over(table.entries, line))
      keep_shorter(best, quotient(plus(times(saltus, term), shift + *excess * modulus), modulus));
  }
  if (saltus % modulus != 0) return best;
  for (std::size_t r = 0; r < table.entries.size(); ++r) {
    if (table.entries[r] != faulty)
      table.entries[r] -= saltus / modulus * static_cast<std::int64_t>(r);
  }
  keep_shorter(best, plus(times(saltus / modulus, term), formula_of(table, Labels::values)));
  return best;
}

Formula one_of(const Sample& sample, std::span<const std::uint32_t> rows) {
  std::vector<Column> points;
  for (const std::uint32_t row : rows) {
    Column& point = points.emplace_back();
    for (const Column& column : sample.variables) point.push_back(column[row]);
  }
  return among(variables_of(sample.variables.size()), points);
}

Formula with_exceptions(Formula rule, const Sample& sample, const Rows& rows, Labels labels) {
  std::map<std::int64_t, Rows, std::greater<>> by_label;
  for (const std::uint32_t row : rows) by_label[sample.labels[row]].push_back(row);
  for (const auto& [label, listed] : by_label) {
    const Formula given = labels == Labels::values ? number(label) : truth(label != 0);
    rule = choice(one_of(sample, listed), given, std::move(rule));
  }
  return rule;
}

}  // namespace nimcert::patterns
