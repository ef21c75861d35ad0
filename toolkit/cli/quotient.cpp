#include "commands.hpp"
#include "nimcert/api/structure.hpp"
#include "nimcert/render/answers.hpp"

namespace nimcert::cli {
namespace {

Exit run_quotient(const Arguments& arguments) {
  Outputs outputs(arguments);
  const api::MinimumQuotient found = api::quotient(subject_of(arguments), budget());
  if (std::ostream* out = outputs.file("--cert")) found.write_certificate(*out);
  outputs.finish(found.game(budget()), render::quotient_summary(found));
  return Exit::done;
}

}  // namespace

Command quotient_command() {
  return {"quotient", "Write the minimum quotient (not the misère quotient) as a game file",
          game_parameters() + game_output_parameters() +
              Parameters{{"--cert", "Write a certificate here", "FILE"}},
          "  nimcert quotient examples/detour.game -o small.game --cert small.cert\n"
          "  nimcert quotient examples/detour.game --format json",
          run_quotient};
}

}  // namespace nimcert::cli
