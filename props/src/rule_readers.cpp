#include <set>
#include <sstream>

#include "checker/src/rules.hpp"
#include "checker/src/text.hpp"
#include "dice.hpp"
#include "nimcert/props/readers.hpp"
#include "nimcert/props/theorem.hpp"
#include "toolkit/games/src/rules/rule_space.hpp"

namespace nimcert::props {
namespace {

/// What a reader makes of one tuple.
struct Reading {
  enum class Sort : std::uint8_t { moves, no_position, error, limit } sort = Sort::moves;
  std::set<std::vector<Tuple>> options{};
  char mark = 0;
  bool operator==(const Reading&) const = default;
};

Reading ours(const Rules& rules, rules::RuleSpace& space, const Tuple& tuple) try {
  if (!rules::Generator(rules.syntax()).is_position(tuple.data()))
    return {Reading::Sort::no_position};
  detail::Options options;
  space.expand(space.position(tuple), true, options);
  Reading reading{.mark = options.mark};
  if (options.parts.size() + options.ends.size() > 10'000) return {Reading::Sort::limit};
  std::vector<Tuple> parts;
  parts.reserve(options.parts.size());
  for (const detail::Id part : options.parts) parts.push_back(space.tuple(part));
  for (std::size_t i = 0; !space.has_sums() && i < parts.size(); ++i)
    reading.options.insert({parts[i]});
  std::uint32_t begin = 0;
  for (const std::uint32_t end : options.ends)
    reading.options.emplace(parts.begin() + std::exchange(begin, end), parts.begin() + end);
  return reading;
} catch (const rules::Trouble&) {
  return {Reading::Sort::error};
} catch (const InputError&) {
  return {Reading::Sort::error};
} catch (const LimitError&) {
  return {Reading::Sort::limit};
}

Reading theirs(checker::Rules& rules, const Tuple& tuple) try {
  if (!rules.is_position(tuple)) return {Reading::Sort::no_position};
  const auto [options, mark] = rules.expand(tuple);
  return {Reading::Sort::moves,
          {options.begin(), options.end()},
          mark == checker::Mark::N   ? 'N'
          : mark == checker::Mark::P ? 'P'
                                     : '\0'};
} catch (const checker::RuleError& error) {
  return {error.trouble == checker::Trouble::limit ? Reading::Sort::limit : Reading::Sort::error};
}

}  // namespace

bool rule_readers_agree(const std::string& text) {
  std::optional<Rules> our_rules;
  std::unique_ptr<checker::Rules> their_rules;
  bool limit = false;
  try {
    const Rules rules(text);
    (void)rules::Generator(rules.syntax());
    our_rules = rules;
  } catch (const InputError&) {
  } catch (const LimitError&) {
    limit = true;
  }
  try {
    std::istringstream in(text);
    their_rules = checker::read_rules(checker::Text({in, "text"}));
  } catch (const checker::Failure& failure) {
    limit = limit || failure.status == checker::Status::undecided;
  }
  if (!limit && our_rules.has_value() != (their_rules != nullptr))
    throw Failure("only one reader refuses\n" + text);
  if (!our_rules || !their_rules) return false;

  // A box is indexed in another way than what lies outside it, so both are tried.
  Tuple tuple(our_rules->coordinates(), 11);
  const bool boxed = tuple.size() <= 2 && text.size() % 2 == 0;
  std::optional<rules::RuleSpace> space;
  try {
    space.emplace(*our_rules, boxed ? std::optional(tuple) : std::nullopt);
  } catch (const InputError&) {
    space.emplace(*our_rules, std::nullopt);
  }
  Dice dice(text.size());
  bool moves = false;
  for (int trial = 0; trial < 5; ++trial) {
    for (std::int64_t& number : tuple) number = dice.below(trial == 0 ? 2 : 14);
    const Reading first = ours(*our_rules, *space, tuple);
    if (first.sort == Reading::Sort::limit) break;
    const Reading second = theirs(*their_rules, tuple);
    if (second.sort == Reading::Sort::limit) break;
    if (first != second)
      throw Failure("the readers differ at " + detail::spell(tuple) + " of\n" + text);
    moves = moves || !first.options.empty();
  }
  return moves;
}

}  // namespace nimcert::props
