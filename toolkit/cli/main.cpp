#include "commands.hpp"
#include "nimcert/program/sibling.hpp"

int main(int argc, char** argv) {
  using namespace nimcert::cli;
  std::vector<Command> commands{
      solve_command(),  move_command(),      search_command(), quotient_command(),
      verify_command(), convert_command(),   games_command(),  sequence_command(),
      period_command(), sweep_command(),     monoid_command(), reduce_command(),
      tree_command(),   compare_command(),   map_command(),    congruences_command(),
      count_command(),  enumerate_command(), combine_command()};
  commands.insert(commands.end(), {meet_command(), join_command(), subgame_command(),
                                   equaliser_command(), coequaliser_command(), sets_command(),
                                   construct_command(), labellings_command(), valuation_command()});
  const auto delegate = [&](const char* name, const char* purpose, const char* program) {
    const auto become = [=](const Arguments&) -> Exit {
      become_sibling(program, {argv + 1, argv + argc});
    };
    commands.push_back({name, purpose, {}, "", become, true});
  };
  delegate("draw", draw_purpose, "nimcert-draw");
  delegate("campaign", "Test the papers' theorems, or your own solver, on random games",
           "nimcert-props");
  delegate("crosscheck", "Ask Z3 whether an answer is the one that the definitions give",
           "nimcert-props");
  delegate("guess", "Find a closed form for the values or the P-positions, and try to prove it",
           "nimcert-props");
  delegate("prove", "Settle the claim of a rule file for all positions", "nimcert-props");
  return run(
      "Solves impartial games, cycles included, and writes certificates that nimcert-check "
      "verifies.",
      "  nimcert solve examples/detour.game --cert detour.cert\n"
      "  nimcert verify examples/detour.game detour.cert\n"
      "  nimcert solve --help",
      commands, argc, argv);
}
