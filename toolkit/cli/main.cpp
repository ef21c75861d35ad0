#include "commands.hpp"
#include "sibling.hpp"

int main(int argc, char** argv) {
  using namespace nimcert::cli;
  std::vector<Command> commands{solve_command(),     move_command(),        quotient_command(),
                                verify_command(),    convert_command(),     games_command(),
                                sequence_command(),  period_command(),      monoid_command(),
                                reduce_command(),    tree_command(),        compare_command(),
                                map_command(),       congruences_command(), count_command(),
                                enumerate_command(), combine_command()};
  for (const auto& [name, purpose] :
       {std::pair("campaign", "Test the papers' theorems, or your own solver, on random games"),
        {"crosscheck", "Ask Z3 whether an answer is the one that the definitions give"},
        {"prove", "Settle the claim of a rule file for all positions, with Z3"}}) {
    commands.push_back({name,
                        purpose,
                        {},
                        "",
                        [=](const Arguments&) -> Exit {
                          become_sibling("nimcert-props", {argv + 1, argv + argc});
                        },
                        true});
  }
  return run(
      "Solves impartial games, cycles included, and writes certificates that nimcert-check "
      "verifies.",
      "  nimcert solve examples/detour.game --cert detour.cert\n"
      "  nimcert verify examples/detour.game detour.cert\n"
      "  nimcert solve --help",
      commands, argc, argv);
}
