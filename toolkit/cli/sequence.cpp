#include "commands.hpp"
#include "nimcert/render/heaps.hpp"
#include "nimcert/render/solution.hpp"

namespace nimcert::cli {
namespace {

void require_numbers(Solution& solution) {
  for (std::size_t row = 0; row < solution.rows(); ++row) {
    const auto value = solution.value(row).exact();
    if (value && value->finite()) continue;
    const std::string cause =
        "a b-file holds numbers only, and the value of heap " + solution.position(row) + " is ";
    if (value) throw InputError(cause + to_string(*value));
    throw LimitError(cause + "unknown");
  }
}

Exit run_sequence(const Arguments& arguments) {
  Outputs outputs(arguments);
  const auto upto = arguments.natural("--upto");
  if (!upto || arguments.has("--start"))
    throw InputError("say up to which heap, as in --upto 100, and give no --start");
  const Loaded loaded = load(arguments);
  std::ostream* certificate = outputs.file("--cert");
  const auto finish = [&](render::Report report) {
    if (arguments.has("--quiet")) report.columns.clear();
    outputs.finish(report);
    return exit_for(report);
  };
  if (loaded.heap_game) {
    const HeapSequence sequence = heap_sequence(*loaded.heap_game, *upto);
    if (certificate != nullptr) write_certificate(*certificate, sequence);
    return finish(render::sequence_report(sequence));
  }
  const auto& rules = std::get<Rules>(loaded.game);
  if (rules.coordinates() != 1)
    throw InputError("a sequence needs a game of one heap; for more coordinates, use 'solve'");
  if (rules.default_play() == Play::mixed)
    note("the game marks terminals, and values ignore the marks");
  const auto solution = nimcert::solve(rules, scope_of(arguments));
  if (outputs.format() == render::Format::bfile) require_numbers(*solution);
  if (certificate != nullptr) solution->write_certificate(*certificate, CertificateKind::sequence);
  return finish(render::solution_report(*solution, {"position", "value"}));
}

}  // namespace

Command sequence_command() {
  Parameters output = output_parameters();
  output.back().placeholder += "|bfile";
  return {"sequence", "Print the values of a one-heap game, up to the heap --upto",
          game_parameters() + output + Parameters{{"--cert", "Write a certificate here", "FILE"}} +
              row_parameters(),
          "  nimcert sequence grundy --upto 10000 --format bfile -o b002188.txt\n"
          "  nimcert sequence examples/subtraction.rules --upto 20 --cert heaps.cert",
          run_sequence};
}

}  // namespace nimcert::cli
