// Tests a conjecture of one's own. This one is false, and shrinks to a game of two positions.
#include <iostream>
#include <nimcert/kernel/solve.hpp>
#include <nimcert/props/campaign.hpp>

int main() try {
  using namespace nimcert;
  const auto check = [](const Graph& graph) {
    const Gamma gamma(graph);
    const Outcomes outcomes(graph);
    bool met = false;
    for (const Position u : graph.positions()) {
      if (gamma.finite(u)) continue;
      met = true;  // the hypothesis: there is an infinite value
      props::require(outcomes[u] == Outcome::D, "an infinite value is not drawn");
    }
    return met;
  };
  const std::vector<props::Theorem> mine{
      {"infinite-is-drawn", "a position of infinite value is a draw", "a guess", check}};
  const props::CampaignOptions options{.seed = 1, .cases = 1000, .size = 12};
  const auto results = props::run_campaign(mine, options);
  render::write(std::cout, props::campaign_report(results, options), render::Format::table);
  return results[0].failed() ? 1 : 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
