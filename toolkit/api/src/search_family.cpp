#include "nimcert/api/search_family.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include "nimcert/api/search.hpp"
#include "nimcert/api/settings.hpp"
#include "nimcert/rules/positions.hpp"
#include "nimcert/support/text.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::api {
namespace {

/// The names and numbers of a text, and each other character by itself.
std::vector<std::string> pieces_of(const std::string& text) {
  const auto is_in_a_word = [](char c) {
    return c == '_' || std::isalnum(static_cast<unsigned char>(c)) != 0;
  };
  std::vector<std::string> pieces;
  for (const char c : text) {
    if (pieces.empty() || !is_in_a_word(c) || !is_in_a_word(pieces.back().back()))
      pieces.emplace_back();
    pieces.back() += c;
  }
  return pieces;
}

std::ptrdiff_t uses_of(const std::string& name, const std::string& text) {
  return std::ranges::count(pieces_of(text), name);
}

std::string value_of_setting(const std::string& setting) {
  return setting.substr(setting.find('=') + 1);
}

/// The last clause, if it is like ", n in 0..". It leaves the others.
std::optional<std::string> take_open_range(std::string& clauses) {
  std::string text = clauses.substr(0, clauses.find_last_not_of(' ') + 1);
  const std::size_t comma = text.rfind(',');
  if (!text.ends_with("..") || comma == std::string::npos) return std::nullopt;
  clauses.resize(comma);
  return text.substr(text.find_first_not_of(' ', comma + 1));
}

Subject open_without_settings(const std::string& game, LoadOptions options, const Budget& budget) {
  options.settings.clear();
  return open_for_search(game, options, budget);
}

}  // namespace

SearchFamily::SearchFamily(const std::string& game, const LoadOptions& options,
                           PositionFamily family, Question question, const Budget& budget)
    : SearchFamily(open_without_settings(game, options, budget), options, std::move(family),
                   question, budget) {}

SearchFamily::SearchFamily(Subject game, const LoadOptions& options, PositionFamily family,
                           Question question, const Budget& budget)
    : base_(std::move(game)), at_(std::move(family.at)) {
  if (base_.rules() == nullptr)
    throw InputError(base_.title + " is a graph", {"{} is for rules", {{"for"}}});
  if (question == Question::period) heaps_ = take_open_range(family.clauses);
  variables_ = rules::assignments_of(*base_.rules(), family.clauses, false).variables;
  for (const std::string& setting : settings_as_expressions(options, budget)) {
    const std::string name = setting.substr(0, setting.find('='));
    if (std::ranges::count(variables_, name) > 0)
      throw InputError("the parameter " + text::shown(name) + " is set twice, once as a variable");
    (uses_a_variable(value_of_setting(setting)) ? varying_settings_ : fixed_settings_)
        .push_back(setting);
  }
  base_.game = rules_with(fixed_settings_);
  for (const auto& [name, value] : base_.rules()->syntax().parameters) {
    if (std::ranges::count(variables_, name) > 0) varying_settings_.push_back(name + '=' + name);
  }
  if (question == Question::period) {
    choose_line();
  } else if (!at_) {
    choose_position();
  }

  const std::vector<Values> all =
      rules::assignments_of(*base_.rules(), family.clauses, true).choices;
  const bool may_vary = !varying_settings_.empty() && uses_the_rules(family.clauses);
  std::set<std::vector<std::string>> settings_tried;
  for (const Values& values : all) {
    budget.check();
    const Member member = member_at(values);
    if (may_vary && settings_tried.insert(settings_at(values)).second &&
        rules::assignments_of(*member.subject.rules(), family.clauses, true).choices != all) {
      throw InputError("the clauses use a name of " + base_.title +
                       " that changes from row to row; write them with their own variables");
    }
    if (!member.position || is_position(member.subject, *member.position)) {
      choices_.push_back(values);
    } else {
      ++choices_without_a_row_;
    }
  }
  if (choices_.empty()) throw InputError("no choice of the clauses gives a position");
}

void SearchFamily::choose_position() {
  std::string all_settings;
  for (const std::string& setting : varying_settings_)
    all_settings += value_of_setting(setting) + ' ';
  std::vector<std::string> free;
  std::ranges::copy_if(variables_, std::back_inserter(free),
                       [&](const std::string& name) { return uses_of(name, all_settings) == 0; });
  const Rules& game = *base_.rules();
  for (const std::string& coordinate : game.syntax().coordinate_names()) {
    if (std::ranges::count(variables_, coordinate) == 0 || uses_of(coordinate, all_settings) == 0)
      continue;
    throw InputError(
        "the variable " + text::shown(coordinate) + " is both a coordinate and in a setting",
        {"say which position it gives, with {}", {{"at"}}});
  }
  if (free.empty() && game.has_start()) return;
  if (free.empty())
    throw InputError(base_.title + " has no start", {"name a position with {}", {{"at"}}});
  if (game.syntax().board) {
    throw InputError(
        "the variable " + text::shown(free[0]) + " sets no parameter of " + base_.title,
        {"name it like one, or use it in {} or in {}", {{"params"}, {"at"}}});
  }
  rules::require_to_fit_the_coordinates(game, free);
  at_ = text::joined(free, ",");
}

