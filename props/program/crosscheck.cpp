#include "nimcert/props/crosscheck.hpp"

#include <array>

#include "commands.hpp"
#include "nimcert/formats/input.hpp"

namespace nimcert::props {
namespace {

std::string word_for(Opinion opinion) {
  return std::array{"confirmed", "refuted", "undecided"}.at(static_cast<std::size_t>(opinion));
}

Exit finish(Outputs& outputs, const std::vector<std::pair<std::string, Crosscheck>>& checks,
            render::Report report = {}) {
  Opinion overall = Opinion::confirmed;
  std::vector<std::vector<std::string>> rows;
  for (const auto& [what, check] : checks) {
    if (overall != Opinion::refuted && check.opinion != Opinion::confirmed) overall = check.opinion;
    rows.push_back({what, word_for(check.opinion), check.reason});
  }
  report.status = overall == Opinion::undecided ? "partial" : "complete";
  report.fields.emplace_back("result", word_for(overall));
  render::set_table(report, {"claim", "result", "reason"}, rows);
  outputs.finish(report);
  return overall == Opinion::confirmed ? Exit::done
         : overall == Opinion::refuted ? Exit::false_claim
                                       : Exit::unsettled;
}

Exit run_symbolic(const Arguments& arguments, Outputs& outputs, double timeout) {
  const SymbolicCheck check = symbolic_check(*arguments.natural("--symbolic", 1, 8),
                                             arguments.text("--weaken").value_or(""), timeout);
  render::Report report;
  if (check.counterexample) {
    std::vector<std::string> arcs;
    for (const Position u : check.counterexample->positions()) {
      for (const Position v : check.counterexample->options(u))
        arcs.push_back(certs::numbered(u) + '>' + certs::numbered(v));
    }
    std::vector<render::Json> labellings;
    report.summary = {"arcs: " + (arcs.empty() ? "none" : text::joined(arcs, " "))};
    for (const auto& labelling : check.labellings) {
      std::vector<std::string> values;
      values.reserve(labelling.size());
      for (const auto& value : labelling) values.push_back(value ? std::to_string(*value) : "inf");
      report.summary.push_back("labelling: " + text::joined(values, " "));
      labellings.push_back(render::Json::array({values.begin(), values.end()}));
    }
    report.fields = {{"arcs", render::Json::array({arcs.begin(), arcs.end()})},
                     {"labellings", render::Json::array(labellings)}};
  }
  return finish(outputs, {{"one labelling", check.verdict}}, report);
}

std::vector<Claim> claims_asked(const Arguments& arguments, const Game& game) {
  if (const auto path = arguments.text("CERT")) {
    if (arguments.has("--kind") || arguments.has("--play"))
      throw InputError("CERT says what is claimed; leave out --kind and --play");
    detail::Input input(*path, {}, budget());
    return {read_claim(input.stream(), input.name(), game)};
  }
  const Play play = play_of(arguments, game.default_play());
  const auto kind = arguments.text("--kind");
  if (kind == "gamma" && play != Play::normal)
    throw InputError("values exist in normal play only; pass --play normal");
  std::vector<Claim> claims;
  if (kind ? kind == "gamma" : play == Play::normal) claims.push_back(claim_of(Gamma(game.graph)));
  if (!kind || kind == "outcome")
    claims.push_back(claim_of(Outcomes(game.graph, play, game.n_terminals)));
  if (!kind || kind == "quotient")
    claims.push_back(claim_of(minimum_quotient(game.graph, game.n_terminals)));
  return claims;
}

Exit run_crosscheck_command(const Arguments& arguments) {
  Outputs outputs(arguments);
  const double timeout = arguments.positive("--timeout").value_or(60);
  if (arguments.has("GAME") == arguments.has("--symbolic"))
    throw InputError("give either GAME or --symbolic N");
  if (arguments.has(arguments.has("GAME") ? "--weaken" : "--smt2"))
    throw InputError("--weaken goes with --symbolic, and --smt2 with GAME");
  progress("asking Z3");
  if (!arguments.has("GAME")) return run_symbolic(arguments, outputs, timeout);
  const Game game = api::write_out(subject_of(arguments), budget()).game;
  const std::vector<Claim> claims = claims_asked(arguments, game);
  if (std::ostream* out = outputs.file("--smt2")) write_smt2(*out, game, claims);
  std::vector<std::pair<std::string, Crosscheck>> checks;
  for (const Claim& claim : claims) {
    progress("asking Z3 about " + kind_of(claim));
    checks.emplace_back(kind_of(claim), crosscheck(game, claim, timeout));
  }
  return finish(outputs, checks);
}

}  // namespace

Command crosscheck_command() {
  Parameters game = game_parameters();
  game.front().takes = Takes::optional;
  return {
      "crosscheck", "Ask Z3 whether an answer is the one that the definitions give",
      game +
          Parameters{
              {"CERT", "A certificate whose claim to check, in place of nimcert's own answers", "",
               Takes::optional},
              {"--kind", "Only this answer (default: all three)", "gamma|outcome|quotient"},
              {"--timeout", "Z3's work on each query, counted in steps (default: 60)", "SECONDS"},
              {"--smt2", "Also write the query, for any solver; unsat confirms", "FILE"},
              {"--symbolic", "Instead: conditions A to C on every digraph of up to N positions",
               "N"},
              {"--weaken", "With one condition weakened", text::joined(weakenings(), "|")}} +
          play_parameter() + output_parameters(),
      "  nimcert crosscheck examples/detour.game --smt2 detour.smt2\n"
      "  nimcert crosscheck --symbolic 4 --weaken C-without-last-clause  # exit 1",
      run_crosscheck_command};
}

}  // namespace nimcert::props
