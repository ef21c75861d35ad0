#include "nimcert/render/trees.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "nimcert/render/random_trees.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::render {
namespace {

Cell figure(double number, int digits = 9) {
  return {Cell::Type::number,
          (std::ostringstream() << std::fixed << std::setprecision(digits) << std::max(number, 0.0))
              .str()};
}

Cell word(const std::string& text) { return {Cell::Type::text, text}; }

Json::Members members(const OutcomeLaw& law) { return {{"P", law.p}, {"N", law.n}, {"D", law.d}}; }

std::string law_words(const std::vector<double>& law) {
  constexpr std::size_t most = 6;
  std::vector<std::string> terms;
  for (std::size_t k = 0; k < std::min(law.size(), most); ++k)
    terms.push_back(figure(law[k], 6).text);
  return text::joined(terms, ", ") + (law.size() > most ? ", ..." : "");
}

std::string escape_words(const EscapeLaw& law) {
  if (law.first == 0) return "escape game: Stopper wins, whoever moves first";
  return "escape game: Escaper wins with probability " + figure(law.first).text +
         " moving first, and " + figure(law.second).text + " moving second";
}

const char* side_of(const Threshold& threshold) { return threshold.above ? "above" : "below"; }

}  // namespace

Json stability_json(const Stability& stability) {
  return stability.first_failure > 0U ? Json(*stability.first_failure - 1)
                                      : Json(to_string(stability));
}

std::string stability_words(const Stability& stability) {
  if (!stability.first_failure) return "k-stable for all k";
  if (stability.first_failure == 0U) return "k-stable for no k, since there are draws";
  return to_string(stability) + "-stable, but not " + std::to_string(*stability.first_failure) +
         "-stable";
}

Report tree_report(const TreeAnalysis& analysis, Play play,
                   const std::optional<Simulation>& simulation) {
  return tree_report(api::Tree{analysis, simulation}, play, false);
}

Report tree_report(const api::Tree& tree, Play play, bool escape) {
  const TreeAnalysis& analysis = tree.analysis;
  const std::optional<Simulation>& simulation = tree.simulation;
  Report report{.summary = {"the tree is " + stability_words(analysis.stability)},
                .fields = members(play == Play::misere ? analysis.misere : analysis.normal)};
  std::vector<Json> laws;
  for (const std::vector<double>& law : analysis.reduced_laws) {
    laws.push_back(Json::array({law.begin(), law.end()}));
    if (laws.size() <= 3)
      report.summary.push_back("offspring law after " + text::counted(laws.size(), "reduction") +
                               ": " + law_words(law));
  }
  report.summary.push_back(escape_words(analysis.escape));
  report.fields.insert(report.fields.end(),
                       {{"infinite_rank", analysis.infinite_rank},
                        {"normal", Json::object(members(analysis.normal))},
                        {"misere", Json::object(members(analysis.misere))},
                        {"values", Json::array({analysis.values.begin(), analysis.values.end()})},
                        {"stability", stability_json(analysis.stability)},
                        {"reduced_laws", Json::array(laws)},
                        {"escape", Json::object({{"first", analysis.escape.first},
                                                 {"second", analysis.escape.second}})}});
  const Simulation sampled = simulation.value_or(Simulation());
  std::vector<std::vector<Cell>> rows;
  // An event that no finite part of a tree can show has no count, and so no estimate.
  const auto add = [&](const std::string& event, double exact, std::optional<std::uint64_t> count,
                       std::uint64_t undecided) {
    std::vector<Cell>& row = rows.emplace_back(std::vector{word(event), figure(exact)});
    if (!simulation) return;
    const auto share = [&](std::uint64_t part) {
      return figure(static_cast<double>(part) / static_cast<double>(sampled.samples), 4);
    };
    const auto [low, high] = confidence_interval(count.value_or(0), undecided, sampled.samples);
    row.insert(row.end(),
               {count ? share(*count) : Cell(), share(undecided), figure(low, 4), figure(high, 4)});
  };
  const auto add_outcomes = [&](const std::string& prefix, const OutcomeLaw& law,
                                const Simulation::Counts& counts) {
    add(prefix + "P", law.p, counts.p, counts.undecided);
    add(prefix + "N", law.n, counts.n, counts.undecided);
    add(prefix + "D", law.d, std::nullopt, counts.undecided);
  };
  add_outcomes("", analysis.normal, sampled.normal);
  add_outcomes("misere_", analysis.misere, sampled.misere);
  for (std::size_t k = 0; k < analysis.values.size(); ++k) {
    add("value_" + std::to_string(k), analysis.values[k],
        k < sampled.values.size() ? sampled.values[k] : 0,
        k == 0 ? sampled.normal.undecided : sampled.values_undecided);
  }
  add("infinite_rank", analysis.infinite_rank, std::nullopt, sampled.values_undecided);
  if (escape) {
    // The sampled trees are not solved for this game, so every root is undecided.
    add("escape_first", analysis.escape.first, std::nullopt, sampled.samples);
    add("escape_second", analysis.escape.second, std::nullopt, sampled.samples);
  }
  std::vector<std::string> titles{"event", "probability"};
  if (simulation) {
    titles.insert(titles.end(), {"estimate", "undecided", "low", "high"});
    report.summary.push_back(
        text::counted(sampled.samples, "tree") +
        " sampled; low and high bound a 95% interval that allows for the undecided roots");
    report.fields.emplace_back("samples", sampled.samples);
  }
  set_table(report, titles, rows);
  return report;
}

