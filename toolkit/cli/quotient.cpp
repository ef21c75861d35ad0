#include "given.hpp"
#include "nimcert/api/structure.hpp"
#include "nimcert/render/answers.hpp"

namespace nimcert::cli {
namespace {

Exit run_quotient_by(const Arguments& arguments) {
  Outputs outputs(arguments);
  const api::WholeGame whole(subject_of(arguments), budget());
  Partition partition = api::partition_named(whole, *arguments.text("--by"), budget());
  try {
    return finish_with_quotient(outputs, api::congruence(whole, std::move(partition), budget()));
  } catch (const api::Refuted& refuted) {
    return report_refutation(arguments, refuted, whole.game(), whole.game());
  }
}

Exit run_quotient(const Arguments& arguments) {
  if (arguments.has("--by")) return run_quotient_by(arguments);
  Outputs outputs(arguments);
  api::Subject subject = subject_of(arguments);
  require_certifiable_scope(arguments, subject);
  const api::MinimumQuotient found = api::quotient(std::move(subject), budget());
  if (std::ostream* out = outputs.file("--cert")) found.write_certificate(*out);
  outputs.finish(found.game(budget()), render::quotient_summary(found));
  return Exit::done;
}

}  // namespace

Command quotient_command() {
  return {
      "quotient", "Write the minimum quotient (not the misère quotient) as a game file",
      game_parameters() + game_output_parameters() +
          Parameters{{"--by", std::string("Divide by this congruence instead. ") + congruence_help,
                      "CONGRUENCE"},
                     {"--cert", "Write a certificate here", "FILE"}},
      "  nimcert quotient examples/detour.game -o small.game --cert small.cert\n"
      "  nimcert quotient examples/detour.game --format json\n"
      "  nimcert quotient examples/meet.game --by '0,2|3,4'",
      run_quotient};
}

}  // namespace nimcert::cli
