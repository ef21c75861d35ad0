// Every long function of the kernel can be stopped, and a Poll that does not throw changes nothing.
#include "nimcert/kernel/poll.hpp"

#include <gtest/gtest.h>

#include <random>

#include "nimcert/kernel/solve.hpp"
#include "nimcert/kernel/valuation.hpp"

namespace nimcert {
namespace {

using Arcs = std::vector<std::pair<Position, Position>>;
using Work = std::function<void(const Poll&)>;

constexpr std::size_t size = 40'000;

/// Each position moves to some earlier ones. Every `loop`-th may also move to any.
Arcs random_arcs(std::size_t options, std::size_t loop) {
  std::mt19937 random(1);
  Arcs arcs;
  for (std::size_t u = 1; u < size; ++u) {
    for (std::size_t i = 0; i < options; ++i)
      arcs.emplace_back(position_at(u), position_at(random() % u));
    if (u % loop == 0) arcs.emplace_back(position_at(u), position_at(random() % size));
  }
  return arcs;
}

struct Stop {};

std::size_t calls_in(const Work& work) {
  std::size_t calls = 0;
  work(Poll([&] { ++calls; }));
  return calls;
}

/// The work reads every arc, so it must call at least once for every 2^15 of them.
void expect_stoppable(const Graph& graph, const Work& work) {
  const std::size_t calls = calls_in(work);
  ASSERT_GE(calls, graph.arc_count() >> 15);
  for (const std::size_t last : {std::size_t{1}, calls / 2, calls}) {
    std::size_t so_far = 0;
    const Poll poll([&] {
      if (++so_far == last) throw Stop();
    });
    EXPECT_THROW(work(poll), Stop);
  }
}

TEST(Poll, StopsEachFunction) {
  const std::vector tokens{Position{0}, position_at(size - 1)};
  for (const Arcs& arcs : {random_arcs(6, size), random_arcs(6, 50), random_arcs(2, 1)}) {
    const Graph graph = Graph::from_arcs(size, arcs);
    const Gamma gamma(graph);
    expect_stoppable(graph, [&](const Poll& poll) { (void)polled::from_arcs(size, arcs, poll); });
    expect_stoppable(graph, [&](const Poll& poll) { (void)Gamma(graph, poll); });
    expect_stoppable(graph,
                     [&](const Poll& poll) { (void)Outcomes(graph, Play::misere, {}, poll); });
    expect_stoppable(graph, [&](const Poll& poll) { (void)polled::ranks(gamma, poll); });
    expect_stoppable(graph,
                     [&](const Poll& poll) { (void)polled::minimum_quotient(graph, {}, poll); });
    expect_stoppable(graph, [&](const Poll& poll) {
      (void)polled::advise(graph, tokens, Play::normal, {}, poll);
    });
  }
  const Graph acyclic = Graph::from_arcs(size, random_arcs(6, size));
  expect_stoppable(acyclic, [&](const Poll& poll) { (void)polled::find_cycle(acyclic, poll); });
  expect_stoppable(acyclic, [&](const Poll& poll) { (void)polled::birthdays(acyclic, poll); });
}

TEST(Poll, ChangesNoAnswer) {
  const Graph graph = Graph::from_arcs(size, random_arcs(6, 50));
  const Poll poll([] {});
  const Gamma plain(graph);
  const Gamma with_poll(graph, poll);
  for (const Position u : graph.positions()) {
    ASSERT_EQ(with_poll[u], plain[u]);
    ASSERT_EQ(with_poll.counter(u), plain.counter(u));
  }
  EXPECT_EQ(polled::minimum_quotient(graph, {}, poll).graph, minimum_quotient(graph).graph);
}

}  // namespace
}  // namespace nimcert
