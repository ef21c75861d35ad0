#include "nimcert/theory/reduction.hpp"

#include "theorems.hpp"

namespace nimcert::props {
namespace {

std::vector<std::string> values_of(const Graph& graph) {
  return oracle::values(oracle::digraph(graph));
}

bool has_draw(const Graph& graph) {
  return std::ranges::any_of(oracle::play(oracle::digraph(graph)),
                             [](const oracle::Result& result) { return result.outcome == 'D'; });
}

bool lowers_finite_values(const Graph& graph) {
  const Labels before = oracle::finite_values(oracle::digraph(graph));
  const Reduction reduction = remove_p_positions(graph);
  const Labels after = oracle::finite_values(oracle::digraph(reduction.graph));
  require(std::ssize(after) == std::ssize(before) - std::ranges::count(before, 0U),
          "not exactly the P-positions are gone");
  bool met = false;
  for (std::size_t u = 0; u < after.size(); ++u) {
    const auto old = before[index_of(reduction.original[u])];
    require(!old || after[u] == *old - 1, "a finite value does not drop by 1");
    met = met || old;
  }
  return met;
}

bool lowers_infinite_values(const Graph& graph) {
  if (has_draw(graph)) return false;
  const Gamma gamma(graph);
  const Reduction reduction = remove_p_positions(graph);
  const auto after = values_of(reduction.graph);
  bool met = false;
  for (std::size_t u = 0; u < after.size(); ++u) {
    const Value old = gamma[reduction.original[u]];
    if (old.finite()) continue;
    std::vector<Nimber> lowered;
    for (const Nimber a : old.finite_options().subspan(1)) lowered.push_back(a - 1);
    require(after[u] == to_string(Value::infinite(lowered)), "the set K does not drop by 1");
    met = true;
  }
  return met;
}

bool stable_is_draw_free(const Graph& graph) {
  const Stability level = stability(Gamma(graph));
  bool draw_free = true;
  for (std::uint32_t k = 0; k <= std::min<std::size_t>(graph.size(), 8); ++k) {
    draw_free = draw_free && !has_draw(remove_p_positions(graph, k).graph);
    require(level.is_stable(k) == draw_free, "stability is not freedom from draws");
  }
  return level.first_failure.has_value();
}

bool lists_every_labelling(const Graph& graph) {
  const Digraph game = oracle::digraph(graph);
  const auto listed = mex_labellings(graph);
  std::size_t count = 0;
  std::vector<Nimber> labels(game.size());
  for (std::size_t carry = 0; carry < game.size();) {
    const bool obeys = oracle::holds_a(game, {labels.begin(), labels.end()});
    require(obeys == !mex_violation(graph, PerPosition(labels)),
            "the test of a mex labelling is wrong");
    require(!obeys || std::ranges::count(listed, PerPosition(labels)) == 1,
            "a mex labelling is not listed once");
    count += obeys ? 1 : 0;
    for (carry = 0; carry < game.size() && ++labels[carry] > game[carry].size(); ++carry)
      labels[carry] = 0;
  }
  require(count == listed.size(), "something is listed that is no mex labelling");
  return true;
}

bool labellings_agree_where_stable(const Graph& graph) {
  const Gamma gamma(graph);
  const Stability level = stability(gamma);
  const auto labellings = mex_labellings(graph);
  for (const auto& labels : labellings) {
    for (const Position u : graph.positions()) {
      const Nimber least = std::min(labels[u], gamma.finite(u).value_or(labels[u]));
      require(!level.is_stable(least) || gamma.finite(u) == labels[u],
              "a mex labelling differs from γ at a stable level");
    }
  }
  require(level.first_failure || labellings.size() == 1,
          "a game with finite values only has another number of mex labellings than 1");
  return level.is_stable(0) && !labellings.empty();
}

bool small_game_has_the_value(const Graph& graph) {
  const Gamma gamma(graph);
  const auto expected = values_of(graph);
  for (const Position u : graph.positions()) {
    require(values_of(game_of_value(gamma[u])).back() == expected[index_of(u)],
            "the small game has another value");
  }
  return stability(gamma).first_failure.has_value();
}

}  // namespace

std::vector<Theorem> reduction_theorems() {
  const std::string source =
      "Martin, Extended Sprague-Grundy theory for locally finite games, section ";
  return {
      {"reduction-finite", "removing the P-positions lowers each finite value by 1", source + "3",
       lowers_finite_values, false, 100},
      {"reduction-infinite", "in a draw-free game it takes ∞(K) to ∞({a - 1 : a in K, a > 0})",
       source + "3", lowers_infinite_values, false, 100},
      {"reduction-stability",
       "a game is k-stable exactly when it and its first k reductions are draw-free", source + "3",
       stable_is_draw_free},
      {"mex-labellings-listed", "every mex labelling is found, and nothing else", source + "3",
       lists_every_labelling, false, 5},
      {"mex-labellings-stable",
       "in a k-stable game every mex labelling agrees with γ on the labels 0 to k", source + "3",
       labellings_agree_where_stable, false, 8},
      {"value-small-game", "every value is that of a Nim heap, or of one position above Nim heaps",
       source + "2", small_game_has_the_value, false, 30}};
}

}  // namespace nimcert::props
