// Finds the rows of options: by subtraction where the rows form long runs, directly where they fill
// enough of a box, else by hashing with linear probing. Expected constant time a coordinate, and
// space linear in the rows.
#include "rule_game.hpp"

#include <bit>

namespace nimcert::checker {

RuleGame::RuleGame(Rules& its_rules, const Tuples& its_tuples, std::vector<Row>& rows)
    : rules(its_rules),
      tuples(its_tuples),
      rows_(rows),
      width_(rules.coordinates),
      size_(static_cast<Position>(rows.size())),
      sides_(width_),
      generated_(size_) {
  for (const Position u : positions())
    for (std::size_t i = 0; i < width_; ++i)
      sides_[i] = std::max(sides_[i], static_cast<std::uint64_t>(tuples.at(u, i)) + 1);
  if (index_runs()) return;
  runs_ = std::vector<Run>();
  const std::uint64_t too_many = 16 * rows.size() + 1024, count = cells(width_, too_many);
  if (count >= too_many) sides_.clear();
  table_.assign(sides_.empty() ? std::bit_ceil(2 * rows.size()) : count + 1, unexplored());
  for (const Position u : positions()) table_[slot(tuples.unpack(u, tuple_))] = u;
}

// The size of the box in its first coordinates, or `too_many` if that is less.
std::uint64_t RuleGame::cells(std::size_t coordinates, std::uint64_t too_many) const {
  std::uint64_t count = 1;
  for (const std::uint64_t side : std::span(sides_).first(coordinates))
    count = side > too_many / count ? too_many : count * side;
  return count;
}

// The place of a tuple, or of its first coordinates, in the box.
inline std::size_t RuleGame::cell(TupleView wanted, std::size_t outside) const {
  std::uint64_t key = 0;
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    if (static_cast<std::uint64_t>(wanted[i]) >= sides_[i]) return outside;
    key = key * sides_[i] + static_cast<std::uint64_t>(wanted[i]);
  }
  return key;
}

// False if the runs would be too many, or have a gap. An empty run stands for all outside the box.
bool RuleGame::index_runs() {
  const std::uint64_t too_many = size_ / 4 + 2, count = cells(width_ - 1, too_many);
  if (count >= too_many) return false;
  runs_.resize(count + 1);
  for (const Position u : positions()) {
    Run& run = runs_[cell(tuples.unpack(u, tuple_).first(width_ - 1), count)];
    const auto last = static_cast<std::uint64_t>(tuple_.back());
    if (run.size == 0) run = {last, u};
    if (last != run.low + run.size || u != run.first + run.size) return false;
    ++run.size;
  }
  return true;
}

// Where the tuple's row is, or would be. The last cell stands for all outside the box.
inline std::size_t RuleGame::slot(TupleView wanted) const {
  if (!sides_.empty()) return cell(wanted, table_.size() - 1);
  const auto is_wanted = [&](Position u) {
    for (std::size_t i = 0; i < width_; ++i)
      if (tuples.at(u, i) != wanted[i]) return false;
    return true;
  };
  std::uint64_t key = 0;
  for (const std::int64_t number : wanted)
    key = mix(key + static_cast<std::uint64_t>(number), seed_);
  for (key = std::rotr(key, 32);; ++key) {
    const std::size_t i = key & (table_.size() - 1);
    if (table_[i] == unexplored() || is_wanted(table_[i])) return i;
  }
}

Position RuleGame::find(TupleView wanted) const {
  if (runs_.empty()) return table_[slot(wanted)];
  const Run& run = runs_[cell(wanted.first(width_ - 1), runs_.size() - 1)];
  const std::uint64_t offset = static_cast<std::uint64_t>(wanted.back()) - run.low;  // may wrap
  return offset < run.size ? run.first + static_cast<Position>(offset) : unexplored();
}