void SearchFamily::choose_line() {
  const std::vector<std::string> coordinates = base_.rules()->syntax().coordinate_names();
  if (heaps_ && !at_ && coordinates.size() == 1) at_ = pieces_of(*heaps_)[0];
  if (!at_) at_ = text::joined(coordinates, ",");
  std::vector<std::string> open;
  for (const std::string& name : coordinates) {
    if (uses_of(name, *at_) > 0 && std::ranges::count(variables_, name) == 0) open.push_back(name);
  }
  if (!heaps_ && open.size() != 1) {
    throw InputError("it is not clear along which positions of " + base_.title + " the period goes",
                     {"end the clauses with a range like 'h in 0..', and use h in {}", {{"at"}}});
  }
  if (!heaps_) heaps_ = open[0] + " in 0..";
  const std::string uses = text::joined(varying_settings_, " ") + ' ' + *at_ + ' ' + *heaps_;
  for (const std::string& name : variables_) {
    if (uses_of(name, uses) > 0) continue;
    throw InputError("the variable " + text::shown(name) + " sets no parameter of " + base_.title,
                     {"name it like one, or use it in {} or in {}", {{"params"}, {"at"}}});
  }
}

Rules SearchFamily::rules_with(const std::vector<std::string>& settings) const {
  return Rules(base_.rules()->text(), base_.rules()->syntax().source(), settings);
}

bool SearchFamily::uses_a_variable(const std::string& text) const {
  return std::ranges::any_of(variables_,
                             [&](const std::string& name) { return uses_of(name, text) > 0; });
}

std::string SearchFamily::filled_in(const std::string& text, const Values& values) const {
  std::string filled;
  for (const std::string& piece : pieces_of(text)) {
    const auto variable = std::ranges::find(variables_, piece);
    if (variable == variables_.end()) {
      filled += piece;
      continue;
    }
    const std::string& value = values[static_cast<std::size_t>(variable - variables_.begin())];
    filled += value.starts_with('-') ? '(' + value + ')' : value;
  }
  return filled;
}

bool SearchFamily::uses_the_rules(const std::string& text) const {
  return std::ranges::any_of(base_.rules()->syntax().names, [&](const auto& entry) {
    return entry.second.kind != rules::Meaning::Kind::library_function &&
           uses_of(entry.first, text) > 0 && std::ranges::count(variables_, entry.first) == 0;
  });
}

std::vector<std::string> SearchFamily::settings_at(const Values& values) const {
  std::vector<std::string> settings = fixed_settings_;
  for (const std::string& setting : varying_settings_) {
    settings.push_back(setting.substr(0, setting.find('=') + 1) +
                       filled_in(value_of_setting(setting), values));
  }
  return settings;
}

SearchFamily::Member SearchFamily::member_at(const Values& values) const {
  Member member{base_, at_ ? std::optional(filled_in(*at_, values)) : std::nullopt};
  if (!varying_settings_.empty()) member.subject.game = rules_with(settings_at(values));
  if (heaps_) {
    member.subject.scope.family = {filled_in(*heaps_, values), member.position};
    member.position.reset();
  }
  return member;
}

std::string SearchFamily::label(std::size_t row) const {
  std::vector<std::string> assignments;
  for (std::size_t i = 0; i < variables_.size(); ++i)
    assignments.push_back(variables_[i] + '=' + choices_[row][i]);
  return text::joined(assignments, ",");
}

std::string SearchFamily::certificate_name(std::size_t row) const {
  constexpr std::size_t longest_name = 200;
  const std::string name = label(row);
  return (name.size() <= longest_name ? name : "row-" + std::to_string(row + 1)) + ".cert";
}

std::string SearchFamily::identity_of_searches(Play play) const {
  return identity() + "in " + search::name_of(play) + " play\n";
}

std::string SearchFamily::identity_of_periods(std::optional<std::uint64_t> limit) const {
  return identity() + "periods, up to " + (limit ? std::to_string(*limit) : "the usual limit") +
         '\n';
}

std::string SearchFamily::identity() const {
  std::string text;
  std::istringstream lines(base_.rules()->text());
  for (std::string line; std::getline(lines, line);) {
    line.erase(std::min(line.find('#'), line.size()));
    line.erase(line.find_last_not_of(" \t\r") + 1);
    if (!line.empty()) text += line + '\n';
  }
  for (const std::string& setting : settings_at(variables_)) text += "with " + setting + '\n';
  if (heaps_) text += "for " + *heaps_ + '\n';
  return text + "at " + at_.value_or("the start") + '\n';
}

}  // namespace nimcert::api