Report threshold_report(const std::vector<Threshold>& thresholds, const LawFamily& family) {
  Report report{.summary = {text::counted(thresholds.size(), "threshold") + " between 0 and " +
                            (std::ostringstream() << family.greatest_parameter()).str()}};
  std::vector<std::vector<Cell>> rows;
  rows.reserve(thresholds.size());
  for (const Threshold& threshold : thresholds)
    rows.push_back({word(threshold.event), figure(threshold.parameter), word(side_of(threshold))});
  set_table(report, {"event", "threshold", "possible"}, rows);
  return report;
}

Report threshold_report(std::vector<Threshold> thresholds, const std::vector<Threshold>& of_escape,
                        const LawFamily& family, bool escape) {
  if (escape) thresholds.insert(thresholds.end(), of_escape.begin(), of_escape.end());
  std::ranges::stable_sort(thresholds, {}, &Threshold::parameter);
  Report report = threshold_report(thresholds, family);
  std::vector<Json> places;
  for (const Threshold& threshold : of_escape) {
    places.push_back(
        Json::object({{"threshold", threshold.parameter}, {"possible", side_of(threshold)}}));
    if (escape) continue;
    report.summary.push_back(std::string("in the escape game, Escaper can win ") +
                             side_of(threshold) + ' ' + figure(threshold.parameter).text);
  }
  if (of_escape.empty()) report.summary.emplace_back("the escape game has no threshold there");
  report.fields.emplace_back("escape", Json::array(places));
  return report;
}

Report sweep_report(const LawFamily& family, const std::vector<long double>& parameters) {
  return tree_rows_report(api::tree_sweep(family, parameters, Budget()), false);
}

Report tree_rows_report(const std::vector<api::TreeRow>& trees, bool escape) {
  std::vector<std::vector<Cell>> rows;
  rows.reserve(trees.size());
  for (const api::TreeRow& tree : trees) {
    rows.push_back({{Cell::Type::number,
                     (std::ostringstream() << std::setprecision(12) << tree.parameter).str()},
                    figure(tree.normal.p),
                    figure(tree.normal.n),
                    figure(tree.normal.d),
                    figure(tree.misere.p),
                    figure(tree.misere.n),
                    figure(tree.misere.d),
                    figure(tree.infinite_rank),
                    {tree.stability.first_failure > 0U ? Cell::Type::number : Cell::Type::text,
                     to_string(tree.stability)}});
    if (!escape) continue;
    rows.back().push_back(figure(tree.escape.first));
    rows.back().push_back(figure(tree.escape.second));
  }
  std::vector<std::string> titles{
      "parameter", "P", "N", "D", "misere_P", "misere_N", "misere_D", "infinite_rank", "stability"};
  if (escape) titles.insert(titles.end(), {"escape_first", "escape_second"});
  Report report;
  set_table(report, titles, rows);
  return report;
}

}  // namespace nimcert::render
