#include "commands.hpp"

int main(int argc, char** argv) {
  using namespace nimcert::props;
  return run(
      "The commands of nimcert that need RapidCheck or Z3. nimcert runs this program for them.",
      "  nimcert campaign --help",
      {campaign_command(), crosscheck_command(), guess_command(), prove_command()}, argc, argv);
}
