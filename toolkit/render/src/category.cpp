#include "nimcert/render/category.hpp"

#include "nimcert/api/refuted.hpp"
#include "nimcert/render/answers.hpp"
#include "nimcert/support/text.hpp"
#include "nimcert/support/words.hpp"
#include "nimcert/theory/budgeted.hpp"

namespace nimcert::render {
namespace {

using text::shown;

std::string structure_words(const Game& game) {
  const Structure found = structure(game.graph);
  if (found.is_gamegraph())
    return "a gamegraph that starts at " + shown(game.names[found.sources[0]]);
  if (found.is_rulegraph()) {
    return "a rulegraph but no gamegraph: " + shown(game.names[found.sources.at(0)]) + " and " +
           shown(game.names[found.sources.at(1)]) + " are both sources";
  }
  std::string path;
  for (const Position u : found.cycle | std::views::take(8)) path += shown(game.names[u]) + " -> ";
  return "no rulegraph: it has the cycle " + path + (found.cycle.size() > 8 ? "... -> " : "") +
         shown(game.names[found.cycle[0]]);
}

Json json_of(std::optional<bool> truth) { return truth ? Json(*truth) : Json(); }

}  // namespace

Report map_report(const Game& from, const Game& to, const Map& map,
                  const MapProperties& properties) {
  const auto& [defect, injective, surjective, source_preserving] = properties;
  const auto is = [](bool holds, const std::string& what) { return (holds ? "" : "not ") + what; };
  Report report{.rows = from.graph.size()};
  report.summary = {
      defect ? "not option preserving: " + api::defect_words(from, to, map, *defect)
             : "option preserving",
      is(injective, "injective") + ", " + is(surjective, "surjective") +
          (source_preserving ? ", " + is(*source_preserving, "source preserving") : ""),
      "A is " + structure_words(from), "B is " + structure_words(to)};
  report.fields = {
      {"option_preserving", !defect},
      {"source_preserving", json_of(source_preserving)},
      {"injective", injective},
      {"surjective", surjective},
      {"defect",
       !defect ? Json()
               : Json::object({{"position", from.names[defect->position]},
                               {"option", (defect->missing ? to : from).names[defect->option]},
                               {"kind", defect->missing ? "missing" : "extra"}})}};
  report.columns = {{"source",
                     [&](std::size_t row) {
                       return Cell{Cell::Type::name, std::string(from.names[position_at(row)])};
                     }},
                    {"target", [&](std::size_t row) {
                       return Cell{Cell::Type::name, std::string(to.names[map[position_at(row)]])};
                     }}};
  return report;
}

Report no_map_report(const Game& from, const Game& to) {
  return unmatched_report(from, detail::unmatched_position(from.graph, to.graph, Budget()));
}

Report unmatched_report(const Game& from, std::optional<Position> unmatched) {
  std::string why = "a complete search among the congruent positions finds none";
  if (unmatched) why = shown(from.names[*unmatched]) + " is congruent to no position of B";
  return {.summary = {"there is no option-preserving map: " + why},
          .fields = {{"option_preserving", false}, {"reason", why}}};
}

Report comparison_report(const Game& a, const Game& b, const Comparison& comparison) {
  Report report{.summary = {"A is " + structure_words(a), "B is " + structure_words(b)}};
  std::vector<std::vector<std::string>> rows;
  Json::Members witnesses;
  for (const auto& [title, answer] :
       {std::pair("isomorphic", &comparison.isomorphic),
        {"emulationally_equivalent", &comparison.emulationally_equivalent},
        {"equal_in_sums", &comparison.equal_in_sums}}) {
    const auto holds = answer->holds.exact();
    if (!answer->holds.settled()) report.status = "partial";
    report.fields.emplace_back(title, json_of(holds));
    std::string why = answer->why;
    Json::Members pairs;
    for (std::size_t i = 0; answer->witness && i < a.graph.size(); ++i) {
      const std::string_view image = b.names[(*answer->witness)[position_at(i)]];
      pairs.emplace_back(a.names[position_at(i)], image);
      if (i <= 4)
        why += (i == 0 ? ": " : ", ") +
               (i < 4 ? shown(a.names[position_at(i)]) + " to " + shown(image) : "...");
    }
    if (answer->witness) witnesses.emplace_back(title, Json::object(pairs));
    rows.push_back({title,
                    holds                     ? (*holds ? "yes" : "no")
                    : answer->holds.settled() ? "-"
                                              : "?",
                    why});
  }
  report.fields.emplace_back("witnesses", Json::object(witnesses));
  set_table(report, {"sameness", "holds", "why"}, rows);
  return report;
}

Report lattice_report(const Game& game, const CongruenceLattice& lattice) {
  Report report{.summary = {text::counted(lattice.congruences.size(), "congruence"),
                            "the game is " + structure_words(game)},
                .fields = {{"count", lattice.congruences.size()}},
                .rows = lattice.congruences.size()};
  report.columns = {
      {"number",
       [](std::size_t row) {
         return Cell{Cell::Type::number, std::to_string(row)};
       }},
      {"classes",
       [&](std::size_t row) {
         return Cell{Cell::Type::number, std::to_string(lattice.congruences[row].class_count())};
       }},
      {"congruence",
       [&](std::size_t row) {
         return Cell{Cell::Type::names, to_string(lattice.congruences[row], game.names)};
       }},
      {"covers", [&](std::size_t row) {
         std::vector<std::string> numbers;
         for (const std::size_t below : lattice.covered[row])
           numbers.push_back(std::to_string(below));
         return numbers.empty() ? Cell() : Cell{Cell::Type::text, text::joined(numbers, " ")};
       }}};
  return report;
}

}  // namespace nimcert::render
