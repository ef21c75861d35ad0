#include "tokens.hpp"

#include <algorithm>

#include "../graph_rules.hpp"
#include "nimcert/api/boards.hpp"
#include "nimcert/rules/positions.hpp"
#include "nimcert/rules/ruleset.hpp"
#include "nimcert/rules/sampling.hpp"
#include "nimcert/support/text.hpp"

namespace nimcert::api::moves {
namespace {

struct Visitor final : detail::OptionSink {
  Visitor(const Visit& given, const Budget& allowed) : visit(given), budget(allowed) {}

  bool option(Packed parts) override {
    budget.spend(1 + parts.size());
    best = std::max(best, visit(parts));
    return best != Seen::enough;
  }

  const Visit& visit;
  const Budget& budget;
  Seen best = Seen::useless;
};

std::shared_ptr<detail::Ruleset> ruleset_for(const Subject& subject) {
  if (const Rules* rules = subject.rules()) return rules::ruleset_of(*rules);
  if (const auto* function = std::get_if<Subject::Function>(&subject.game)) return *function;
  const std::shared_ptr<void> no_owner;
  return std::make_shared<GraphRules>(
      std::shared_ptr<const Game>(no_owner, &std::get<Game>(subject.game)));
}

std::string cells_removed(const PositionValue& from, const PositionValue& to) {
  Coordinates removed = std::get<Coordinates>(from);
  const std::vector<Item>& left = std::get<Coordinates>(to)[0].items;
  std::erase_if(removed[0].items,
                [&](const Item& cell) { return std::ranges::count(left, cell) > 0; });
  return spell(removed);
}

}  // namespace

Component::Component(const Summand& summand, const Budget& budget)
    : summand_(&summand), budget_(budget), ruleset_(ruleset_for(summand.subject)) {
  for (const PositionValue& token : summand.tokens) {
    const Tuple& words = tokens_.emplace_back(words_of(token));
    const bool is_negative = has_only_numbers() && std::ranges::min(words) < 0;
    if (is_negative || !ruleset_->is_position(words))
      throw InputError(spell(token) + " is not a position of " + subject().title);
  }
}

bool Component::has_only_numbers() const {
  return subject().rules() != nullptr && ruleset_->width() != 0;
}

Tuple Component::words_of(const PositionValue& position) const {
  const std::string name = spell(position);
  if (const Rules* rules = subject().rules()) {
    const auto* tuple = std::get_if<Tuple>(&position);
    if (tuple != nullptr && tuple->size() == ruleset_->width()) return *tuple;
    return rules::position_in(*rules, name, "the position");
  }
  const auto* graph = std::get_if<Game>(&subject().game);
  if (graph == nullptr) return parse_tuple(name);
  if (const auto u = graph->names.find(name)) return {GraphRules::words_of(*u)[0]};
  throw InputError("the game has no position " + text::shown(name));
}

PositionValue Component::position_of(Packed words) const {
  return read(subject().notation, ruleset_->name(words));
}

std::vector<Packed> Component::parts_of(Packed option) const {
  std::vector<Packed> parts;
  while (!option.empty()) {
    const std::size_t width = ruleset_->width();
    parts.push_back(option.first(width != 0 ? width : detail::length_from(option[0])));
    option = option.subspan(parts.back().size());
  }
  return parts;
}

SumMove Component::move_of(std::size_t summand, Packed from, Packed option) const {
  Option to;
  for (const Packed part : parts_of(option)) to.push_back(position_of(part));
  return for_the_user(summand, position_of(from), to);
}

SumMove Component::for_the_user(std::size_t summand, const PositionValue& from,
                                const Option& to) const {
  const auto named = [&](const PositionValue& position) {
    return read(subject().notation, api::for_the_user(subject(), spell(position)));
  };
  SumMove move{summand, named(from), {}};
  std::ranges::transform(to, std::back_inserter(move.to), named);
  if (subject().rules() != nullptr && subject().rules()->syntax().board)
    move.removed = cells_removed(from, to.at(0));
  return move;
}

std::int64_t Component::greatest_number() const {
  std::int64_t greatest = 0;
  if (!has_only_numbers()) return greatest;
  for (const Tuple& token : tokens_) greatest = std::max(greatest, std::ranges::max(token));
  return greatest;
}

detail::Mark Component::for_each_option(Packed position, const Visit& visit) const {
  Visitor visitor(visit, budget_);
  return ruleset_->options(position, visitor);
}

Seen Component::for_options_near(Packed position, const Tuple& centres, std::int64_t radius,
                                 const Visit& visit) const {
  Visitor visitor(visit, budget_);
  rules::sample_options(*subject().rules(), position, centres, radius, visitor);
  return visitor.best;
}

void Component::for_likely_options(Packed position, const Tuple& centres,
                                   const Visit& visit) const {
  constexpr std::int64_t most_options = 1 << 23;
  constexpr std::int64_t growth = 8;
  const std::int64_t widest =
      std::min(greatest_number() / 64, most_options / (2 + 2 * std::ssize(centres)));
  for (std::int64_t radius = 16; radius <= widest; radius *= growth) {
    if (for_options_near(position, centres, radius, visit) != Seen::useless) return;
  }
  for_each_option(position, visit);
}

std::vector<Token> tokens_of(const Components& components) {
  std::vector<Token> tokens;
  for (std::size_t i = 0; i < components.size(); ++i) {
    for (const Tuple& words : components[i].tokens()) tokens.push_back({i, words});
  }
  return tokens;
}

}  // namespace nimcert::api::moves
