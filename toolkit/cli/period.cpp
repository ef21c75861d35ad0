#include "commands.hpp"
#include "nimcert/api/heaps.hpp"
#include "nimcert/render/heaps.hpp"

namespace nimcert::cli {
namespace {

Exit run_period(const Arguments& arguments) {
  Outputs outputs(arguments);
  const auto limit = arguments.natural("--limit", 1, max_heap);
  const PeriodSearch search = api::period(game_of(arguments), limit, budget());
  if (!search.proved && outputs.discard("--cert"))
    note("nothing is proved, so no certificate is written");
  if (std::ostream* out = outputs.file("--cert")) write_certificate(*out, search);
  outputs.finish(render::period_report(search));
  return search.proved ? Exit::done : Exit::unsettled;
}

}  // namespace

Command period_command() {
  return {
      "period", "Prove the least preperiod and period of an octal or subtraction game",
      Parameters{
          {"GAME", "octal:CODE, subtraction:SET, kayles, dawsons-chess or dawsons-kayles"},
          {"--limit", "The greatest heap to compute (default: 2^25, or less if that is slow)", "N"},
          {"--cert", "Write a certificate here", "FILE"}} +
          output_parameters(),
      "  nimcert period octal:0.16 --cert period.cert\n"
      "  nimcert period subtraction:2,5,7 --format json",
      run_period};
}

}  // namespace nimcert::cli
