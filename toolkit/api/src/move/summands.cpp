// Opens the games of a sum, and reads where their tokens stand.
#include <algorithm>
#include <set>

#include "nimcert/api/boards.hpp"
#include "nimcert/api/move.hpp"
#include "nimcert/api/settings.hpp"
#include "nimcert/rules/positions.hpp"
#include "nimcert/support/text.hpp"
#include "nimcert/support/words.hpp"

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

/// Digits with signs between, which an expression takes in another sense than its writer may.
void refuse_what_misleads(const std::string& position) {
  if (position.find_first_not_of("0123456789+,") != std::string::npos) return;
  if (position.find('+') != std::string::npos) {
    throw InputError(text::shown(position) +
                     " could be a sum of positions or an addition; give each part of a sum as a "
                     "token of its own, and put an addition in brackets");
  }
  if (position.find(",00") != std::string::npos)
    throw InputError("a comma parts two numbers, so write " + text::shown(position) +
                     " with '_', or with none");
}

/// As in `wythoff 3 5`, where no number alone is a position.
bool are_the_coordinates(const Rules& rules, const std::vector<std::string>& positions) {
  const auto is_one_number = [&](const std::string& position) {
    return rules::numbers_from(position, "the position", &rules).size() == 1;
  };
  return positions.size() > 1 && positions.size() == rules.coordinates() &&
         rules.syntax().all_coordinates_are_numbers() &&
         std::ranges::all_of(positions, is_one_number);
}

std::vector<PositionValue> tokens_named(const Subject& subject,
                                        std::vector<std::string> positions) {
  if (positions.empty()) return {start_of(subject)};
  const Rules* rules = subject.rules();
  if (rules != nullptr) std::ranges::for_each(positions, refuse_what_misleads);
  if (rules != nullptr && are_the_coordinates(*rules, positions))
    positions = {'(' + text::joined(positions, ", ") + ')'};
  const bool has_any_heaps =
      subject.formula == detail::Formula::nim && rules != nullptr && !rules->has_start();
  std::vector<PositionValue> tokens;
  for (const std::string& position : positions) {
    if (!has_any_heaps) {
      tokens.push_back(position_named(subject, for_the_rules(subject, position)));
      continue;
    }
    for (const std::int64_t heap : rules::numbers_from(position, "the position", nullptr))
      tokens.emplace_back(Tuple{heap});
  }
  return tokens;
}

}  // namespace

Summand summand_of(Subject subject, const std::vector<std::string>& positions) {
  if (std::optional<std::string>& start = subject.scope.start_at)
    start = for_the_rules(subject, *start);
  std::vector<PositionValue> tokens = tokens_named(subject, positions);
  return {std::move(subject), std::move(tokens)};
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
  for (std::size_t i = 0; i < named.size(); ++i) {
    const NamedSummand& summand = named[i];
    Subject& subject = subjects[i];
    Scope scope = scope_of(subject.rules());
    if (named.size() > 1 && (scope.start_at || scope.upto))
      throw InputError(
          "a sum of several games takes no start and no box; name each one's positions");
    if (named.size() > 1 && subject.rules() == nullptr) scope.limit.reset();
    // A box is of the numbers that stand for a board's positions.
    if (scope.upto && subject.bitmask != detail::Bitmask::none)
      subject = open(summand.game, options, budget);
    Summand next = summand_of(within(std::move(subject), scope), summand.positions);
    const auto is_the_same = [&](const Summand& earlier) {
      return earlier.subject.title == next.subject.title;
    };
    if (const auto same = std::ranges::find_if(sum, is_the_same); same != sum.end()) {
      same->tokens.insert(same->tokens.end(), next.tokens.begin(), next.tokens.end());
    } else {
      sum.push_back(std::move(next));
    }
  }
  return sum;
}

}  // namespace nimcert::api
