#include "nimcert/program/parameters.hpp"

#include <mutex>
#include <set>

#include "nimcert/program/terminal.hpp"
#include "nimcert/rules/positions.hpp"

namespace nimcert::program {
namespace {

template <class T>
std::optional<T> choice(const Arguments& arguments, const std::string& flag,
                        const std::map<std::string, T>& choices) {
  const auto text = arguments.text(flag);
  return text ? std::optional(choices.at(*text)) : std::nullopt;
}

std::optional<Tuple> corner_of(const Arguments& arguments, const Rules* rules) {
  const auto text = arguments.text("--upto");
  return text ? std::optional(rules::numbers_from(*text, "--upto", rules)) : std::nullopt;
}

/// A command may open its game several times.
void note_once(const std::string& text) {
  static std::mutex mutex;
  static std::set<std::string> given;
  const std::lock_guard lock(mutex);
  if (given.insert(text).second) note(text);
}

}  // namespace

Parameters reading_parameters() {
  return {{"--from", "The format of the file, if its extension does not tell",
           "game|rules|edges|adjacency|json|dot|graphml|digraph6"},
          {"--first-line", "What the first line of a list is", "arc|header"},
          {"--undirected", "The moves along an edge that has no direction", "both|forward"},
          {"--graph", "Which graph of a file that holds several, from 1", "N"},
          {"--comments", "Whether a list has comments, or '#' is part of its names", "skip|none"},
          {"--names", "GraphML, JSON, DOT: what names a position (default: id)", "id|name|label"}};
}

Parameters two_game_parameters() {
  return Parameters{{"A", "A game, as for 'solve'"}, {"B", "Another"}} + reading_parameters() +
         Parameters{{"--upto", "For a rule game without a start: the box from the origin to here",
                     "20,20"}};
}

Parameters row_parameters() {
  return {{"--quiet,-q", "Print no rows", "", Takes::nothing},
          {"--all", "Print every row on a terminal too", "", Takes::nothing}};
}

Parameters setting_parameter() {
  return {
      {"--set",
       "Rules: replace a parameter, as in S=2,5,7 or 'G=grid(3, 7)' or G=@FILE; may be repeated",
       "NAME=VALUE", Takes::repeated}};
}

Parameters family_parameters() {
  return {
      {"--for", "Rules: one row for each choice, as in 'a in 0..9, b in 0..a'", "CLAUSES"},
      {"--at", "The position at each choice, as in '(a, b, 1)' (default: the variables)", "EXPR"}};
}

Parameters game_parameters() {
  return Parameters{
             {"GAME", "A graph file, a .rules file, - for standard input, or a built-in game"}} +
         reading_parameters() + setting_parameter() +
         Parameters{{"--start", "Every position that can be reached from here", "3,5"},
                    {"--upto", "Rules: the box from the origin to here", "20,20"},
                    {"--limit", "Rules: explore at most so many further positions", "N"}};
}

Parameters play_parameter() {
  return {{"--play",
           "Who wins at the end (default: mixed if the game marks terminals, else normal)",
           "normal|misere|mixed"}};
}

Parameters game_output_parameters() {
  return Parameters{{"--output,-o", "Write the game here", "FILE"},
                    {"--to", "Its format (default: what the extension of --output says, else game)",
                     "game|edges|csv|tsv|json|dot|graphml|digraph6"},
                    {"--format", "Of the summary", "table|json"}};
}

Parameters output_parameters() {
  return {{"--output,-o", "Write the result here", "FILE"},
          {"--format", "Default: what the extension of --output says, else table",
           "table|tsv|csv|json|latex|markdown"}};
}

LoadOptions load_options(const Arguments& arguments) {
  return {format_named(arguments.text("--from").value_or("")),
          choice<FirstLine>(arguments, "--first-line",
                            {{"arc", FirstLine::arc}, {"header", FirstLine::header}})
              .value_or(FirstLine::ask),
          arguments.list("--set"),
          choice<Undirected>(arguments, "--undirected",
                             {{"both", Undirected::both}, {"forward", Undirected::forward}})
              .value_or(Undirected::ask),
          arguments.natural("--graph", 1),
          note_once,
          choice<Comments>(arguments, "--comments",
                           {{"skip", Comments::skip}, {"none", Comments::none}})
              .value_or(Comments::ask),
          choice<NodeNames>(
              arguments, "--names",
              {{"id", NodeNames::id}, {"name", NodeNames::name}, {"label", NodeNames::label}})};
}

std::optional<PositionFamily> family_of(const Arguments& arguments) {
  if (const auto clauses = arguments.text("--for"))
    return PositionFamily{*clauses, arguments.text("--at")};
  if (arguments.has("--at"))
    throw InputError("--at goes with --for; for one position, pass --start");
  return std::nullopt;
}

Scope scope_of(const Arguments& arguments, const Rules* rules) {
  return {.upto = corner_of(arguments, rules),
          .limit = arguments.natural("--limit"),
          .start_at = arguments.text("--start"),
          .family = family_of(arguments)};
}

api::Subject game_of(const Arguments& arguments, const std::string& parameter) {
  return api::open(*arguments.text(parameter), load_options(arguments), budget());
}

api::Subject subject_of(const Arguments& arguments) {
  api::Subject subject = game_of(arguments);
  const Scope scope = scope_of(arguments, subject.rules());
  return api::within(std::move(subject), scope);
}

bool certifies_part_of_a_graph(const Arguments& arguments, const api::Subject& subject) {
  return subject.rules() == nullptr && arguments.has("--start") && arguments.has("--cert");
}

void require_certifiable_scope(const Arguments& arguments, const api::Subject& subject) {
  if (!certifies_part_of_a_graph(arguments, subject)) return;
  throw InputError(
      "a certificate is for the whole of a graph file; leave out --start, or first write that part "
      "with 'nimcert convert --start'");
}

api::Subject one_of_two(const Arguments& arguments, const std::string& parameter) {
  const std::optional<Tuple> upto = corner_of(arguments, nullptr);
  return api::or_within(game_of(arguments, parameter), upto);
}

Play play_of(const Arguments& arguments, Play by_default) {
  const Play play =
      choice<Play>(arguments, "--play",
                   {{"normal", Play::normal}, {"misere", Play::misere}, {"mixed", Play::mixed}})
          .value_or(by_default);
  if (by_default == Play::mixed && play != Play::mixed) {
    note("the game marks terminals, and " + *arguments.text("--play") + " play ignores the marks");
  }
  return play;
}

}  // namespace nimcert::program
