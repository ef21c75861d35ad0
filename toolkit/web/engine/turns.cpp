#include "turns.hpp"

#include <sstream>

#include "nimcert/api/outline.hpp"
#include "nimcert/api/verify.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::web {
namespace {

Json json_of(const api::SumMove& move) {
  return {{"from", api::spell(move.from)}, {"to", api::spell(move.to)}};
}

Json json_of(const api::Outline::Board& board) {
  Json takes = Json::array();
  for (const auto& [needed, cleared] : board.takes)
    takes.push_back({{"needed", needed}, {"cleared", cleared}});
  return {{"cells", board.cells}, {"takes", takes}};
}

std::string text_of_game(const api::Subject& subject) {
  std::ostringstream text;
  const api::Basis basis = subject.rules() != nullptr ? api::Basis::rules : api::Basis::graph;
  api::write_for_checker(text, subject, basis, budget_of());
  return text.str();
}

/// A graph has no start, and its first position is the likeliest.
std::string usual_start(const api::Subject& subject, const api::Outline& outline) {
  if (outline.start) return api::spell(*outline.start);
  const auto* graph = std::get_if<Game>(&subject.game);
  if (graph == nullptr || graph->graph.size() == 0) return "";
  return std::string(graph->names[Position{0}]);
}

api::Summand summand_in(const Json& request) {
  api::Summand summand{game_of(request.at("game")), {}};
  for (const Json& token : request.at("tokens"))
    summand.tokens.push_back(api::position_named(summand.subject, token));
  return summand;
}

/// Without what a user may type or leave out.
std::string bare(std::string text) {
  std::erase_if(text, [](char letter) { return letter == ' ' || letter == '(' || letter == ')'; });
  return text;
}

/// A move may leave no token, and the api asks for at least one.
Json judgement_of_nothing(Play play) {
  if (play == Play::misere) return {{"outcome", "N"}, {"value", ""}, {"move", Json()}};
  return {{"outcome", "P"}, {"value", "0"}, {"move", Json()}};
}

}  // namespace

Json description_of(const Json& game) {
  std::vector<std::string> warnings;
  const api::Subject subject = game_of(game, &warnings);
  const api::Outline outline = api::outline(subject);
  Json coordinates = Json::array();
  for (const auto& [name, is_number] : outline.coordinates)
    coordinates.push_back({{"name", name}, {"isNumber", is_number}});
  return {{"text", game.at("isBuiltIn") ? text_of_game(subject) : ""},
          {"isGraph", subject.rules() == nullptr},
          {"isHeapGame", subject.heap_game.has_value()},
          {"hasMarks", subject.default_play() == Play::mixed},
          {"coordinates", coordinates},
          {"start", usual_start(subject, outline)},
          {"board", outline.board ? json_of(*outline.board) : Json()},
          {"warnings", warnings}};
}

Json moves_of(const Json& request) {
  // Under a filter that nothing passes, a position may have too many moves to look at.
  constexpr std::size_t most_tried = 1'000'000;
  const api::Summand summand = summand_in(request);
  const std::size_t most = request.at("most");
  const std::string filter = bare(request.at("filter"));
  Json moves = Json::array();
  std::size_t tried = 0;
  bool is_cut = false;
  const auto add = [&](const api::SumMove& move) {
    if (++tried > most_tried) return false;
    const std::vector<std::string> parts = api::spell(move.to);
    const std::string whole = bare(parts.empty() ? "nothing" : text::joined(parts, "+"));
    const auto passes = [&](const std::string& part) { return bare(part).starts_with(filter); };
    if (!filter.empty() && whole == filter) {
      moves.insert(moves.begin(), json_of(move));
    } else if (passes(whole) || std::ranges::any_of(parts, passes)) {
      moves.push_back(json_of(move));
    }
    if (moves.size() > most) {
      moves.erase(most);
      is_cut = true;
    }
    // The very move that was typed may still come.
    return !is_cut || !filter.empty();
  };
  const bool is_whole = api::for_each_move(summand, add, budget_of()) && !is_cut;
  Json live = Json::array();
  if (api::outline(summand.subject).board) {
    for (const api::PositionValue& token : summand.tokens)
      live.push_back(api::live_cells(summand.subject, token));
  }
  return {{"tokens", api::spell(summand.tokens)},
          {"live", live},
          {"moves", moves},
          {"isWhole", is_whole}};
}

Json judgement_of(const Json& request) try {
  std::vector<api::Summand> sum;
  sum.push_back(summand_in(request));
  const api::MoveOptions options{.play = play_of(request, sum[0].subject)};
  if (sum[0].tokens.empty()) return judgement_of_nothing(options.play);
  const api::BestMove best = api::move(sum, options, budget_of(request.at("seconds")));
  const auto outcome = best.outcome.exact();
  const auto value = best.value.exact();
  const auto move = best.move.exact();
  return {{"outcome", std::string(1, outcome ? static_cast<char>(*outcome) : '?')},
          {"value", value ? to_string(*value) : ""},
          {"move", move ? json_of(*move) : Json()}};
} catch (const Stopped&) {
  return {{"outcome", "?"}, {"value", ""}, {"move", Json()}};
}

}  // namespace nimcert::web
