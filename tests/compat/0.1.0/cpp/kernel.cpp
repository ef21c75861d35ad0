#include <nimcert/kernel/graph.hpp>
#include <nimcert/kernel/solve.hpp>
#include <nimcert/kernel/valuation.hpp>
#include <nimcert/kernel/value.hpp>

#include "client.hpp"

namespace {

using namespace nimcert;

constexpr Position p0{0};
constexpr Position p1{1};
constexpr Position p2{2};
constexpr Position p3{3};

/// Position n is the Nim heap n.
Graph nim() { return Graph{{}, {0}, {0, 1}, {0, 1, 2}}; }

void graphs() {
  static_assert(index_of(position_at(7)) == 7);
  static_assert(max_positions >= 0x7fff'ffff && max_arcs >= 0xffff'ffff);
  const Graph graph{{1, 2}, {2}, {}};
  const std::vector<std::vector<std::uint32_t>> lists{{2, 1, 2}, {2}, {}};
  const std::vector<std::pair<Position, Position>> arcs{{p0, p1}, {p0, p2}, {p1, p2}};
  EXPECT(graph == Graph(lists) && graph == Graph::from_arcs(3, arcs));
  EXPECT(graph == Graph(std::vector<std::uint32_t>{0, 2, 3, 3}, std::vector{p1, p2, p2}));
  Graph copy;
  EXPECT(copy.size() == 0);
  copy = graph;
  EXPECT(copy.size() == 3 && copy.arc_count() == 3 && copy.first_arc(p1) == 2);
  const std::span<const Position> options = graph.options(p0);
  EXPECT(options.size() == 2 && options[1] == p2 && graph.is_terminal(p2));
  std::uint32_t total = 0;
  for (const Position u : graph.positions()) total += index_of(u);
  EXPECT(total == 3);
  EXPECT_THROWS(std::out_of_range, Graph{{5}, {}});

  PerPosition<int> table(2);
  table[p1] = 4;
  const PerPosition<int> listed(std::vector{0, 4});
  EXPECT(table == listed && listed[p1] == 4 && listed.end() - listed.begin() == 2);
  EXPECT(PerPosition<int>().size() == 0 && PerPosition<int>(2, 9)[p0] == 9);
}

void values() {
  static_assert(static_cast<char>(Outcome::P) == 'P' && static_cast<char>(Outcome::N) == 'N' &&
                static_cast<char>(Outcome::D) == 'D');
  static_assert(std::same_as<Nimber, std::uint32_t>);
  Value (*const add)(const Value&, const Value&) = &nim_sum;
  EXPECT(add(Value(3), Value(5)) == Value(6) && Value().finite() == 0U);
  const Value loopy = Value::infinite({0, 2});
  EXPECT(!loopy.finite() && loopy.finite_options().size() == 2 && loopy.outcome() == Outcome::N);
  EXPECT(to_string(nim_sum(loopy, Value(1))) == "inf(1,3)");
  EXPECT(Value::infinite().outcome() == Outcome::D && Value(0).outcome() == Outcome::P);
}

void solving() {
  const Outcomes normal(nim());
  EXPECT(normal.play() == Play::normal && normal.graph() == nim() && normal[p0] == Outcome::P);
  EXPECT(normal.remoteness(p3) == 1U && normal.best_move(p3) == p0 && !normal.best_move(p0));
  EXPECT(Outcomes(nim(), Play::misere)[p1] == Outcome::P);
  const std::vector marked{p0};
  EXPECT(Outcomes(nim(), Play::mixed, marked)[p0] == Outcome::N);
  EXPECT_THROWS(std::invalid_argument, Outcomes(nim(), Play::mixed, std::vector{p1}));

  const Gamma gamma(nim());
  const std::optional<Counter> counter = gamma.counter(p3);
  EXPECT(gamma.graph() == nim() && gamma[p3] == Value(3) && gamma.finite(p2) == 2U && counter);
  const Gamma loop(Graph{{}, {0, 1}});
  EXPECT(loop[p1] == Value::infinite({0}) && !loop.finite(p1) && !loop.counter(p1));
  PerPosition<std::optional<std::uint32_t>> (*const rank_of)(const Gamma&) = &ranks;
  EXPECT(rank_of(loop)[p0] == 0U && !rank_of(loop)[p1]);

  // Bouton: 1 + 2 + 3 is lost, and 2 + 3 is won only by lowering 3 to 2.
  EXPECT(advise(gamma, std::vector{p1, p2, p3}).outcome == Outcome::P);
  const auto advice = advise(gamma, std::vector{p2, p3});
  EXPECT(advice.value == Value(1) && advice.outcome == Outcome::N &&
         advice.move == TokenMove{1, p2});
  EXPECT(advice.move == TokenMove{.token = 1, .to = p2});
  EXPECT(!advise(nim(), std::vector{p1}, Play::misere).value);
  EXPECT(advise(nim(), std::vector{p1}, Play::mixed, marked).outcome == Outcome::P);
  EXPECT_THROWS(std::invalid_argument, advise(nim(), std::vector{p1, p2}, Play::misere));
  const Advice by_position{Value(1), Outcome::N, TokenMove{0, p0}};
  const Advice by_name{.value = Value(1), .outcome = Outcome::N, .move = by_position.move};
  EXPECT(by_name.move->to == p0);
}

void quotients() {
  const Graph fork{{1, 2}, {}, {}};
  const Quotient merged = minimum_quotient(fork);
  EXPECT(merged.graph.size() == 2 && merged.class_of[p1] == merged.class_of[p2]);
  const auto apart = minimum_quotient(fork, std::vector{p1});
  EXPECT(apart.graph.size() == 3 && apart.n_terminals == std::vector{apart.class_of[p1]} &&
         apart.splits.empty());
  const Quotient by_position{apart.class_of, apart.graph, apart.n_terminals, {Split{1, 0}}};
  const Quotient by_name{.class_of = apart.class_of,
                         .graph = apart.graph,
                         .n_terminals = {},
                         .splits = {{.boundary = 1, .reason = 0}}};
  EXPECT(by_position.splits[0].boundary == by_name.splits[0].boundary);
}

void valuations() {
  const auto wins = valuation<bool>(
      nim(), [](const std::vector<bool>& set) { return !set.empty() && !set.front(); });
  EXPECT(!wins[p0] && wins[p3]);
  PerPosition<std::uint32_t> (*const grundy)(const Graph&) = &grundy_values;
  EXPECT(grundy(nim())[p3] == 3 && birthdays(nim())[p3] == 3 && terminal_distances(nim())[p3] == 1);
  EXPECT(terminals_first(nim()) == std::vector{p0, p1, p2, p3} && find_cycle(nim()).empty());
  const Graph ring{{1}, {0}};
  EXPECT(CycleError(find_cycle(ring)).cycle().size() == 2);
  EXPECT_THROWS(CycleError, birthdays(ring));
  EXPECT_THROWS(std::domain_error, terminals_first(ring));
}

[[maybe_unused]] const bool added = client::add_part([] {
  graphs();
  values();
  solving();
  quotients();
  valuations();
});

}  // namespace
