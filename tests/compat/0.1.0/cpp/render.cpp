#include <nimcert/games/load.hpp>
#include <nimcert/render/category.hpp>
#include <nimcert/render/heaps.hpp>
#include <nimcert/render/json.hpp>
#include <nimcert/render/monoid.hpp>
#include <nimcert/render/report.hpp>
#include <nimcert/render/solution.hpp>
#include <nimcert/render/trees.hpp>
#include <sstream>

#include "client.hpp"

namespace {

using namespace nimcert;
using namespace nimcert::render;
using client::has;
using Words = std::vector<std::string>;

std::string text(const Report& report, Format format = Format::csv) {
  std::ostringstream out;
  write(out, report, format);
  return out.str();
}

std::string field(const Report& report, const std::string& key) {
  for (const auto& [name, value] : report.fields) {
    if (name == key) return value.text();
  }
  return "no such field";
}

void json() {
  EXPECT(Json().text() == "null" && Json(nullptr).text() == "null" && Json(true).text() == "true");
  EXPECT(Json("a").text() == "\"a\"" && Json(std::string("a")).text() == "\"a\"");
  EXPECT(Json(std::string_view("\"")).text() == R"("\"")");
  EXPECT(Json(7).text() == "7" && Json(std::size_t{7}).text() == "7" && Json(0.5).text() == "0.5");
  const Json::Members members{{"key", Json::array({1, "two", false})}};
  std::string object = Json::object(members).text();
  std::erase(object, ' ');
  EXPECT(object == R"({"key":[1,"two",false]})");
}

void reports() {
  const auto number = [](std::size_t row) { return Cell{Cell::Type::number, std::to_string(row)}; };
  const Report by_position{"complete", {"a summary"}, {{"key", 1}}, {Column{"n", number}}, 2, 0};
  const Report by_name{.status = "partial",
                       .summary = {},
                       .fields = {},
                       .columns = {{.title = "n", .cell = number}},
                       .rows = 2,
                       .open_rows = 1};
  EXPECT(text(by_position) == "n\n0\n1\n" && text(by_name, Format::bfile) == "0\n1\n");
  EXPECT(has(text(by_name, Format::json), "\"partial\""));
  EXPECT(has(text(by_position, Format::table), "a summary"));
  EXPECT(has(text(by_name, Format::latex), "\\begin") && has(text(by_name, Format::markdown), "|"));
  Report report;
  set_table(report, {"a", "b"}, std::vector<Words>{{"x", "y"}});
  EXPECT(text(report, Format::tsv) == "a\tb\nx\ty\n");
  const std::vector<Cell> cells{{},
                                {.type = Cell::Type::text, .text = "t"},
                                {Cell::Type::name, "u"},
                                {Cell::Type::names, "v"}};
  set_table(report, {"a", "b", "c", "d"}, std::vector<std::vector<Cell>>{cells});
  EXPECT(cells[0].type == Cell::Type::absent && text(report) == "a,b,c,d\n-,t,u,v\n");
}

void solutions() {
  Words (*const names)() = &column_names;
  EXPECT(names().size() >= 9 && names()[0] == "position");
  EXPECT(default_columns(Play::normal) == Words{"position", "outcome", "value", "move"});
  const auto solution = solve(load_game("take-two.game"));
  EXPECT(text(solution_report(*solution, {"position", "value"})) ==
         "position,value\n3,0\n2,2\n1,1\n0,0\n");
  EXPECT_THROWS(InputError, solution_report(*solution, {"no such column"}));
  const auto box = solve(std::get<Rules>(load("wythoff").game), {.upto = Tuple{1, 1}});
  EXPECT(text(grid_report(*box, "value")) == "value,0,1\n0,0,1\n1,1,2\n");
  const HeapGame kayles("octal:0.77");
  EXPECT(field(advice_report(advise(kayles, {1, 2})), "value") == "\"3\"");
  const HeapSequence sequence = heap_sequence(kayles, 2);
  EXPECT(text(sequence_report(sequence), Format::bfile) == "0 0\n1 1\n2 2\n");
  EXPECT(field(period_report(find_period(kayles)), "period") == "12");
  const Monoid found = monoid(kayles, 3);
  EXPECT(field(monoid_report(found), "order") == "4");
  EXPECT(monoid_report(found, true).columns.size() == 6);
}

void category() {
  const Game a = load_game("wythoff-1-2.game");
  const Game b = load_game("take-two.game");
  const Game c = load_game("meet.game");
  const Map map = *find_map(a.graph, b.graph);
  const MapProperties properties = examine_map(a.graph, b.graph, map);
  EXPECT(field(map_report(a, b, map, properties), "surjective") == "true");
  EXPECT(field(no_map_report(a, c), "option_preserving") == "false");
  EXPECT(field(comparison_report(a, b, compare(a, b)), "emulationally_equivalent") == "true");
  EXPECT(field(lattice_report(c, congruence_lattice(c.graph)), "count") == "8");
}

void trees() {
  const LawFamily family("poisson");
  const TreeAnalysis analysis = analyse_tree(family.at(1));
  EXPECT(field(tree_report(analysis, Play::normal), "P").starts_with("0.56714"));
  const Simulation simulation = simulate(family.at(1), {.samples = 10, .limit = 100});
  EXPECT(field(tree_report(analysis, Play::misere, simulation), "samples") == "10");
  EXPECT(has(text(threshold_report({{"infinite_tree", 1, true}}, family)), "infinite_tree,1.0"));
  EXPECT(sweep_report(family, {1, 2}).rows == 2);
  EXPECT(stability_json(Stability{2}).text() == "1" && !stability_words(Stability{2}).empty());
}

[[maybe_unused]] const bool added = client::add_part([] {
  json();
  reports();
  solutions();
  category();
  trees();
});

}  // namespace
