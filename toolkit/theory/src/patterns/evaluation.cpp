// Evaluates a formula a column at a time, as certs/RULES.md defines its operations. It takes one
// pass over the rows for each node.
#include <algorithm>
#include <bit>
#include <cmath>
#include <set>
#include <stdexcept>

#include "arithmetic.hpp"
#include "nimcert/theory/formula.hpp"

namespace nimcert::patterns {
namespace {

std::int64_t square_root(std::int64_t x) {
  auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(x)));
  while (root * root > x) --root;
  while ((root + 1) * (root + 1) <= x) ++root;
  return root;
}

std::int64_t unary(Op op, std::int64_t x) {
  if (x == faulty) return faulty;
  if (op == Op::abs) return std::abs(x);
  if (op == Op::times_phi) {
    const std::int64_t of_size = (std::abs(x) + square_root(5 * x * x)) / 2;
    return x < 0 ? -of_size - 1 : of_size;
  }
  if (x < 0) return faulty;
  if (op == Op::isqrt) return square_root(x);
  const auto bits = static_cast<std::uint64_t>(x);
  return op == Op::popcount ? std::popcount(bits) : 64 - std::countl_zero(bits);
}

std::int64_t binary(Op op, std::int64_t x, std::int64_t y) {
  if (x == faulty) return faulty;
  if (op == Op::both) return x != 0 ? y : 0;
  if (op == Op::either) return x != 0 ? 1 : y;
  if (y == faulty) return faulty;
  // clang-format off
  switch (op) {
    case Op::add: return x + y;
    case Op::subtract: return x - y;
    case Op::multiply: return x * y;
    case Op::divide: return y > 0 ? floor_of(x, y) : faulty;
    case Op::remainder: return y > 0 ? modulo(x, y) : faulty;
    case Op::shift_right: return y >= 0 && y <= 62 ? x >> y : faulty;
    case Op::bit_and: return x & y;
    case Op::bit_or: return x | y;
    case Op::exclusive_or: return x ^ y;
    case Op::min: return std::min(x, y);
    case Op::max: return std::max(x, y);
    case Op::equal: return x == y;
    case Op::unequal: return x != y;
    case Op::less: return x < y;
    case Op::less_equal: return x <= y;
    case Op::greater: return x > y;
    case Op::greater_equal: return x >= y;
    default: throw std::invalid_argument("this operation takes no two numbers");
  }
  // clang-format on
}

/// The items of a list, or else the formula itself.
std::vector<Formula> items_in(const Formula& formula) {
  return formula.op == Op::list ? formula.parts : std::vector{formula};
}

Column membership(const Formula& formula, const std::vector<Column>& variables) {
  std::set<Column> members;
  for (const Formula& member : formula.parts[1].parts) {
    Column numbers;
    for (const Formula& item : items_in(member)) numbers.push_back(item.number);
    members.insert(numbers);
  }
  std::vector<Column> items;
  for (const Formula& item : items_in(formula.parts[0])) items.push_back(evaluate(item, variables));
  Column result(variables[0].size());
  Column point(items.size());
  for (std::size_t row = 0; row < result.size(); ++row) {
    for (std::size_t i = 0; i < items.size(); ++i) point[i] = items[i][row];
    const bool holds = members.contains(point) == (formula.op == Op::member);
    result[row] = std::ranges::count(point, faulty) > 0 ? faulty : std::int64_t{holds};
  }
  return result;
}

Column entries(const Formula& table, const std::vector<Column>& variables) {
  std::vector<Column> indices;
  for (std::size_t i = 1; i < table.parts.size(); ++i)
    indices.push_back(evaluate(table.parts[i], variables));
  const auto entry = [&](std::size_t row) {
    const Formula* at = table.parts.data();
    for (const Column& index : indices) {
      if (index[row] < 0 || index[row] >= std::ssize(at->parts)) return faulty;
      at = &at->parts[static_cast<std::size_t>(index[row])];
    }
    return at->number;
  };
  Column result(variables[0].size());
  for (std::size_t row = 0; row < result.size(); ++row) result[row] = entry(row);
  return result;
}

Column ranked_parts(const Formula& formula, const std::vector<Column>& variables) {
  std::vector<Column> parts;
  parts.reserve(formula.parts.size());
  for (const Formula& part : formula.parts) parts.push_back(evaluate(part, variables));
  Column result(variables[0].size());
  Column items(parts.size());
  for (std::size_t row = 0; row < result.size(); ++row) {
    for (std::size_t i = 0; i < parts.size(); ++i) items[i] = parts[i][row];
    std::ranges::sort(items);
    result[row] = items[0] == faulty ? faulty : items[static_cast<std::size_t>(formula.number)];
  }
  return result;
}

Column branches(const Formula& conditional, const std::vector<Column>& variables) {
  Column result = evaluate(conditional.parts[0], variables);
  const Column then = evaluate(conditional.parts[1], variables);
  const Column otherwise = evaluate(conditional.parts[2], variables);
  for (std::size_t row = 0; row < result.size(); ++row) {
    if (result[row] != faulty) result[row] = result[row] != 0 ? then[row] : otherwise[row];
  }
  return result;
}

}  // namespace

Column evaluate(const Formula& formula, const std::vector<Column>& variables) {
  const Op op = formula.op;
  if (op == Op::variable) return variables[static_cast<std::size_t>(formula.number)];
  if (op == Op::member || op == Op::non_member) return membership(formula, variables);
  if (op == Op::table) return entries(formula, variables);
  if (op == Op::ranked) return ranked_parts(formula, variables);
  if (op == Op::conditional) return branches(formula, variables);
  Column result = formula.parts.empty() ? Column(variables[0].size(), formula.number)
                                        : evaluate(formula.parts[0], variables);
  if (formula.parts.size() == 1) {
    for (std::int64_t& x : result) x = unary(op, x);
  }
  for (std::size_t i = 1; i < formula.parts.size(); ++i) {
    const Column other = evaluate(formula.parts[i], variables);
    for (std::size_t row = 0; row < result.size(); ++row)
      result[row] = binary(op, result[row], other[row]);
  }
  return result;
}

}  // namespace nimcert::patterns
