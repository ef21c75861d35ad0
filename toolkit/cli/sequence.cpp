#include "commands.hpp"
#include "nimcert/api/heaps.hpp"
#include "nimcert/render/families.hpp"
#include "nimcert/render/periods.hpp"
#include "nimcert/support/text.hpp"

namespace nimcert::cli {
namespace {

void require_numbers(api::Table& table) {
  api::Variables* const variables = table.variables();
  for (std::size_t row = 0; row < table.rows(); ++row) {
    const std::string cause = "a b-file holds numbers only, and ";
    if (variables != nullptr && !variables->number(row, 0))
      throw InputError(cause + variables->names()[0] + " is " +
                       text::shown(variables->value(row, 0)));
    const auto value = table.value(row).exact();
    if (value && value->finite()) continue;
    const std::string which =
        (variables != nullptr ? "the value of position " : "the value of heap ") +
        table.solution().position(row);
    if (value) throw InputError(cause + which + " is " + to_string(*value));
    throw LimitError(cause + which + " is unknown");
  }
}

render::Report certify_and_report(const api::HeapValues& heaps, Outputs& outputs) {
  if (std::ostream* out = outputs.file("--cert")) write_certificate(*out, heaps);
  return render::heap_values_report(heaps);
}

render::Report certify_and_report(api::Table& table, Outputs& outputs) {
  if (outputs.format() == render::Format::bfile) require_numbers(table);
  if (std::ostream* out = outputs.file("--cert"))
    table.write_certificate(*out, CertificateKind::sequence);
  note_choices_without_a_row(table.choices_without_a_row());
  if (table.variables() != nullptr) return render::table_report(table, {"value"});
  return render::solution_report(table.solution(), {"position", "value"});
}

Exit run_sequence(const Arguments& arguments) {
  Outputs outputs(arguments);
  const auto upto = arguments.natural("--upto");
  const std::optional<PositionFamily> family = family_of(arguments);
  if (upto.has_value() == family.has_value() || arguments.has("--start")) {
    throw InputError(
        "say up to which heap, as in --upto 100, or which rows, as in --for 'n in 1..100', and "
        "give no --start");
  }
  api::Subject subject =
      api::within(game_of(arguments), {.limit = arguments.natural("--limit"), .family = family});
  if (subject.default_play() == Play::mixed)
    note("the game marks terminals, and values ignore the marks");
  api::Sequence sequence = family ? api::family_sequence(std::move(subject), budget())
                                  : api::sequence(std::move(subject), *upto, budget());
  const render::Report report =
      std::visit([&](auto& values) { return certify_and_report(values, outputs); }, sequence);
  outputs.finish(report);
  return exit_for(report);
}

}  // namespace

Command sequence_command() {
  Parameters output = output_parameters();
  output.back().placeholder += "|bfile";
  return {
      "sequence", "Print the values of a one-heap game up to --upto, or those of the rows --for",
      game_parameters() + family_parameters() + output +
          Parameters{{"--cert", "Write a certificate here", "FILE"}} + row_parameters(),
      "  nimcert sequence grundy --upto 10000 --format bfile -o b002188.txt\n"
      "  nimcert sequence examples/subtraction.rules --upto 20 --cert heaps.cert\n"
      "  nimcert sequence examples/lctr.rules --for 'n in 1..20' --at '[n - i for i in 0..n - 1]'",
      run_sequence};
}

}  // namespace nimcert::cli
