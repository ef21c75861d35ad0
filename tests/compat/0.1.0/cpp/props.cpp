#include <rapidcheck.h>

#include <fstream>
#include <nimcert/games/load.hpp>
#include <nimcert/props/campaign.hpp>
#include <nimcert/props/crosscheck.hpp>
#include <nimcert/props/generators.hpp>
#include <nimcert/props/prove.hpp>
#include <nimcert/props/theorem.hpp>
#include <sstream>

#include "client.hpp"

namespace {

using namespace nimcert;
using namespace nimcert::props;
using client::has;

void generators() {
  using enum Family;
  const auto names = &family_names;
  for (const Family family : {acyclic, cyclic, tree, dense, planted, drawn, congruent}) {
    EXPECT(games(family, 5)(rc::Random(1), 100).value().size() <= 5);
    EXPECT(games(family, 5, true)(rc::Random(1), 100).value().size() >= 1);
  }
  EXPECT(names().at(static_cast<std::size_t>(planted)) == "planted");
  const Graph graph{{1}, {}};
  EXPECT(shrinkable(graph).value() == graph && shrinkable(graph).shrinks().next());
  std::ostringstream out;
  showValue(graph, out);
  EXPECT(has(out.str(), "0: 1\n"));
}

void campaigns() {
  EXPECT(Failure("why").kind() == "counterexample" && Failure("why", "hang").kind() == "hang");
  EXPECT_THROWS(Failure, require(false, "why"));
  EXPECT_THROWS(std::runtime_error, require(false, "why"));
  EXPECT(!registry().empty());
  EXPECT(solver_theorem("cat > /dev/null; printf '0\\tinf\\n'", 60)
             .check(Graph(std::vector<std::uint32_t>{0, 1}, {Position{0}})));

  const auto always = [](const Graph& /*graph*/) { return true; };
  const auto no_arcs = [](const Graph& graph) {
    require(graph.arc_count() == 0, "it has an arc");
    return true;
  };
  const std::vector<Theorem> theorems{{"true", "it holds", "a guess", always, false, 0, 1},
                                      {.name = "false",
                                       .statement = "no game has an arc",
                                       .source = "a guess",
                                       .check = no_arcs,
                                       .acyclic = true,
                                       .max_positions = 5,
                                       .thinning = 1}};
  const CampaignOptions options{7, 50, 10.0, 6, 1, {Family::acyclic}, false, std::nullopt};
  const std::vector<TheoremResult> results = run_campaign(theorems, options);
  const auto& passed = results.at(0);
  EXPECT(passed.name == "true" && passed.cases == 50 && passed.met == 50 &&
         passed.spread.draws == 0 && !passed.counterexample && !passed.vacuous);
  EXPECT(results.at(1).failed() && results.at(1).status() == "counterexample");
  const auto& shrunk = *results.at(1).counterexample;
  EXPECT(shrunk.game.size() == 2 && shrunk.game.arc_count() == 1 &&
         shrunk.message == "it has an arc");
  EXPECT(run_campaign(std::span(theorems).first(1)).at(0).cases == 1000);
  const CampaignOptions again{.seed = 1,
                              .cases = 1,
                              .minutes = {},
                              .size = 8,
                              .jobs = 1,
                              .families = {},
                              .exhaustive = false,
                              .replay = shrunk.game};
  EXPECT(run_campaign(theorems, again).at(1).failed());
  EXPECT(campaign_report(results, options).rows == 2);

  const TheoremResult by_position{
      passed.name,
      passed.statement,
      passed.source,
      1,
      1,
      Spread{0, 0, 0, 1},
      Counterexample{shrunk.game, shrunk.kind, shrunk.message, shrunk.file, shrunk.replay},
      false};
  const TheoremResult by_name{
      .name = passed.name,
      .statement = passed.statement,
      .source = passed.source,
      .cases = 1,
      .met = 1,
      .spread = {.draws = 0, .infinite_with_options = 0, .finite_on_cycle = 0, .greatest_value = 1},
      .counterexample =
          {{.game = shrunk.game, .kind = shrunk.kind, .message = "", .file = "", .replay = ""}},
      .vacuous = false};
  std::ostringstream out;
  write_junit(out, {by_position, by_name});
  EXPECT(has(out.str(), "failures=\"2\""));
}

void crosschecks() {
  const Game game = load_game("take-two.game");
  const Claim values = claim_of(Gamma(game.graph));
  const Claim outcomes = claim_of(Outcomes(game.graph, Play::misere));
  const Claim classes = claim_of(minimum_quotient(game.graph));
  static_assert(std::same_as<Claim, std::variant<ValueClaim, OutcomeClaim, ClassClaim>>);
  EXPECT(kind_of(ValueClaim{.values = std::get<ValueClaim>(values).values}) == "gamma");
  const auto& misere = std::get<OutcomeClaim>(outcomes);
  EXPECT(kind_of(OutcomeClaim{misere.play, misere.rows}) == "outcome-misere");
  EXPECT(kind_of(OutcomeClaim{.play = Play::normal, .rows = misere.rows}) == "outcome-normal");
  EXPECT(kind_of(ClassClaim{.classes = std::get<ClassClaim>(classes).classes}) == "quotient");
  const auto agreed = crosscheck(game, values, 60);
  EXPECT(Crosscheck{agreed.opinion, agreed.reason}.opinion == Opinion::confirmed);
  EXPECT(crosscheck(game, ValueClaim{std::vector<Value>(4)}, 60).opinion == Opinion::refuted);
  std::ifstream file("detour.gamma.cert");
  EXPECT(kind_of(read_claim(file, "file", load_game("detour.game"))) == "gamma");
  std::ostringstream out;
  write_smt2(out, game, {values, outcomes, classes});
  EXPECT(has(out.str(), "(check-sat"));

  EXPECT(weakenings().size() >= 7 && symbolic_check(2, "", 60).verdict.opinion == agreed.opinion);
  const auto weak = symbolic_check(2, "no-A", 60);
  EXPECT(weak.verdict.opinion == Opinion::refuted && weak.counterexample);
  EXPECT(SymbolicCheck{weak.verdict, weak.counterexample, weak.labellings}.labellings.size() == 2);
  const SymbolicCheck by_name{.verdict = {.opinion = Opinion::undecided, .reason = ""},
                              .counterexample = {},
                              .labellings = {}};
  EXPECT(!by_name.counterexample);
}

void proofs() {
  const std::string text = "position n\nmove (n - k) for k in 1..2\nclaim value = n % ";
  const Rules right(text + "3\n");
  const auto proof = prove(right);
  EXPECT(proof.status == Proof::Status::proved && !proof.counterexample && !proof.obligation);
  EXPECT(Proof{proof.status, proof.reason, proof.counterexample, proof.obligation, proof.checked,
               proof.steps}
             .steps.at(0)
             .result == "holds");
  const Proof boxed = prove(right, {Play::normal, Tuple{9}, 100, 60});
  const auto& box = *boxed.checked;
  EXPECT(boxed.status == Proof::Status::observed && box.corner == Tuple{9} && box.positions == 10);
  const Proof wrong = prove(Rules(text + "2\n"),
                            {.play = Play::normal, .upto = {}, .limit = {}, .timeout_seconds = 60});
  const auto& least = *wrong.counterexample;
  EXPECT(wrong.status == Proof::Status::refuted && least.position == Tuple{2} &&
         least.truth == "2");
  const Proof by_name{
      .status = Proof::Status::unknown,
      .reason = "",
      .counterexample = {{.position = least.position,
                          .claimed = least.claimed,
                          .truth = least.truth}},
      .obligation = "A",
      .checked = {{.corner = box.corner, .positions = box.positions, .unsettled = box.unsettled}},
      .steps = {Proof::Step{"A", "", "holds"}, {.obligation = "B", .statement = "", .result = ""}}};
  EXPECT(to_string(by_name.status) == "unknown");
  EXPECT(Proof::Counterexample{least.position, least.claimed, least.truth}.claimed == "0");
  EXPECT(Proof::Box{box.corner, box.positions, box.unsettled}.unsettled == 0);

  const auto query = obligation_files(right).at(0);
  EXPECT(has(ObligationFile{query.name, query.text}.text, "(check-sat"));
  EXPECT(ObligationFile{.name = query.name, .text = query.text}.name.ends_with(".smt2"));
  EXPECT(!obligation_files(right, Play::normal).empty());
}

[[maybe_unused]] const bool added = client::add_part([] {
  generators();
  campaigns();
  crosschecks();
  proofs();
});

}  // namespace
