#include "nimcert/render/notions.hpp"

#include "nimcert/support/text.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::render {
namespace {

Column column_of_positions(const Game& game) {
  return {"position", [&](std::size_t row) {
            return Cell{Cell::Type::name, std::string(game.names[position_at(row)])};
          }};
}

Json::Members fields_of_congruence(const api::Congruence& found, const std::string& notation) {
  return {{"positions", found.whole.graph().size()},
          {"classes", found.partition.class_count()},
          {"congruence", notation}};
}

Json::Members members_of_defect(const api::Refuted::Defect& defect, const Game& from,
                                const Game& to) {
  if (const auto* unmatched = std::get_if<CongruenceDefect>(&defect)) {
    return {{"position", from.names[unmatched->position]},
            {"option", from.names[unmatched->option]},
            {"other", from.names[unmatched->other]}};
  }
  const auto& [position, option, missing] = std::get<MapProperties::Defect>(defect);
  return {{"position", from.names[position]},
          {"option", (missing ? to : from).names[option]},
          {"kind", missing ? "missing" : "extra"}};
}

}  // namespace

Report congruence_report(const api::Congruence& found) {
  const Game& game = found.whole.game();
  const std::string notation = to_string(found.partition, game.names);
  const auto class_of = [&, first = found.first_members()](std::size_t row) {
    const Position leader = first[index_of(found.partition.classes()[position_at(row)])];
    return Cell{Cell::Type::name, std::string(game.names[leader])};
  };
  return {.summary = {text::printable(notation)},
          .fields = fields_of_congruence(found, notation),
          .columns = {column_of_positions(game), {"class", class_of}},
          .rows = game.graph.size()};
}

Report congruence_summary(const api::Congruence& found) {
  const std::string notation = to_string(found.partition, found.whole.game().names);
  return {.summary = {text::counted(found.whole.graph().size(), "position") + " in " +
                      text::counted(found.partition.class_count(), "class")},
          .fields = fields_of_congruence(found, notation)};
}

Report refutation_report(const api::Refuted& refuted, const Game& from, const Game& to) {
  return {.summary = {refuted.cause()},
          .fields = {{"reason", refuted.cause()},
                     {"argument", refuted.argument() + 1},
                     {"defect", Json::object(members_of_defect(refuted.defect(), from, to))}}};
}

Report labellings_report(const api::Labellings& found) {
  Report report{.summary = {text::counted(found.all.size(), "mex labelling")},
                .fields = {{"count", found.all.size()}}};
  if (found.all.empty()) return report;
  report.rows = found.whole.graph().size();
  report.columns = {column_of_positions(found.whole.game())};
  for (const PerPosition<Nimber>& labels : found.all) {
    const auto label = [&labels](std::size_t row) {
      return Cell{Cell::Type::number, std::to_string(labels[position_at(row)])};
    };
    report.columns.push_back({'f' + std::to_string(report.columns.size()), label});
  }
  return report;
}

Report valuation_report(const api::Valued& found) {
  const std::size_t positions = found.whole.graph().size();
  const auto value = [&](std::size_t row) {
    return Cell{Cell::Type::names, found.values[found.value_of[position_at(row)]]};
  };
  return {.summary = {text::counted(positions, "position") + ", " +
                      text::counted(found.values.size(), "value")},
          .fields = {{"positions", positions}, {"values", found.values.size()}},
          .columns = {column_of_positions(found.whole.game()), {"value", value}},
          .rows = positions};
}

Report sets_report(const api::Sets& found, SetColumns columns) {
  const auto position = [&](std::size_t row) {
    return Cell{Cell::Type::name, std::string(found.name(row))};
  };
  const auto number = [&](std::size_t row) {
    return Cell{Cell::Type::text,
                found.number_fits(row) ? api::decimal_of(found.number(row)) : "?"};
  };
  const auto set = [&](std::size_t row) {
    if (!found.braces_fit(row)) return Cell{Cell::Type::text, "?"};
    return Cell{Cell::Type::names, found.braces(row)};
  };
  const bool has_numbers = columns != SetColumns::braces;
  const bool has_braces = columns != SetColumns::ackermann;
  Report report{.columns = {{"position", position}}, .rows = found.rows()};
  if (has_numbers) report.columns.push_back({"ackermann", number});
  if (has_braces) report.columns.push_back({"braces", set});
  for (std::size_t row = 0; row < found.rows(); ++row) {
    if ((has_numbers && !found.number_fits(row)) || (has_braces && !found.braces_fit(row)))
      report.status = "partial";
  }
  return report;
}

}  // namespace nimcert::render
