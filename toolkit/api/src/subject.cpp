#include "nimcert/api/subject.hpp"

#include "nimcert/api/loading.hpp"
#include "nimcert/api/size.hpp"
#include "nimcert/api/subgames.hpp"
#include "nimcert/rules/positions.hpp"
#include "nimcert/rules/ruleset.hpp"
#include "nimcert/solvers/budgeted.hpp"
#include "nimcert/solvers/sums.hpp"
#include "nimcert/support/text.hpp"
#include "request.hpp"

namespace nimcert::api {
namespace {

PositionValue position_of(const Rules& rules, const Tuple& words) {
  if (rules.syntax().all_coordinates_are_numbers()) return words;
  return read_items(rules::ruleset_of(rules)->name(words));
}

Game reachable_part(const Game& game, const std::string& start, const std::string& title) {
  const std::optional<Position> u = game.names.find(start);
  if (!u) throw InputError(title + " has no position " + text::shown(start));
  return game_below(game, *u, Budget());
}

}  // namespace

Play Subject::default_play() const {
  if (const auto* graph = std::get_if<Game>(&game)) return graph->default_play();
  return rules() != nullptr ? rules()->default_play() : Play::normal;
}

Subject open(const std::string& game, const LoadOptions& options, const Budget& budget) {
  const std::string title = text::printable(game);
  budget.report("reading " + title);
  Loaded loaded = detail::load(game, options, budget);
  if (auto* graph = std::get_if<Game>(&loaded.game))
    return {std::move(*graph), Notation::names, title};
  Subject subject{std::get<Rules>(loaded.game), Notation::tuples, title, loaded.heap_game};
  if (const detail::BuiltInGame* entry = detail::built_in_entry(game))
    subject.formula = entry->formula;
  return subject;
}

Subject of_rules(std::string text, const LoadOptions& options, const Budget& budget) {
  return {detail::read_rules(std::move(text), "rules", options, budget), Notation::tuples, "rules"};
}

PositionValue position_named(const Subject& subject, const std::string& text) {
  const Rules* rules = subject.rules();
  if (rules == nullptr) return read(subject.notation, text);
  return position_of(*rules, rules::position_in(*rules, text, "the position"));
}

std::string name_in_the_graph(const Subject& subject, const std::string& text) {
  if (subject.rules() == nullptr) return text;
  const bool is_a_sum = subject.rules()->syntax().sums && detail::parts_in(text).size() != 1;
  return is_a_sum ? text : spell(position_named(subject, text));
}

PositionValue start_of(const Subject& subject) {
  const Rules* rules = subject.rules();
  if (subject.scope.start) return *subject.scope.start;
  if (subject.scope.start_at) return position_named(subject, *subject.scope.start_at);
  if (rules == nullptr || !rules->has_start())
    throw InputError(subject.title + " has no start, so name a position");
  return position_of(*rules, rules::start_of(*rules));
}

Subject of_function(detail::OptionTable options, const Budget& budget) {
  const std::string title = "the game";
  if (options.is_closed() && !options.has_sums())
    return {options.game(budget), Notation::handles, title};
  return {std::make_shared<detail::OptionTable>(std::move(options)), Notation::handles, title};
}

Subject within(Subject subject, Scope scope) {
  const auto refuse = [&](const std::string& setting) {
    throw InputError(subject.title + " is a graph", {"{} is for rules", {{setting}}});
  };
  if (subject.rules() == nullptr) {
    if (scope.start) refuse("start");
    if (scope.family) refuse("for");
    if (scope.upto) refuse("upto");
    if (scope.limit) refuse("limit");
  }
  if (auto* graph = std::get_if<Game>(&subject.game); graph != nullptr && scope.start_at)
    *graph = reachable_part(*graph, *scope.start_at, subject.title);
  subject.scope = std::move(scope);
  return subject;
}

Subject or_within(Subject subject, std::optional<Tuple> upto) {
  if (subject.rules() != nullptr && !subject.rules()->has_start())
    subject.scope.upto = std::move(upto);
  return subject;
}

detail::Request request_for(const Subject& subject, const Budget& budget) {
  if (const Rules* rules = subject.rules())
    return detail::request_for(*rules, subject.scope, budget);
  const auto& table = std::get<Subject::Function>(subject.game);
  detail::Request request = detail::numbered_request(table, table->starts(), budget);
  request.limit = table->explored() - table->starts();
  return request;
}

PositionValue WrittenOut::position(Position u) const {
  return read(notation, std::string(game.names[u]));
}

Position WrittenOut::find(const PositionValue& position) const {
  if (const auto u = game.names.find(spell(position))) return *u;
  throw InputError("the game has no position " + text::shown(spell(position)));
}

WrittenOut write_out(Subject subject, const Budget& budget) {
  if (auto* graph = std::get_if<Game>(&subject.game)) return {std::move(*graph), subject.notation};
  if (const auto* table = std::get_if<Subject::Function>(&subject.game))
    return {(*table)->game(budget), subject.notation};
  budget.report("writing out " + subject.title);
  require_room_for_graph(subject, budget);
  return {detail::explicit_game(request_for(subject, budget)), subject.notation};
}

Subject renamed(Subject subject, const std::vector<std::string>& names, const Budget& budget) {
  const std::string title = subject.title;
  Game game = write_out(std::move(subject), budget).game;
  if (names.size() != game.graph.size())
    throw std::invalid_argument("each position needs one name");
  game.names = {};
  for (const std::string& name : names) game.names.push_back(name);
  return {std::move(game), Notation::names, title};
}

const std::vector<std::string>& settings_of(const Rules& rules) { return rules.syntax().settings; }

std::string rule_library() { return std::string(rules::library_text()); }

std::string built_in_rules(const std::string& game, const LoadOptions& options,
                           const Budget& budget) {
  const Subject subject =
      open(game.starts_with("builtin:") ? game : "builtin:" + game, options, budget);
  if (const Rules* rules = subject.rules()) return rules->text();
  throw InputError("this game is built as a graph, not from rules",
                   {"{} writes it", {Hint::question("convert")}});
}

}  // namespace nimcert::api
