#include "sweep_rows.hpp"

#include <filesystem>
#include <fstream>
#include <sstream>

#include "nimcert/program/jobs.hpp"
#include "nimcert/program/journal.hpp"
#include "nimcert/program/stream.hpp"
#include "nimcert/support/text.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::cli {
namespace {

namespace fs = std::filesystem;

/// Rows and the names of certificates do not say what game they are of, so a hidden file does.
void claim(const std::string& path, const fs::path& record, const std::string& identity,
           bool is_in_use) {
  if (std::ifstream in(record, std::ios::binary); in && is_in_use) {
    std::ostringstream earlier;
    earlier << in.rdbuf();
    if (earlier.str() == identity) return;
    throw InputError(text::printable(path) +
                     " belongs to another game, or to other settings, and is left as it is; " +
                     text::printable(record.string()) + " says which");
  }
  if (is_in_use)
    note("warning: nothing says what game " + text::printable(path) +
         " is of, so it is taken to be this one");
  Output out(record.string());
  out.stream() << identity;
  out.commit();
}

void claim_output(const fs::path& path, const std::string& identity, bool has_rows) {
  const fs::path record = path.parent_path() / ('.' + path.filename().string() + ".sweep");
  if (!is_stream(path) && fs::is_regular_file(path)) claim(path, record, identity, has_rows);
}

void claim_folder(const fs::path& folder, const std::string& identity) {
  fs::create_directories(folder);
  const auto is_a_certificate = [](const fs::path& file) { return file.extension() == ".cert"; };
  claim(folder, folder / ".sweep", identity,
        std::any_of(fs::directory_iterator(folder), {}, is_a_certificate));
}

/// One after another, so that they share the table; or under mpirun, one to each process.
void solve_rows(const Team& team, RowSolver& solver, std::size_t first,
                const std::function<void(const std::string& result)>& add) {
  if (!team.is_alone()) return lead_jobs(team, first, solver.family().size(), {}, add);
  for (std::size_t row = first; row < solver.family().size(); ++row) add(solver.result(row));
}

std::vector<std::string> write_as_they_come(const Arguments& arguments, const Team& team,
                                            RowSolver& solver, const render::SweepRows& rows) {
  const std::optional<std::string> path = arguments.text("--output");
  std::optional<std::string> missing_titles = rows.titles();
  std::vector<std::string> results;
  Journal journal(path, [&](const std::string& line) {
    if (line.starts_with('#')) return;
    if (line == missing_titles) return missing_titles.reset();
    const auto result = missing_titles ? std::nullopt : rows.result_in(line, results.size());
    if (!result) {
      const bool is_full = results.size() == solver.family().size();
      throw InputError(text::printable(*path) +
                       " is not the output of this sweep, and is left as it is: it has " +
                       text::shown(line) +
                       (is_full ? " after the last row"
                                : " before the row for " + solver.family().label(results.size())));
    }
    results.push_back(*result);
  });
  if (path) claim_output(*path, solver.identity(), !results.empty());
  if (missing_titles) journal.add(*missing_titles);
  if (!results.empty()) note("going on after " + text::counted(results.size(), "row"));
  const std::size_t earlier = results.size();
  solve_rows(team, solver, earlier, [&](const std::string& result) {
    progress("");
    journal.add(rows.line(results.size(), result));
    results.push_back(result);
  });
  // These come last, since the checkpoint is that of the first row that is missing.
  for (std::size_t row = 0; row < earlier; ++row) {
    if (!solver.lacks_certificate(row, results[row])) continue;
    if (const std::string result = solver.result(row); result != results[row]) {
      throw InputError(text::printable(*path) + " has " + results[row] + " for " +
                       solver.family().label(row) + ", but this run finds " + result);
    }
  }
  return results;
}

std::vector<std::string> write_at_the_end(const Arguments& arguments, const Team& team,
                                          RowSolver& solver, const render::SweepRows& rows) {
  Outputs outputs(arguments);
  std::vector<std::string> results;
  try {
    solve_rows(team, solver, 0, [&](const std::string& result) { results.push_back(result); });
  } catch (const Stopped&) {
    outputs.finish(rows.report(results));
    throw;
  }
  outputs.finish(rows.report(results));
  return results;
}

}  // namespace

RowSolver::RowSolver(const Arguments& arguments, api::SearchFamily::Question question)
    : family_(*arguments.text("GAME"), load_options(arguments), family_of(arguments).value(),
              question, budget()),
      folder_(arguments.text("--certs")) {}

std::optional<std::string> RowSolver::certificate_of(std::size_t row) const {
  constexpr std::size_t longest_name = 200;
  if (!folder_) return std::nullopt;
  const std::string label = family_.label(row);
  const std::string name = label.size() <= longest_name ? label : "row-" + std::to_string(row + 1);
  return fs::path(*folder_) / (name + ".cert");
}

std::vector<std::string> sweep_rows(const Arguments& arguments, RowSolver& solver,
                                    render::SweepRows::Answer answer) {
  const render::SweepRows rows(solver.family(), answer,
                               format_asked(arguments, render::Format::tsv));
  if (arguments.has("--checkpoint") && !(rows.are_lines() && arguments.has("--output")))
    throw InputError(
        "with --checkpoint, a sweep needs an --output in tsv, csv or bfile to go on from");
  const Team team;
  if (!team.is_alone() && (arguments.has("--time") || arguments.has("--checkpoint")))
    throw InputError("--time and --checkpoint are for one process; under mpirun, --output resumes");
  if (!team.is_leader()) {
    serve_jobs([&](std::uint64_t row) { return solver.result(row); });
    return {};
  }
  if (const auto folder = arguments.text("--certs")) claim_folder(*folder, solver.identity());
  note_choices_without_a_row(solver.family().choices_without_a_row());
  const auto write = rows.are_lines() ? write_as_they_come : write_at_the_end;
  std::vector<std::string> results = write(arguments, team, solver, rows);
  progress("");
  return results;
}

}  // namespace nimcert::cli
