#include "nimcert/api/labellings.hpp"

#include "nimcert/kernel/valuation.hpp"
#include "nimcert/theory/budgeted.hpp"

namespace nimcert::api {

Labellings mex_labellings(const WholeGame& whole, std::uint64_t max_steps, const Budget& budget) {
  const Graph& graph = whole.graph();
  budget.report("labelling");
  if (polled::find_cycle(graph, budget.poll()).empty()) {
    const Gamma gamma(graph, budget.poll());
    PerPosition<Nimber> values(graph.size());
    for (const Position u : graph.positions()) values[u] = gamma.finite(u).value();
    return {whole, {std::move(values)}};
  }
  try {
    std::vector<PerPosition<Nimber>> all = detail::mex_labellings(graph, max_steps, budget);
    std::ranges::sort(all, std::ranges::lexicographical_compare);
    return {whole, std::move(all)};
  } catch (const LimitError& error) {
    throw LimitError(error.cause(), {"{} raises it", {{"steps"}}});
  }
}

}  // namespace nimcert::api