const Lists<Position>& RuleGame::options(Position u) {
  options_.clear();
  missing.clear();
  generated_[u] = true;
  bool has_empty = false;  // no limit bounds the repeats of the empty sum, so it is listed once
  mark_ = rules.generate(tuples.unpack(u, tuple_), [&](TupleView parts) {
    if (parts.empty() && std::exchange(has_empty, true)) return;
    for (; !parts.empty(); parts = parts.subspan(width_)) {
      options_.items.push_back(find(parts.first(width_)));
      if (options_.items.back() == unexplored() && missing.empty())
        missing.assign(parts.data(), parts.data() + width_);
    }
    options_.close();
  });
  has_left_rows |= !missing.empty();
  return options_;
}

void RuleGame::generate_the_rest() {
  for (const Position u : positions())
    if (!generated_[u] && !rows_[u].blank()) options(u);
}

void RuleGame::add_arcs(Position u, Lists<Position>& arcs, std::vector<Position>& last_parent) try {
  for (const Position v : options(u).items)
    if (std::exchange(last_parent[v], u) != u) arcs.items.push_back(v);
  if (must_be_closed && !missing.empty()) throw Violation{"closed", u, "play leaves the rows"};
  if (arcs.items.size() > most_arcs)
    throw Failure{Status::undecided, "the game passes the limit on arcs"};
} catch (const RuleError& error) {
  // Without options, a row `?` is as good as none.
  if (error.trouble != Trouble::overflow || !rows_[u].blank()) throw;
}

Game RuleGame::graph(const std::function<bool(Position)>& looks_into) {
  if (rules.sums) throw Violation{"sums", no_position, "a game with sums cannot have this kind"};
  Game game;
  std::vector<Position> last_parent(size_ + std::size_t{1}, no_position);
  std::vector<bool> needed(last_parent.size());
  for (const Position u : positions()) {
    if (!rows_[u].blank()) add_arcs(u, game.arcs, last_parent);
    game.arcs.close();
    game.marks.push_back(rows_[u].blank() ? Mark::none : mark_);
    game.names.add(spell(tuples.unpack(u, tuple_)));
    if (looks_into && looks_into(u))
      for (const Position v : game.arcs[u]) needed[v] = v != unexplored() && rows_[v].blank();
  }
  if (std::find(needed.begin(), needed.end(), true) != needed.end()) {
    const Lists<Position> known = std::exchange(game.arcs, {});
    for (const Position u : positions()) {
      if (needed[u]) add_arcs(u, game.arcs, last_parent);
      game.arcs.add(known[u]);
    }
  }
  if (must_be_closed) return game;
  game.arcs.close();
  game.marks.push_back(Mark::none);
  game.names.add(std::string_view("without a row"));
  rows_.emplace_back();
  return game;
}

std::optional<Violation> RuleGame::check_descending(const Numbers& value, const Numbers& counter) {
  std::vector<char> seen;  // the last place takes the values too great to matter
  for (const Position u : positions()) {
    if (rows_[u].blank()) continue;
    const Lists<Position>& sums = options(u);
    for (const Position v : sums.items)
      if (v == unexplored() || counter[v] >= counter[u])
        return Violation{"descent", u,
                         v == unexplored()
                             ? "play leaves the rows"
                             : "the part " + cite(spell(tuples[v])) + " is not settled before it"};
    const std::size_t count = sums.starts.size() - 1;
    seen.assign(count + 1, 0);
    for (std::size_t i = 0; i < count; ++i) {
      std::uint64_t total = 0;
      for (const Position v : sums[i]) total ^= value[v];
      seen[std::min<std::uint64_t>(total, count)] = 1;
    }
    const auto mex = static_cast<std::uint64_t>(std::ranges::find(seen, 0) - seen.begin());
    if (mex != value[u])
      throw Violation{"A", u, "the mex of its options is " + std::to_string(mex)};
  }
  return std::nullopt;
}

}  // namespace nimcert::checker
