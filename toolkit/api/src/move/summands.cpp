// Opens the games of a sum, and reads where their tokens stand.
#include <algorithm>
#include <set>

#include "nimcert/api/boards.hpp"
#include "nimcert/api/move.hpp"
#include "nimcert/api/settings.hpp"
#include "nimcert/rules/positions.hpp"
#include "nimcert/support/text.hpp"

namespace nimcert::api {
namespace {

std::string parameter_of(const std::string& setting) {
  return setting.substr(0, setting.find('='));
}

/// Returns the settings that it has taken.
std::vector<std::string> apply_own_settings(Subject& subject,
                                            const std::vector<std::string>& settings) {
  const Rules* rules = subject.rules();
  std::vector<std::string> own;
  if (rules == nullptr) return own;
  for (const auto& [name, value] : rules->syntax().parameters) {
    for (const std::string& setting : settings) {
      if (parameter_of(setting) == name) own.push_back(setting);
    }
  }
  if (!own.empty()) subject.game = Rules(rules->text(), rules->syntax().source(), own);
  return own;
}

std::vector<Subject> open_several(const std::vector<NamedSummand>& named, LoadOptions options,
                                  const Budget& budget) {
  const std::vector<std::string> settings = settings_as_expressions(options, budget);
  options.settings.clear();
  std::set<std::string> unused(settings.begin(), settings.end());
  std::vector<Subject> subjects;
  for (const NamedSummand& summand : named) {
    Subject& subject = subjects.emplace_back(open_for_search(summand.game, options, budget));
    if (is_built_in(summand.game)) continue;  // its name says what its parameters are
    for (const std::string& setting : apply_own_settings(subject, settings)) unused.erase(setting);
  }
  if (unused.empty()) return subjects;
  throw InputError(
      "no rule file of the sum has a parameter " + text::shown(parameter_of(*unused.begin())),
      {"check the name in {}", {{"params"}}});
}

}  // namespace

Summand summand_of(Subject subject, const std::vector<std::string>& positions) {
  const bool has_any_heaps =
      subject.formula == detail::Formula::nim && !subject.rules()->has_start();
  std::vector<PositionValue> tokens;
  for (const std::string& position : positions) {
    if (!has_any_heaps) {
      tokens.push_back(position_named(subject, for_the_rules(subject, position)));
      continue;
    }
    for (const std::int64_t heap : rules::numbers_from(position, "the position", nullptr))
      tokens.emplace_back(Tuple{heap});
  }
  if (std::optional<std::string>& start = subject.scope.start_at)
    start = for_the_rules(subject, *start);
  if (tokens.empty()) tokens.push_back(start_of(subject));
  return {std::move(subject), tokens};
}

std::vector<Summand> open_sum(const std::vector<NamedSummand>& named, const LoadOptions& options,
                              const std::function<Scope(const Rules*)>& scope_of,
                              const Budget& budget) {
  std::vector<Subject> subjects;
  if (named.size() == 1) {
    subjects.push_back(open_for_search(named[0].game, options, budget));
  } else {
    subjects = open_several(named, options, budget);
  }
  std::vector<Summand> sum;
  for (Subject& subject : subjects) {
    const NamedSummand& summand = named[sum.size()];
    Scope scope = scope_of(subject.rules());
    if (named.size() > 1 && (scope.start_at || scope.upto))
      throw InputError(
          "a sum of several games takes no start and no box; name each one's positions");
    if (named.size() > 1 && subject.rules() == nullptr) scope.limit.reset();
    // A box is of the numbers that stand for a board's positions.
    if (scope.upto && subject.bitmask != detail::Bitmask::none)
      subject = open(summand.game, options, budget);
    sum.push_back(summand_of(within(std::move(subject), scope), summand.positions));
  }
  return sum;
}

}  // namespace nimcert::api
