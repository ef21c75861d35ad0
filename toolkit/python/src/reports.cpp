// The answers that hold no positions, which cross as their reports; and tables in the formats of
// the command line.
#include <pybind11/functional.h>

#include "bindings.hpp"
#include "nimcert/api/census.hpp"
#include "nimcert/api/lattices.hpp"
#include "nimcert/api/shards.hpp"
#include "nimcert/api/trees.hpp"
#include "nimcert/render/answers.hpp"
#include "nimcert/render/draw.hpp"
#include "nimcert/render/lattices.hpp"
#include "nimcert/render/random_trees.hpp"
#include "nimcert/support/threads.hpp"

namespace nimcert::python {
namespace {

/// Each cell is a letter for its type, and then its text.
std::string table_text(const Texts& titles, const std::vector<Texts>& lines,
                       const std::string& format, bool is_complete) {
  using render::Cell;
  constexpr std::string_view types = "-#tns";  // in the order of Cell::Type
  std::vector<std::vector<Cell>> rows;
  for (const Texts& line : lines) {
    std::vector<Cell>& cells = rows.emplace_back();
    for (const std::string& cell : line)
      cells.push_back({static_cast<Cell::Type>(types.find(cell.at(0))), cell.substr(1)});
  }
  render::Report report{.status = is_complete ? "complete" : "partial"};
  render::set_table(report, titles, std::move(rows));
  return text_of(
      [&](std::ostream& out) { render::write(out, report, table_format_named(format)); });
}

/// The seed, the samples, and the limit of one tree.
using Sampling = std::tuple<std::uint64_t, std::uint64_t, std::uint64_t>;

PlainReport solve_tree(const std::string& law, const std::optional<Sampling>& sampling) {
  std::optional<SimulationOptions> options;
  if (sampling) options = {std::get<0>(*sampling), std::get<1>(*sampling), std::get<2>(*sampling)};
  const api::Tree tree = api::tree(OffspringLaw::parse(law), options, budget());
  return plain(render::tree_report(tree, Play::normal, true));
}

PlainReport thresholds_of(const std::string& law) {
  const LawFamily family(law);
  return plain(render::threshold_report(api::tree_thresholds(family, budget()),
                                        api::escape_thresholds(family, budget()), family, true));
}

PlainReport sweep_trees(const std::string& law, const std::vector<long double>& parameters) {
  return plain(
      render::tree_rows_report(api::tree_sweep(LawFamily(law), parameters, budget()), true));
}

PlainReport confirm_law(const std::string& law) {
  return plain(render::confirmation_report(api::confirm_tree(law, budget())));
}

PlainReport find_stable(std::uint32_t stability, std::uint32_t max_children, std::uint64_t seed) {
  return plain(
      render::confirmation_report(api::stable_law({stability, max_children, seed}, budget())));
}

py::bytes phases_picture(const std::string& law, const std::string& path, const std::string& play,
                         const std::string& title) {
  return natively([&] {
    return render::draw_phases(LawFamily(law), play_named(play), title,
                               render::picture_format(path));
  });
}

Census census_of(bool by_birthday, std::uint32_t exactly, bool gamegraphs) {
  return {by_birthday ? Census::By::birthday : Census::By::positions, exactly, gamegraphs};
}

/// The rulegraphs or why they are not counted, and the gamegraphs.
std::tuple<Text, std::string, std::string> count_graphs(bool by_birthday, std::uint32_t exactly,
                                                        std::uint32_t limit) {
  const api::Counts counts = api::count(census_of(by_birthday, exactly, false), limit, budget());
  return {counts.rulegraphs, counts.why_not, counts.gamegraphs};
}

PlainReport count_lattices(std::uint32_t positions, std::optional<std::uint64_t> limit) {
  return plain(render::lattice_census_report(api::lattice_census(positions, limit, budget())));
}

/// A line of digraph6 for each.
std::string enumerate_graphs(bool by_birthday, std::uint32_t exactly, bool gamegraphs,
                             std::uint64_t limit) {
  std::string lines;
  const auto add = [&](std::span<const std::uint32_t> options) {
    lines += digraph6(options);
    lines += '\n';
  };
  api::enumerate(census_of(by_birthday, exactly, gamegraphs), limit, add, budget());
  return lines;
}

std::string rules_of_built_in(const std::string& name) {
  return api::built_in_rules(name, {}, budget());
}

Text rules_of_board(const std::string& name) {
  const std::optional<api::Subject> board = api::open_as_board(name, {}, budget());
  return board ? Text(board->rules()->text()) : Text();
}

/// The exit status of a checker, and its report.
using CheckerRun = std::pair<int, std::string>;

CheckerRun joined_shards(const std::vector<CheckerRun>& runs) {
  std::vector<api::CheckerReport> reports;
  reports.reserve(runs.size());
  for (const auto& [status, text] : runs) reports.push_back({status, text});
  const api::CheckerReport verdict = api::verdict_of_shards(reports);
  return {verdict.status, verdict.text};
}

}  // namespace

render::Format table_format_named(const std::string& name) {
  using render::Format;
  return choice<Format>("format", name,
                        {{"table", Format::table},
                         {"tsv", Format::tsv},
                         {"csv", Format::csv},
                         {"json", Format::json},
                         {"bfile", Format::bfile},
                         {"latex", Format::latex},
                         {"markdown", Format::markdown}});
}

PlainReport plain(const render::Report& report) {
  return {report.summary,
          text_of([&](std::ostream& out) { render::write(out, report, render::Format::json); })};
}

void define_reports(py::module_& module) {
  module.def("table_text", table_text, Native());
  module.def("tree", solve_tree, Native());
  module.def("tree_thresholds", thresholds_of, Native());
  module.def("tree_sweep", sweep_trees, Native());
  module.def("confirm_tree", confirm_law, Native());
  module.def("stable_law", find_stable, Native());
  module.def("draw_phases", phases_picture);
  module.def("count", count_graphs, Native());
  module.def("count_lattices", count_lattices, Native());
  module.def("enumerate", enumerate_graphs, Native());
  module.def("games", [] { return plain(render::games_report(built_in_games())); });
  module.def("rule_library", api::rule_library);
  module.def("built_in_rules", rules_of_built_in, Native());
  module.def("board_rules", rules_of_board, Native());
  module.def("verdict_of_shards", joined_shards);
  module.def("limit_threads", detail::limit_threads);
}

}  // namespace nimcert::python
