#include "nimcert/render/random_trees.hpp"
#include "nimcert/render/trees.hpp"
#include "nimcert/support/text.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::render {
namespace {

/// Digit for digit: a detour through floating point could round a bound inwards.
Cell bound_cell(std::uint64_t units) {
  constexpr std::size_t digits = api::Enclosure::digits;
  std::string text = std::to_string(units);
  text.insert(0, digits + 1 - text.size(), '0');
  text.insert(1, ".");
  return {Cell::Type::number, text};
}

std::string unsettled_words(std::uint32_t reductions) {
  if (reductions == 0) return "not settled: the intervals do not show whether the tree has draws";
  return "not settled: the tree is " + std::to_string(reductions - 1) +
         "-stable, but the intervals do not show whether it is " + std::to_string(reductions) +
         "-stable";
}

}  // namespace

Report confirmation_report(const api::ConfirmedLaw& confirmed) {
  using End = api::Confirmation::End;
  const auto& [roots, end] = confirmed.confirmation;
  const auto last = static_cast<std::uint32_t>(roots.size() - 1);
  const bool settled = end != End::unsettled;
  const Stability stability = end == End::draws ? Stability{last} : Stability{};
  Report report{.status = settled ? "complete" : "partial",
                .summary = {"law " + text::printable(confirmed.law),
                            settled ? "confirmed in interval arithmetic: the tree is " +
                                          stability_words(stability)
                                    : unsettled_words(last)},
                .fields = {{"law", confirmed.law},
                           {"confirmed", settled},
                           {"stability", settled ? stability_json(stability) : Json()}}};
  if (end == End::finite)
    report.summary.push_back("after " + text::counted(last, "reduction") + " it is finite");
  const char* at_last = end == End::draws ? "yes" : settled ? "no" : "?";
  std::vector<std::vector<Cell>> rows;
  for (std::size_t i = 0; i <= last; ++i) {
    rows.push_back({{Cell::Type::number, std::to_string(i)},
                    {Cell::Type::text, i == last ? at_last : "no"},
                    bound_cell(roots[i].p.low),
                    bound_cell(roots[i].p.high),
                    bound_cell(roots[i].d.low),
                    bound_cell(roots[i].d.high)});
  }
  set_table(report, {"reductions", "draws", "P_low", "P_high", "D_low", "D_high"}, std::move(rows));
  return report;
}

}  // namespace nimcert::render
