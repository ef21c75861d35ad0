#include "commands.hpp"
#include "nimcert/api/heaps.hpp"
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

render::Report certify_and_report(const HeapSequence& heaps, Outputs& outputs) {
  if (std::ostream* out = outputs.file("--cert")) write_certificate(*out, heaps);
  return render::sequence_report(heaps);
}

render::Report certify_and_report(api::Table& table, Outputs& outputs) {
  if (outputs.format() == render::Format::bfile) require_numbers(table.solution());
  if (std::ostream* out = outputs.file("--cert"))
    table.write_certificate(*out, CertificateKind::sequence);
  return render::solution_report(table.solution(), {"position", "value"});
}

Exit run_sequence(const Arguments& arguments) {
  Outputs outputs(arguments);
  const auto upto = arguments.natural("--upto");
  if (!upto || arguments.has("--start")) {
    throw InputError("say up to which heap, as in --upto 100, and give no --start");
  }
  api::Subject subject = api::within(game_of(arguments), {.limit = arguments.natural("--limit")});
  if (subject.default_play() == Play::mixed)
    note("the game marks terminals, and values ignore the marks");
  api::Sequence sequence = api::sequence(std::move(subject), *upto, budget());
  const render::Report report =
      std::visit([&](auto& values) { return certify_and_report(values, outputs); }, sequence);
  outputs.finish(report);
  return exit_for(report);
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
