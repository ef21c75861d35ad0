#include "nimcert/render/monoid.hpp"

#include "commands.hpp"

namespace nimcert::cli {
namespace {

Monoid monoid_asked(const Arguments& arguments) {
  const Loaded loaded = load(arguments, {"--start", "--upto"});
  MonoidOptions options{.play = play_of(arguments, loaded.default_play())};
  for (const SumKind kind : {SumKind::selective, SumKind::conjunctive}) {
    if (arguments.text("--sum") == name_of(kind)) options.sum = kind;
  }
  if (const auto limit = arguments.natural("--limit", 1, max_monoid_order))
    options.limit = static_cast<std::uint32_t>(*limit);
  const Scope scope = scope_of(arguments);
  if (loaded.heap_game && !scope.start && (!scope.upto || scope.upto->size() == 1))
    return monoid(*loaded.heap_game, arguments.natural("--upto", 0, max_heap), options);
  if (const auto* rules = std::get_if<Rules>(&loaded.game)) return monoid(*rules, scope, options);
  return monoid(std::get<Game>(loaded.game), options);
}

Exit run_monoid(const Arguments& arguments) {
  Outputs outputs(arguments);
  const Monoid found = monoid_asked(arguments);
  if (!found.has_certificate()) {
    if (outputs.discard("--cert"))
      note("the settled positions are no start or box, so no certificate is written");
  } else if (std::ostream* out = outputs.file("--cert")) {
    found.write_certificate(*out);
  }
  render::Report report = render::monoid_report(found, arguments.has("--table"));
  if (arguments.has("--quiet")) report.columns.clear();
  outputs.finish(report);
  if (!found.complete()) note(report.summary[1]);
  return exit_for(report);
}

}  // namespace

Command monoid_command() {
  Parameters game = game_parameters();
  std::erase_if(game, [](const Parameter& parameter) { return parameter.name == "--limit"; });
  return {
      "monoid", "Compute the monoid that decides every sum, such as the misere quotient",
      game +
          Parameters{{"--sum", "How to move in a sum (default: disjunctive)",
                      "disjunctive|selective|conjunctive"},
                     {"--play", "Who wins at the end (default: normal)", "normal|misere"},
                     {"--limit", "The greatest order to look for (default: 1000)", "N"},
                     {"--table", "Print the multiplication table as the rows", "", Takes::nothing},
                     {"--cert", "Write a certificate here", "FILE"}} +
          row_parameters() + output_parameters(),
      "  nimcert monoid kayles --play misere --cert kayles.cert\n"
      "  nimcert monoid octal:0.07 --upto 24 --play misere --table\n"
      "  nimcert monoid examples/take-two.game --sum selective",
      run_monoid};
}

}  // namespace nimcert::cli
