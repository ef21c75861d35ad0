#include "nimcert/render/search.hpp"

#include <algorithm>

#include "nimcert/solvers/sums.hpp"
#include "nimcert/support/text.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::render {
namespace {

using search::Square;

std::string letter_of(Outcome outcome) { return outcome == Outcome::P ? "P" : "N"; }

/// "not 0, 1 or 2".
std::string excluded_words(const std::vector<std::uint64_t>& values) {
  std::string words = "not ";
  for (std::size_t i = 0; i < values.size(); ++i)
    words += (i == 0 ? "" : i + 1 < values.size() ? ", " : " or ") + std::to_string(values[i]);
  return words;
}

std::string result_line(const api::Found& found) {
  const search::Standing& standing = found.standing;
  std::string outcome = "outcome " + (standing.outcome ? letter_of(*standing.outcome) : "unknown");
  if (found.play != Play::normal) return outcome + " in " + search::name_of(found.play) + " play";
  if (found.goal == search::Goal::outcome) return outcome;
  if (standing.value) return "value " + std::to_string(*standing.value) + ", " + outcome;
  if (standing.excluded.empty()) return "value unknown, " + outcome;
  return "value unknown (" + excluded_words(standing.excluded) + "), " + outcome;
}

std::string name_of_move(const api::Option& move) { return detail::name_of_sum(api::spell(move)); }

std::string advice_line(const api::Found& found) {
  if (found.standing.outcome == Outcome::P) return "The player to move loses, whatever the move.";
  const std::string wins = "The player to move wins: ";
  if (!found.move) return wins + (found.is_settled() ? "the game is over." : "no move is known.");
  const std::string to = "move to " + text::printable(name_of_move(*found.move)) + '.';
  if (!found.taken) return wins + to;
  std::vector<std::string> names;
  names.reserve(found.taken_in_the_file.size());
  for (const std::string& name : found.taken_in_the_file) names.push_back(text::shown(name));
  const std::string in_the_file =
      names.empty() ? "" : " (your " + text::joined(names, " and ") + ')';
  const bool is_one_number = std::holds_alternative<Tuple>(found.start);
  return wins + "take " + *found.taken + in_the_file + (is_one_number ? ", and so " + to : ".");
}

std::string key_to(const std::vector<std::string>& picture) {
  std::vector<std::string> meanings;
  for (const std::string meaning : {"o live", ". gone", "X taken", "x cleared with it"}) {
    const auto shows_it = [&](const std::string& line) {
      return line.find(meaning[0]) != line.npos;
    };
    if (std::ranges::any_of(picture, shows_it)) meanings.push_back(meaning);
  }
  return '(' + text::joined(meanings, ", ") + ')';
}

std::vector<std::string> summary_of(const api::Found& found) {
  std::vector<std::string> lines{result_line(found)};
  if (found.standing.outcome) lines.push_back(advice_line(found));
  if (const std::vector<std::string> picture = picture_lines(found); !picture.empty()) {
    lines.emplace_back();
    for (const std::string& line : picture) lines.push_back("  " + line);
    lines.insert(lines.end(), {"", key_to(picture)});
  }
  lines.push_back(text::counted(found.standing.nodes, "node"));
  return lines;
}

Json json_of_move(const api::Found& found) {
  if (!found.move) return {};
  const std::vector<std::string> parts = api::spell(*found.move);
  Json::Members members{{"from", api::spell(found.start)},
                        {"to", Json::array({parts.begin(), parts.end()})}};
  if (found.taken) members.emplace_back("take", *found.taken);
  if (const auto& names = found.taken_in_the_file; !names.empty())
    members.emplace_back("take_names", Json::array({names.begin(), names.end()}));
  return Json::object(members);
}

}  // namespace

std::vector<std::string> picture_lines(const api::Found& found) {
  constexpr std::string_view letters = " .oXx";  // in the order of Square
  std::vector<std::string> lines;
  for (const std::vector<Square>& row : found.picture.value_or(search::Picture())) {
    std::string& line = lines.emplace_back();
    for (const Square square : row) (line += letters[static_cast<std::size_t>(square)]) += ' ';
    line.erase(line.find_last_not_of(' ') + 1);
  }
  return lines;
}

Report search_report(const api::Found& found, Format format) {
  const search::Standing& standing = found.standing;
  const Cell unknown{Cell::Type::text, "?"};
  const Cell missing = found.is_settled() ? Cell() : unknown;
  const Cell value = standing.value ? Cell{Cell::Type::text, std::to_string(*standing.value)}
                     : found.goal == search::Goal::value ? unknown
                                                         : Cell();
  const Cell outcome =
      standing.outcome ? Cell{Cell::Type::text, letter_of(*standing.outcome)} : unknown;
  Report report{.status = found.is_settled() ? "complete" : "partial",
                .summary = summary_of(found),
                .fields = {{"play", search::name_of(found.play)},
                           {"value", value.type == Cell::Type::absent ? Json() : Json(value.text)},
                           {"outcome", outcome.text},
                           {"move", json_of_move(found)},
                           {"nodes", standing.nodes}}};
  if (!found.is_settled()) {
    std::vector<Json> excluded;
    excluded.reserve(standing.excluded.size());
    for (const std::uint64_t each : standing.excluded) excluded.emplace_back(std::to_string(each));
    report.fields.emplace_back("excluded", Json::array(excluded));
  }
  if (format == Format::table || format == Format::json) return report;
  const Cell move = found.move ? Cell{Cell::Type::name, name_of_move(*found.move)} : missing;
  const Cell nodes{Cell::Type::number, std::to_string(standing.nodes)};
  set_table(report, {"value", "outcome", "move", "nodes"}, {{value, outcome, move, nodes}});
  return report;
}

std::string progress_words(const search::Standing& standing) {
  std::string words = text::counted(standing.nodes, "node") + ", " +
                      text::grouped((standing.bytes + (1 << 20) - 1) >> 20) + " MiB";
  if (!standing.excluded.empty()) words += ", " + excluded_words(standing.excluded);
  return words;
}

}  // namespace nimcert::render
