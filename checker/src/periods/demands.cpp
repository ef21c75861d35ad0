// A position has a settled row exactly if it lies on one of the lines. No time here depends on the
// size of a heap.
#include "demands.hpp"

#include "../games/box.hpp"
#include "../text/spelling.hpp"

namespace nimcert::checker::periods {
namespace {

const Line& need_line(const Lines& lines, TupleView tuple, std::string_view condition) {
  const Line* const line = lines.line_of(tuple);
  if (line == nullptr)
    throw Violation{condition, no_position, cite(spell(tuple)) + " is on none of the lines"};
  return *line;
}

// G tells whether it is a position, where `where` itself might overflow.
Position row_of(const Lines& lines, const Asked& asked, std::string_view condition) {
  const Tuple& tuple = asked.code.value();
  const Position row = need_line(lines, tuple, condition).row(lines.heap_of(tuple));
  if (!lines.entry(row))
    throw Violation{condition, no_position, cite(asked.name) + " is no position"};
  return row;
}

// The start is a position on the lines. By `closed`, play never leaves them.
void condition_start(const Lines& lines, const Asked& start) { row_of(lines, start, "start"); }

// Every position in the box is on the lines. If one is not, there is another on its line below the
// bound of `where`, so the box is cut off there.
void condition_upto(const Lines& lines, Rules& rules, Tuple corner) {
  Integer& height = corner[lines.heap()];
  if (const std::optional<Integer> W = bound_of_where(rules, {lines.heap(), corner}))
    height = std::min(height, *W - 1);
  Box box(rules, corner, lines.all().size());
  while (box.next()) need_line(lines, box.position(), "upto");
}

// For `n in a..`: each coordinate other than the heap is constant, and those give one of the lines.
void need_constant_line(const Lines& lines, const PositionFamily& family) {
  Line line{lines.all()[0].origin, 0};
  for (std::size_t i = 0; i < line.origin.size(); ++i) {
    if (i == lines.heap()) continue;
    const std::optional<Integer> item = family.constant_item(i);
    if (!item)
      throw Violation{"for", no_position,
                      "with an open end, item " + std::to_string(i + 1) +
                          " of --at must be a constant, since it is not the heap"};
    line.origin[i] = *item;
  }
  if (lines.line_of(line.origin) == nullptr)
    throw Violation{"for", no_position, cite(lines.name(line)) + " is none of the lines"};
}

// Every position of the family is on the lines.
void condition_for(const Lines& lines, const PositionFamily& family) {
  bool has_positions = false;
  family.for_each_position([&](TupleView position) {
    has_positions = true;
    need_line(lines, position, "for");
  });
  if (family.has_open_end()) return need_constant_line(lines, family);
  if (!has_positions) throw Failure{Status::malformed, "--for: the family has no positions"};
}

// Each token is a position on the lines.
std::vector<Position> condition_tokens(const Lines& lines, const std::vector<Asked>& tokens) {
  std::vector<Position> rows;
  rows.reserve(tokens.size());
  for (const Asked& token : tokens) rows.push_back(row_of(lines, token, "tokens"));
  return rows;
}

}  // namespace

std::vector<Position> check_demands(const RuleDemands& demands, const Lines& lines, Rules& rules) {
  if (demands.start()) condition_start(lines, *demands.start());
  if (demands.upto()) condition_upto(lines, rules, demands.upto()->code.value());
  if (demands.family()) condition_for(lines, *demands.family());
  return condition_tokens(lines, demands.tokens());
}

}  // namespace nimcert::checker::periods
