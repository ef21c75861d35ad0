#include "nimcert/api/monoid.hpp"
#include "commands.hpp"
#include "nimcert/api/valuation.hpp"
#include "nimcert/render/monoid.hpp"

namespace nimcert::cli {
namespace {

MonoidOptions options_asked(const Arguments& arguments, const api::Subject& subject) {
  MonoidOptions options;
  if (const auto expression = arguments.text("--valuation")) {
    if (arguments.has("--play")) throw InputError("--valuation and --play exclude each other");
    if (arguments.has("--cert")) throw InputError("the monoid of a valuation has no certificate");
    note_marks(subject, subject);
    options.valuation = api::natural_valuation(subject, *expression, budget());
  } else {
    options.play = play_of(arguments, subject.default_play());
  }
  for (const SumKind kind : {SumKind::selective, SumKind::conjunctive}) {
    if (arguments.text("--sum") == name_of(kind)) options.sum = kind;
  }
  if (const auto limit = arguments.natural("--limit", 1, max_monoid_order)) {
    options.limit = static_cast<std::uint32_t>(*limit);
  }
  return options;
}

/// Here --limit bounds the order, and is no part of the scope.
api::Subject subject_asked(const Arguments& arguments) {
  api::Subject game = game_of(arguments);
  require_certifiable_scope(arguments, game);
  Scope scope = scope_of(arguments, game.rules());
  scope.limit.reset();
  api::Subject subject = api::within(std::move(game), scope);
  const bool names_a_heap =
      subject.heap_game && !scope.start_at && scope.upto && scope.upto->size() == 1;
  if (names_a_heap && scope.upto->front() > std::int64_t{max_heap}) {
    throw InputError("--upto takes a heap from 0 to " + std::to_string(max_heap));
  }
  return subject;
}

Exit run_monoid(const Arguments& arguments) {
  Outputs outputs(arguments);
  const api::Subject subject = subject_asked(arguments);
  const MonoidOptions options = options_asked(arguments, subject);
  const Monoid found = api::monoid(subject, options, budget()).algebra;
  if (!found.has_certificate() && outputs.discard("--cert")) {
    note("the settled positions are no start or box, so no certificate is written");
  }
  if (std::ostream* out = outputs.file("--cert")) found.write_certificate(*out);
  const render::Report report = render::monoid_report(found, arguments.has("--table"));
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
                     {"--valuation",
                      "In the place of the outcome: an expression in 'options', the set of the "
                      "options' values",
                      "EXPR"},
                     {"--limit", "The greatest order to look for (default: 1000)", "N"},
                     {"--table", "Print the multiplication table as the rows", "", Takes::nothing},
                     {"--cert", "Write a certificate here", "FILE"}} +
          row_parameters() + output_parameters(),
      "  nimcert monoid kayles --play misere --cert kayles.cert\n"
      "  nimcert monoid octal:0.07 --upto 24 --play misere --table\n"
      "  nimcert monoid examples/take-two.game --sum selective\n"
      "  nimcert monoid kayles --upto 10 --valuation 'mex(options)'",
      run_monoid};
}

}  // namespace nimcert::cli
