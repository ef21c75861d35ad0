#include "nimcert/games/option_table.hpp"

#include <algorithm>

#include "nimcert/games/tuple.hpp"

namespace nimcert::detail {
namespace {

constexpr std::uint32_t nothing = ~std::uint32_t{0};

}  // namespace

void OptionTable::add_part(std::uint32_t position) {
  parts_.push_back(position);
  positions_ = std::max<std::size_t>(positions_, position + 1);
}

void OptionTable::add_option(std::uint32_t position) {
  add_part(position);
  begins_option_.push_back(true);
}

void OptionTable::add_sum(std::span<const std::uint32_t> parts) {
  has_sums_ = true;
  begins_option_.push_back(true);
  if (parts.empty()) parts_.push_back(nothing);
  for (const std::uint32_t part : parts) add_part(part);
  begins_option_.resize(parts_.size(), false);
}

void OptionTable::end_position(Mark mark) {
  if (mark != Mark::none) marks_.emplace(explored(), mark);
  first_part_.push_back(parts_.size());
}

std::string OptionTable::name(Packed position) const { return std::to_string(position[0]); }

Mark OptionTable::options(Packed position, OptionSink& sink) {
  const auto u = static_cast<std::size_t>(position[0]);
  if (u >= explored()) throw OutOfReachError<LimitError>("the limit cut the game short");
  const std::size_t end = first_part_[u + 1];
  Tuple option;
  for (std::size_t at = first_part_[u]; at < end; ++at) {
    if (parts_[at] != nothing) option.push_back(parts_[at]);
    if (at + 1 < end && !begins_option_[at + 1]) continue;
    if (!sink.option(option)) break;
    option.clear();
  }
  const auto marked = marks_.find(u);
  return marked == marks_.end() ? Mark::none : marked->second;
}

Game OptionTable::game(const Budget& budget) const {
  if (has_sums_) {
    throw InputError("this needs a graph, and options of this game are sums",
                     {"write it as rules"});
  }
  if (!is_closed()) {
    throw LimitError("this needs the whole graph, and the limit cut it short",
                     {"a greater {} may do", {{"limit"}}});
  }
  if (parts_.size() > max_arcs) throw LimitError("the game has more than 4,294,967,295 arcs");
  std::vector<Position> heads(parts_.size());
  std::ranges::transform(parts_, heads.begin(), [](std::uint32_t u) { return Position{u}; });
  std::vector<std::uint32_t> first(first_part_.size());
  std::ranges::transform(first_part_, first.begin(),
                         [](std::size_t at) { return static_cast<std::uint32_t>(at); });
  Game game{Graph(std::move(first), std::move(heads), budget.poll()), {}};
  for (std::size_t u = 0; u < positions_; ++u) {
    game.names.push_back(std::to_string(u));
    budget.spend(1);
  }
  for (const auto& [u, mark] : marks_)
    (mark == Mark::n ? game.n_terminals : game.p_terminals).push_back(position_at(u));
  return game;
}

}  // namespace nimcert::detail
