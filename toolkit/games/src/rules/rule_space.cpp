#include "rule_space.hpp"

#include <algorithm>

#include "../interrupt.hpp"

namespace nimcert::rules {
namespace {

constexpr std::size_t max_cells = std::size_t{1} << 28;

}  // namespace

RuleSpace::RuleSpace(const Rules& rules, const std::optional<Tuple>& corner)
    : rules_(rules),
      syntax_(rules.syntax()),
      width_(rules.coordinates()),
      generator_(syntax_),
      store_(width_),
      here_(width_),
      there_(width_) {
  if (!corner) return;
  require_width(*corner);
  cells_ = 1;
  for (const std::int64_t bound : *corner) {
    if (bound < 0) throw InputError("a box has no negative corner");
    cells_ *= std::min(static_cast<std::size_t>(bound), max_cells) + 1;
    if (cells_ > max_cells) {
      throw LimitError("the box up to " + spell(*corner) +
                       " has more than the limit of 268,435,456 cells");
    }
    sides_.push_back(bound + 1);
  }
  if (!syntax_.where) return;
  excluded_.resize(cells_);
  try {
    for (Id cell = 0; cell < cells_; ++cell) {
      get(cell, here_.data());
      excluded_[cell] = !generator_.is_position(here_.data());
    }
  } catch (const Trouble& trouble) {
    fail(trouble, here_.data());
  }
}

std::vector<Id> RuleSpace::box_positions() const {
  std::vector<Id> positions;
  positions.reserve(cells_ - static_cast<std::size_t>(std::ranges::count(excluded_, true)));
  for (Id cell = 0; cell < cells_; ++cell) {
    if (excluded_.empty() || !excluded_[cell]) positions.push_back(cell);
  }
  return positions;
}

void RuleSpace::require_width(const Tuple& tuple) const {
  if (tuple.size() == width_) return;
  std::string names;
  for (const std::string& name : syntax_.coordinates) (names += names.empty() ? "" : ",") += name;
  throw InputError("'" + spell(tuple) + "' does not fit the coordinates of " + syntax_.source +
                   ", which are " + names);
}

Id RuleSpace::position(const Tuple& tuple) try {
  require_width(tuple);
  if (generator_.is_position(tuple.data())) return number(tuple.data());
  throw InputError(spell(tuple) + " is not a position of " + syntax_.source);
} catch (const Trouble& trouble) {
  fail(trouble, tuple.data());
}

void RuleSpace::get(Id u, std::int64_t* tuple) const {
  if (u >= cells_) return store_.get(static_cast<Id>(u - cells_), tuple);
  for (std::size_t i = width_; i-- > 0; u /= static_cast<Id>(sides_[i]))
    tuple[i] = u % static_cast<Id>(sides_[i]);
}

Tuple RuleSpace::tuple(Id u) const {
  Tuple result(width_);
  get(u, result.data());
  return result;
}

bool RuleSpace::less(Id u, Id v) const {
  if (u < cells_ && v < cells_) return u < v;
  if (u >= cells_ && v >= cells_)
    return store_.less(static_cast<Id>(u - cells_), static_cast<Id>(v - cells_));
  return tuple(u) < tuple(v);
}

inline Id RuleSpace::cell_of(const std::int64_t* tuple) const {
  if (cells_ == 0) return none;
  std::int64_t cell = 0;
  for (std::size_t i = 0; i < width_; ++i) {
    if (tuple[i] >= sides_[i]) return none;
    cell = cell * sides_[i] + tuple[i];
  }
  return static_cast<Id>(cell);
}

Id RuleSpace::number(const std::int64_t* tuple) {
  if (const Id cell = cell_of(tuple); cell != none)
    return excluded_.empty() || !excluded_[cell] ? cell : none;
  Id found = store_.find(tuple);
  if (found == none && !generator_.is_position(tuple)) return none;
  if (found == none) found = store_.add(tuple);
  return static_cast<Id>(cells_ + found);
}

void RuleSpace::add_packed(std::span<const std::uint64_t> keys, std::vector<Id>& parts) {
  store_.find_all(keys, parts);
  if (std::ranges::find(parts, none) == parts.end()) return;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    if (parts[i] != none) continue;
    store_.unpack(&keys[i], there_.data());
    parts[i] = number(there_.data());
  }
  std::erase(parts, none);
}

/// A box is convex, so a run with both ends inside it is a run of cells.
void RuleSpace::add_run(const std::int64_t* first, std::int64_t count, std::vector<Id>& parts) {
  const std::int64_t* step = first + width_;
  const auto nth = [&](std::int64_t n) {
    for (std::size_t i = 0; i < width_; ++i) there_[i] = first[i] + n * step[i];
    return there_.data();
  };
  const Id begin = cell_of(first);
  if (begin == none || cell_of(nth(count - 1)) == none) {
    for (std::int64_t n = 0; n < count; ++n) {
      if (const Id v = number(nth(n)); v != none) parts.push_back(v);
    }
    return;
  }
  const Id stride = count > 1 ? cell_of(nth(1)) - begin : 0;
  const std::size_t old_size = parts.size();
  parts.resize(old_size + static_cast<std::size_t>(count));
  Id cell = begin - stride;
  for (Id& part : std::span(parts).subspan(old_size)) part = cell += stride;
  if (excluded_.empty()) return;
  parts.erase(std::remove_if(parts.begin() + static_cast<std::ptrdiff_t>(old_size), parts.end(),
                             [&](Id v) { return excluded_[v]; }),
              parts.end());
}

bool RuleSpace::expand(Id u, bool asked, detail::Options& options) {
  detail::poll();
  get(u, here_.data());
  options.parts.clear();
  try {
    const Moves& moves = generator_.moves(here_.data(), cells_ == 0 ? store_.digit_bits() : 0);
    add_packed(moves.packed, options.parts);  // first, since other tuples may widen the keys
    for (std::size_t at = 0; at < moves.tuples.size(); at += width_) {
      if (const Id v = number(&moves.tuples[at]); v != none) options.parts.push_back(v);
    }
    for (const Moves::Run& run : moves.runs)
      add_run(&moves.progressions[run.at], run.count, options.parts);
    options.ends = moves.ends;
    options.mark = moves.mark;
    if (moves.mark != 0 && !(options.parts.empty() && options.ends.empty())) {
      throw Trouble{Trouble::Kind::fault, moves.marked_at,
                    "a position that has moves is marked as a terminal"};
    }
    return true;
  } catch (const Trouble& trouble) {
    if (trouble.kind != Trouble::Kind::fault && !asked) return false;
    fail(trouble, here_.data());
  }
}

void RuleSpace::fail(const Trouble& trouble, const std::int64_t* position) const {
  const std::string message = syntax_.message(
      trouble.place, trouble.cause + (", at position " + spell({position, width_})));
  if (trouble.kind == Trouble::Kind::limit) throw LimitError(message);
  throw InputError(message);
}

}  // namespace nimcert::rules
