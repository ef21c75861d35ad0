#include "commands.hpp"

int main(int argc, char** argv) {
  using namespace nimcert::cli;
  return run(
      "Solves impartial games, cycles included, and writes certificates that nimcert-check "
      "verifies.",
      "  nimcert solve examples/detour.game --cert detour.cert\n"
      "  nimcert verify examples/detour.game detour.cert\n"
      "  nimcert solve --help",
      {solve_command(), move_command(), quotient_command(), verify_command(), convert_command()},
      argc, argv);
}
