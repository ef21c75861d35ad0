#include "nimcert/props/readers.hpp"

#include <algorithm>
#include <optional>
#include <sstream>

#include "checker/src/game.hpp"
#include "checker/src/text.hpp"
#include "nimcert/games/game.hpp"
#include "nimcert/props/theorem.hpp"

namespace nimcert::props {

bool game_readers_agree(const std::string& text) {
  std::optional<Game> ours;
  std::optional<checker::Game> theirs;
  try {
    std::istringstream in(text);
    ours = read_game(in, "text");
  } catch (const InputError&) {
  } catch (const LimitError&) {
  }
  try {
    std::istringstream in(text);
    theirs = checker::read_game({in, "text"});
  } catch (const checker::Failure&) {
  }
  const auto demand = [&](bool holds, const std::string& what) {
    if (!holds) throw Failure("the readers differ in " + what + " on " + checker::comment(text));
  };
  demand(ours.has_value() == theirs.has_value(), "what they refuse");
  if (!ours) return false;
  demand(ours->graph.size() == theirs->size(), "the number of positions");
  std::vector<checker::Mark> marks(theirs->size());
  for (const Position u : ours->n_terminals) marks[index_of(u)] = checker::Mark::N;
  for (const Position u : ours->p_terminals) marks[index_of(u)] = checker::Mark::P;
  demand(marks == theirs->marks, "the marks");
  for (const Position u : ours->graph.positions()) {
    const auto listed = theirs->options(index_of(u));
    std::vector options(listed.begin(), listed.end());
    std::ranges::sort(options);
    demand(ours->names[u] == theirs->name(index_of(u)), "a name");
    demand(std::ranges::equal(ours->graph.options(u), options, {}, index_of), "the options");
  }
  return true;
}

}  // namespace nimcert::props
