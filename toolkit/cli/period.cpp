#include "commands.hpp"
#include "nimcert/api/heaps.hpp"
#include "nimcert/render/heaps.hpp"
#include "nimcert/render/periods.hpp"

namespace nimcert::cli {
namespace {

void discard_certificate(Outputs& outputs) {
  if (outputs.discard("--cert")) note("nothing is proved, so no certificate is written");
}

Exit run_period(const Arguments& arguments) {
  Outputs outputs(arguments);
  const auto limit = arguments.natural("--limit", 1, max_heap);
  const api::Subject subject = api::within(game_of(arguments), {.family = family_of(arguments)});
  if (subject.default_play() == Play::mixed)
    note("the game marks terminals, and values ignore the marks");
  if (!api::has_native_period(subject)) {
    const api::RulePeriod found = api::rule_period(subject, limit, budget());
    if (!found.proof) discard_certificate(outputs);
    if (std::ostream* out = outputs.file("--cert")) found.write_certificate(*out);
    outputs.finish(render::period_report(found));
    return found.proof ? Exit::done : Exit::unsettled;
  }
  const PeriodSearch search = api::period(subject, limit, budget());
  if (!search.proved) discard_certificate(outputs);
  if (std::ostream* out = outputs.file("--cert")) write_certificate(*out, search);
  outputs.finish(render::period_report(search));
  return search.proved ? Exit::done : Exit::unsettled;
}

}  // namespace

Command period_command() {
  return {"period", "Prove the period of a heap game or of rules, or else look for one",
          Parameters{{"GAME", "A built-in game or rules; with several coordinates, give --for"},
                     {"--limit",
                      "The greatest heap to compute, or with --for the last row, from 0 (default: "
                      "until it is much work)",
                      "N"},
                     {"--cert", "Write a certificate here", "FILE"}} +
              setting_parameter() + family_parameters() + output_parameters(),
          "  nimcert period octal:0.16 --cert period.cert\n"
          "  nimcert period subtraction:2,5,7 --format json\n"
          "  nimcert period examples/overshoot.rules --cert overshoot.cert\n"
          "  nimcert period examples/pn3.rules --for 'n in 4..' --at '(0, n + 3)'",
          run_period};
}

}  // namespace nimcert::cli
