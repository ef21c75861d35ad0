#include <algorithm>

#include "certs/src/text.hpp"
#include "commands.hpp"
#include "nimcert/render/solution.hpp"
#include "nimcert/theory/monoid.hpp"
#include "toolkit/games/src/rules/syntax.hpp"

namespace nimcert::cli {
namespace {

/// No value decides a sum in misère play, but the monoid of what the tokens can reach does.
SumAdvice misere_advice(const Loaded& loaded, const Scope& scope,
                        const std::vector<std::string>& names,
                        const std::vector<std::uint64_t>& heaps) {
  const MonoidOptions options{.play = Play::misere};
  const auto* rules = std::get_if<Rules>(&loaded.game);
  const Monoid found = !heaps.empty() ? monoid(*loaded.heap_game, std::ranges::max(heaps), options)
                       : rules != nullptr ? monoid(*rules, {.tokens = scope.tokens}, options)
                                          : monoid(std::get<Game>(loaded.game), options, names);
  if (const auto stop = found.stopped_at()) {
    note("the monoid outgrows " + render::counted(options.limit, "element") + " at position " +
         text::printable(*stop) + "; nimcert monoid --limit goes further");
  }
  return found.advise(names);
}

SumAdvice advice_asked(const Arguments& arguments) {
  Loaded loaded = load(arguments);
  Scope scope = scope_of(arguments);
  std::vector<std::string> names = arguments.list("POSITION");
  std::vector<std::uint64_t> heaps;
  for (std::size_t i = 0; std::holds_alternative<Rules>(loaded.game) && i < names.size(); ++i) {
    const Tuple& token = scope.tokens.emplace_back(parse_tuple(names[i]));
    names[i] = rules::spell(token);
    if (token.size() == 1) heaps.push_back(static_cast<std::uint64_t>(token[0]));
  }
  if (!loaded.heap_game || heaps.size() != names.size()) heaps.clear();
  const auto play = arguments.text("--play");
  if (!heaps.empty() && play.value_or("normal") == "normal")
    return advise(*loaded.heap_game, heaps);
  const auto* rules = std::get_if<Rules>(&loaded.game);
  if (play == "misere" && (names.size() > 1 || (rules != nullptr && rules->syntax().sums))) {
    play_of(arguments, loaded.default_play());
    return misere_advice(loaded, scope, names, heaps);
  }
  const auto solution = solve(std::move(loaded), scope, arguments);
  std::vector<std::size_t> tokens;
  tokens.reserve(names.size());
  for (const std::string& name : names) tokens.push_back(solution->row_of(name));
  return solution->advise(tokens);
}

Exit run_move(const Arguments& arguments) {
  Outputs outputs(arguments);
  const render::Report report = render::advice_report(advice_asked(arguments));
  outputs.finish(report);
  return exit_for(report);
}

}  // namespace

Command move_command() {
  return {"move", "Print the value, outcome and best move of a sum of tokens",
          game_parameters() + Parameters{{"POSITION", "Where the tokens stand", "", Takes::list}} +
              play_parameter() + output_parameters(),
          "  nimcert move examples/detour.game start\n"
          "  nimcert move examples/detour.game start bridge --format json\n"
          "  nimcert move kayles 3 5 9 --play misere",
          run_move};
}

}  // namespace nimcert::cli
