// Holds the checker's moves against ours: one at a time, and as the enumerating solvers number
// them.
#include "dice.hpp"
#include "nimcert/checker/readings.hpp"
#include "nimcert/props/readers.hpp"
#include "nimcert/props/theorem.hpp"
#include "nimcert/rules/ruleset.hpp"
#include "nimcert/solvers/space.hpp"
#include "rule_options.hpp"

namespace nimcert::props {
namespace {

using checker::readings::Moves;
using checker::readings::Result;

Moves our_moves(detail::Ruleset& ruleset, const Tuple& tuple) try {
  if (!ruleset.is_position(tuple)) return {.is_position = false};
  OptionCollector found(tuple.size(), 5000);
  const detail::Mark mark = ruleset.options(tuple, found);
  if (found.overflowed) return {Result::over_a_limit};
  return {.options = found.options, .mark = static_cast<char>(mark)};
} catch (const InputError&) {
  return {Result::refused};
} catch (const LimitError&) {
  return {Result::over_a_limit};
}

detail::Request request_for(const Rules& rules, const Tuple& tuple, bool boxed) {
  try {
    if (boxed)
      return detail::request_for(rules, {.upto = Tuple(tuple.size(), 11), .tokens = {tuple}},
                                 Budget());
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): `where` fails in some other cell
  }
  return detail::request_for(rules, {.tokens = {tuple}}, Budget());
}

/// Of a position whose moves can be had.
OptionSet numbered_options(const Rules& rules, const Tuple& tuple, bool boxed) {
  const detail::Request request = request_for(rules, tuple, boxed);
  detail::Space& space = *request.space;
  detail::Options options;
  space.expand(request.rows->front(), true, options);
  std::vector<Tuple> parts;
  parts.reserve(options.parts.size());
  for (const detail::Id part : options.parts) parts.push_back(parse_tuple(space.name(part)));
  OptionSet found;
  for (std::size_t i = 0; !space.has_sums() && i < parts.size(); ++i) found.insert({parts[i]});
  std::uint32_t begin = 0;
  for (const std::uint32_t end : options.ends) {
    found.emplace(parts.begin() + begin, parts.begin() + end);
    begin = end;
  }
  return found;
}

}  // namespace

bool rule_readers_agree(const std::string& text) {
  std::optional<Rules> rules;
  std::unique_ptr<detail::Ruleset> ruleset;
  try {
    rules.emplace(text);
    ruleset = rules::ruleset_of(*rules);
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): there is no ruleset
  } catch (const LimitError&) {
    (void)checker::readings::of_rule_file(text);  // whatever it says, it must not crash
    return false;
  }
  const checker::readings::RuleFile theirs = checker::readings::of_rule_file(text);
  if (theirs.result == Result::over_a_limit) return false;
  if ((ruleset != nullptr) != (theirs.result == Result::read))
    throw Failure("only one reader refuses\n" + text);
  if (!ruleset) return false;

  // A box is indexed in another way than what lies outside it, so both are tried.
  Tuple tuple(rules->coordinates());
  const bool boxed = tuple.size() <= 2 && text.size() % 2 == 0;
  Dice dice(text.size());
  bool moves = false;
  for (int trial = 0; trial < 5; ++trial) {
    for (std::int64_t& number : tuple) number = dice.below(trial == 0 ? 2 : 14);
    const Moves first = our_moves(*ruleset, tuple);
    if (first.result == Result::over_a_limit) break;
    const Moves second = theirs.moves(tuple);
    if (second.result == Result::over_a_limit) break;
    if (first != second)
      throw Failure("the readers differ at " + detail::spell(tuple) + " of\n" + text);
    const bool has_moves = first.result == Result::read && first.is_position;
    if (has_moves && numbered_options(*rules, tuple, boxed) != first.options) {
      throw Failure("numbering changes the options of " + detail::spell(tuple) + " of\n" + text);
    }
    moves = moves || !first.options.empty();
  }
  return moves;
}

}  // namespace nimcert::props
