#include <algorithm>
#include <cmath>
#include <nimcert/games/load.hpp>
#include <nimcert/kernel/valuation.hpp>
#include <nimcert/theory/congruences.hpp>
#include <nimcert/theory/constructions.hpp>
#include <nimcert/theory/counting.hpp>
#include <nimcert/theory/maps.hpp>
#include <nimcert/theory/monoid.hpp>
#include <nimcert/theory/reduction.hpp>
#include <nimcert/theory/sets.hpp>
#include <nimcert/theory/trees.hpp>
#include <sstream>

#include "client.hpp"

namespace {

using namespace nimcert;

constexpr Position p0{0};
constexpr Position p1{1};
constexpr Position p2{2};
constexpr Position p3{3};
constexpr Position p4{4};

static_assert(default_congruences > 0 && default_positions > 0 && default_search_steps > 0 &&
              default_characters > 0 && max_monoid_order >= 16'000);

Graph star() { return Graph{{}, {0}}; }
Graph star2() { return Graph{{}, {0}, {0, 1}}; }
Graph forked() { return Graph{{}, {}, {0, 1}}; }
Map map_of(std::vector<Position> images) { return Map(std::move(images)); }
bool close_to(double a, double b) { return std::abs(a - b) < 1e-6; }

void subgames() {
  const auto examine = &structure;
  const auto examined = examine(star2());
  const Structure found{examined.cycle, examined.sources};
  EXPECT(found.is_rulegraph() && found.is_gamegraph() && found.start() == p2);
  EXPECT(!Structure{.cycle = {p0}, .sources = {}}.is_rulegraph());
  const auto below = subgame_below(star2(), p1);
  EXPECT(Subgame{below.graph, below.inclusion}.graph == star() &&
         below.inclusion == map_of({p0, p1}));
  EXPECT(least_subgame_containing(star2(), std::vector{p1}).graph == star());
  EXPECT(greatest_subgame_inside(star2(), std::vector{p0, p2}).graph.size() == 1);
}

void maps() {
  const Map fold = map_of({p0, p0, p1});
  const auto properties = examine_map(forked(), star(), fold);
  EXPECT(!properties.defect && !properties.injective && properties.surjective &&
         properties.source_preserving == true);
  const auto fault = *examine_map(star(), star2(), map_of({p0, p2})).defect;
  EXPECT(fault.position == p1 && fault.option == p1 && fault.missing);
  const MapProperties by_position{MapProperties::Defect{p1, p1, true}, true, false, true};
  const MapProperties by_name{.defect = {{.position = p1, .option = p1, .missing = true}},
                              .injective = true,
                              .surjective = false,
                              .source_preserving = {}};
  EXPECT(by_position.defect->option == by_name.defect->option);
  EXPECT(find_map(forked(), star()) == fold && !find_map(star2(), star(), 1000));
  EXPECT(find_isomorphism(star(), Graph{{1}, {}}) == map_of({p1, p0}));
  EXPECT(!find_isomorphism(star2(), forked(), 1000));
  EXPECT(compose(fold, map_of({p1, p0})) == map_of({p1, p1, p0}));
  const auto factors = factorise(star2(), fold);
  EXPECT(Factorisation{factors.surjection, factors.image}.surjection == fold);
  EXPECT(Factorisation{.surjection = fold, .image = factors.image}.image.graph == star());

  const Game a = load_game("wythoff-1-2.game");
  const Game b = load_game("take-two.game");
  std::istringstream file("1,2 3\n0,2 2\n1,1 2\n0,1 1\n0,0 0\n");
  std::ostringstream out;
  write_certificate(out, a, b, read_map(file, "file", a, b));
  EXPECT(out.str().starts_with("nimcert 1 map 5\n"));
  const auto compared = compare(a, b);
  const auto& sameness = compared.emulationally_equivalent;
  EXPECT(compared.isomorphic.holds.exact() == false && sameness.holds.exact() == true &&
         sameness.witness);
  EXPECT(Comparison{compared.isomorphic, Sameness{sameness.holds, sameness.why, sameness.witness},
                    compared.equal_in_sums}
             .equal_in_sums.holds.exact() == true);
  const Comparison named{
      .isomorphic = {.holds = sameness.holds, .why = sameness.why, .witness = sameness.witness},
      .emulationally_equivalent = {},
      .equal_in_sums = compare(a, b, p0, p1, 1000).equal_in_sums};
  EXPECT(named.equal_in_sums.holds.exact() == false);
}

void congruences() {
  const Game game = load_game("meet.game");
  const Graph& graph = game.graph;
  const std::vector<Pair> pairs{{p3, p4}};
  const Partition top = joined(Partition(5), pairs);
  EXPECT(top.class_count() == 4 && top.joins(p3, p4) && Partition(top.classes()) == top);
  EXPECT(Partition().class_count() == 0 && Partition(5).refines(top));
  EXPECT(to_string(top, game.names) == "3,4");
  const auto defect = *congruence_defect(graph, top);
  EXPECT(defect.position == p4 && defect.option == p2 && defect.other == p3);
  EXPECT(CongruenceDefect{p4, p2, p3}.other ==
         CongruenceDefect{.position = p4, .option = p2, .other = p3}.other);
  EXPECT(greatest_congruence_inside(graph, top) == Partition(5));
  const auto minimal = minimal_congruences(graph, pairs);
  EXPECT(MinimalCongruences{minimal.congruences, minimal.apart}.congruences.size() == 2 &&
         !minimal.apart);
  EXPECT(!MinimalCongruences{.congruences = minimal.congruences, .apart = {}}.apart);
  EXPECT(minimal_congruences(graph, std::vector<Pair>{{p0, p3}}, 100).apart);
  EXPECT(meet(graph, minimal.congruences.at(0), minimal.congruences.at(1)) == Partition(5));
  EXPECT(quotient_by(graph, join(minimal.congruences.at(0), minimal.congruences.at(1))) == star());
  const auto lattice = congruence_lattice(graph);
  EXPECT(CongruenceLattice{lattice.congruences, lattice.covered}.congruences.size() == 8);
  EXPECT(CongruenceLattice{.congruences = lattice.congruences, .covered = lattice.covered}
             .covered.back()
             .size() == 3);
  EXPECT_THROWS(LimitError, congruence_lattice(graph, 2));
}

void constructions() {
  static_assert(name_of(SumKind::selective) == "selective");
  EXPECT(grundy_values(sum(star(), star2()))[Position{5}] == 3);
  EXPECT(sum(star(), star(), SumKind::selective).arc_count() == 5);
  EXPECT(sum(star(), star(), SumKind::conjunctive, 100).arc_count() == 1);
  EXPECT_THROWS(LimitError, sum(star2(), star2(), SumKind::disjunctive, 2));
  EXPECT(disjoint_union(star(), star2()).size() == 5);
  const auto square = product(star(), star());
  EXPECT(Product{square.graph, square.first, square.second}.graph.size() == 2 &&
         square.first == square.second);
  EXPECT(Product{.graph = square.graph, .first = square.first, .second = square.second}.graph ==
         product(star(), star(), 100).graph);
  const Map identity = map_of({p0, p1, p2});
  EXPECT(equaliser(forked(), identity, identity).graph == forked());
  EXPECT(coequaliser(forked(), identity, map_of({p1, p0, p2})).class_count() == 2);
  const Game game = load_game("take-two.game");
  for (const Combination how : {Combination::sum, Combination::selective, Combination::conjunctive})
    EXPECT(combine(how, game, game).graph.size() == 16);
  EXPECT(combine(Combination::product, game, game, 1000).graph.size() == 4);
  EXPECT(combine(Combination::disjoint_union, game, game).names.find("2.3"));
}

void counting() {
  EXPECT(count_simple({Census::By::positions, 9}) == "1097780312");
  EXPECT(count_simple({.by = Census::By::birthday, .exactly = 3, .gamegraphs = true}, 200) == "12");
  int seen = 0;
  const auto visit = [&](std::span<const std::uint32_t> options) {
    seen += digraph6(options).starts_with('&') ? 1 : 0;
  };
  enumerate_simple({Census::By::birthday, 3, true}, visit);
  EXPECT(seen == 12);
  EXPECT_THROWS(LimitError, enumerate_simple({Census::By::birthday, 3, true}, visit, 2));
}

void sets() {
  EXPECT(braces(star2(), p2) == "{{},{{}}}" && braces(star(), p1, 100) == "{{}}");
  EXPECT(ackermann_number(star2(), p2) == "3" && ackermann_number(star(), p1, 100) == "1");
  EXPECT(game_of_set("{{},{{}}}") == star2() && game_of_number("3") == star2());
  const auto labelled = labelled_sets(forked(), PerPosition<std::uint32_t>(3));
  EXPECT(braces(LabelledSets{labelled.graph, labelled.label, labelled.set_of}, labelled.set_of[p2],
                {"F"}) == "{{}F}F");
  EXPECT(LabelledSets{.graph = labelled.graph, .label = labelled.label, .set_of = labelled.set_of}
             .graph.size() == 2);
  const LabelledSets omega = classifying_map(
      star(), {.graph = Graph(std::vector<std::uint32_t>{0, 0}, {}), .inclusion = map_of({p0})});
  EXPECT(braces(omega, omega.set_of[p1], {"F", "T"}, 100) == "{{}T}F");
}

void reductions() {
  const auto reduced = remove_p_positions(star2());
  EXPECT(Reduction{reduced.graph, reduced.original}.graph == star());
  EXPECT(Reduction{.graph = reduced.graph, .original = reduced.original}.original ==
         std::vector{p1, p2});
  EXPECT(remove_p_positions(star2(), 2).graph.size() == 1);
  const Game game = load_game("take-two.game");
  EXPECT(remove_p_positions(game).graph.size() == 2 &&
         remove_p_positions(game, 2).names[p0] == "2");
  const Stability level = stability(Gamma(game_of_value(Value::infinite({0, 1}))));
  EXPECT(level == Stability{2} && level.is_stable(1) && !level.is_stable(2));
  EXPECT(to_string(level) == "1" && to_string(Stability{.first_failure = {}}) == "all");
  const Graph ring{{1}, {0}};
  EXPECT(mex_labellings(ring).size() == 2 && mex_labellings(star2(), 1000).size() == 1);
  EXPECT(mex_violation(ring, PerPosition<Nimber>(2, 0)));
}

void monoids() {
  // Plambeck and Siegel: the misère quotient of Kayles has 40 elements.
  const HeapGame kayles("octal:0.77");
  const Monoid found = monoid(kayles, std::nullopt, {.play = Play::misere});
  EXPECT(found.order() == 40 && found.complete() && found.period()->period == 12);
  EXPECT(found.options().play == Play::misere && !found.stopped_at() && found.last_settled());
  const Monoid::Element one = *found.element(1);
  EXPECT(found.rows() > 71 && found.position(1) == "1");
  EXPECT(found.product(one, one) == 0 && found.value(one) == 0 && found.value(0) == 1);
  EXPECT(found.advise({"1", "1"}).outcome.exact() == Outcome::N && found.has_certificate());
  std::ostringstream out;
  found.write_certificate(out);
  EXPECT(out.str().starts_with("nimcert 1 monoid "));
  EXPECT_THROWS(std::out_of_range, found.value(40));

  const auto shown = monoid(kayles, 1).presentation();
  const auto& generator = shown.generators.at(0);
  const auto& relation = shown.relations.at(0);
  EXPECT(generator.letter == "a" && generator.position == "1" && relation.left == "a^2" &&
         relation.right == "1" && shown.words.size() == 2);
  const Presentation by_position{
      {Presentation::Generator{"a", "1"}}, {Presentation::Relation{"a^2", "1"}}, shown.words};
  const Presentation by_name{.generators = {{.letter = "a", .position = "1"}},
                             .relations = {{.left = "a^2", .right = "1"}},
                             .words = shown.words};
  EXPECT(by_position.words == by_name.words);

  const Game game = load_game("take-two.game");
  EXPECT(monoid(game).order() == 4);
  EXPECT(monoid(game, {SumKind::selective, Play::normal, 100, {}}, {"1"}).order() == 2);
  const Rules nim("position n\nmove (k) for k in 0..n - 1\n");
  EXPECT(monoid(nim, {.upto = Tuple{3}}).order() == 4);
  const auto length = [](const std::vector<std::uint32_t>& options) {
    return options.empty() ? 0 : std::min(options.back() + 1, 5U);
  };
  const MonoidOptions options{
      .sum = SumKind::disjunctive, .play = Play::normal, .limit = 100, .valuation = length};
  EXPECT(monoid(nim, {.upto = Tuple{3}}, options).order() == 6);
}

void trees() {
  // With 0 or 1 child, equally likely, P = 1/2 + (1 - P)/2.
  const OffspringLaw law(std::vector{0.5L, 0.5L});
  EXPECT(law.probabilities().size() == 2 && close_to(law.mean(), 0.5));
  const auto root = root_outcomes(law);
  EXPECT(close_to(root.p, 2.0 / 3) && close_to(root.n, 1.0 / 3) && close_to(root.d, 0));
  EXPECT(close_to(root_outcomes(law, Play::misere).p, 1.0 / 3));
  EXPECT_THROWS(InputError, OffspringLaw::parse("0.5,0.6"));
  const auto tree = analyse_tree(OffspringLaw::parse("zero-or:4,0.6"));
  EXPECT(close_to(tree.values.at(0), 0.453514) && close_to(tree.infinite_rank, 0.4579047));
  EXPECT(TreeAnalysis{tree.normal, OutcomeLaw{root.p, root.n, root.d}, tree.values, 0,
                      tree.stability, tree.reduced_laws}
             .stability == Stability{1});
  const TreeAnalysis analysis{.normal = {.p = root.p, .n = root.n, .d = root.d},
                              .misere = tree.misere,
                              .values = tree.values,
                              .infinite_rank = 0,
                              .stability = tree.stability,
                              .reduced_laws = tree.reduced_laws};
  EXPECT(close_to(analysis.misere.d, 0.5081513));

  const LawFamily family("zero-or:2");
  EXPECT(close_to(family.at(0.25L).mean(), 0.5) && family.greatest_parameter() > 0.9);
  const auto threshold = thresholds(family).at(0);
  EXPECT(threshold.event == "infinite_tree" && close_to(threshold.parameter, 0.5) &&
         threshold.above);
  EXPECT(Threshold{threshold.event, 0.5, true}.event ==
         Threshold{.event = threshold.event, .parameter = 0.5, .above = true}.event);

  const auto sampled = simulate(law, {7, 50, 1000});
  const auto& roots = sampled.normal;
  EXPECT(sampled.samples == 50 && roots.p + roots.n == 50 && roots.undecided == 0 &&
         sampled.values.at(0) == roots.p);
  EXPECT(simulate(law).samples == 2000);
  EXPECT(simulate(law, {.seed = 7, .samples = 50, .limit = 1000}).normal.p == roots.p);
  const Simulation by_position{50, Simulation::Counts{roots.p, roots.n, 0}, sampled.misere,
                               sampled.values, sampled.values_undecided};
  const Simulation by_name{.samples = 50,
                           .normal = {.p = roots.p, .n = roots.n, .undecided = 0},
                           .misere = sampled.misere,
                           .values = sampled.values,
                           .values_undecided = sampled.values_undecided};
  EXPECT(by_position.normal.n == by_name.normal.n);
  const auto [low, high] = confidence_interval(50, 0, 100);
  EXPECT(low > 0.40 && low < 0.41 && close_to(low + high, 1));
}

[[maybe_unused]] const bool added = client::add_part([] {
  subgames();
  maps();
  congruences();
  constructions();
  counting();
  sets();
  reductions();
  monoids();
  trees();
});

}  // namespace
