// A depth-first search with a stack of its own. Linear time.
#include "cycles.hpp"

namespace nimcert::checker {

Position find_cycle(const Game& game) {
  enum class State : std::uint8_t { fresh, on_path, done };
  struct Step {
    Position position;
    std::span<const Position> untried;  // of its options
  };
  std::vector<State> state(game.size(), State::fresh);
  std::vector<Step> path;
  const auto enter = [&](Position u) {
    state[u] = State::on_path;
    path.push_back({u, game.options(u)});
  };
  for (const Position root : game.positions()) {
    if (state[root] == State::fresh) enter(root);
    while (!path.empty()) {
      Step& last = path.back();
      if (last.untried.empty()) {
        state[last.position] = State::done;
        path.pop_back();
        continue;
      }
      const Position v = last.untried.front();
      last.untried = last.untried.subspan(1);
      if (state[v] == State::on_path) return v;
      if (state[v] == State::fresh) enter(v);
    }
  }
  return no_position;
}

}  // namespace nimcert::checker
