#include "sweep_rows.hpp"

#include <filesystem>

#include "nimcert/program/jobs.hpp"
#include "nimcert/program/journal.hpp"
#include "nimcert/program/searching.hpp"
#include "nimcert/program/stream.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::cli {
namespace {

namespace fs = std::filesystem;

/// One after another, so that they share the table; or under mpirun, one to each process.
void solve_rows(const Team& team, RowSolver& solver, std::size_t first,
                const std::function<void(const std::string& result)>& add) {
  if (!team.is_alone()) return lead_jobs(team, first, solver.family().size(), {}, add);
  for (std::size_t row = first; row < solver.family().size(); ++row) add(solver.result(row));
}

std::vector<std::string> write_as_they_come(const Arguments& arguments, const Team& team,
                                            RowSolver& solver, const render::SweepRows& rows) {
  const std::optional<std::string> path = arguments.text("--output");
  render::SweepRows::Earlier read{rows.titles()};
  Journal journal(path, [&](const std::string& line) { rows.read(line, *path, read); });
  std::vector<std::string> results = std::move(read.results);
  if (path && !is_stream(*path))
    api::claim_output(*path, solver.identity(), !results.empty(), file_host());
  if (read.missing_titles) journal.add(*read.missing_titles);
  if (!results.empty()) note("going on after " + text::counted(results.size(), "row"));
  const std::size_t earlier = results.size();
  solve_rows(team, solver, earlier, [&](const std::string& result) {
    progress("");
    journal.add(rows.line(results.size(), result));
    results.push_back(result);
  });
  // These come last, since the checkpoint is that of the first row that is missing.
  for (std::size_t row = 0; row < earlier; ++row) {
    if (solver.lacks_certificate(row, results[row]))
      rows.require_same(row, results[row], solver.result(row), *path);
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
  if (!folder_) return std::nullopt;
  return fs::path(*folder_) / family_.certificate_name(row);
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
  if (const auto folder = arguments.text("--certs"))
    api::claim_folder(*folder, solver.identity(), file_host());
  note_choices_without_a_row(solver.family().choices_without_a_row());
  const auto write = rows.are_lines() ? write_as_they_come : write_at_the_end;
  std::vector<std::string> results = write(arguments, team, solver, rows);
  progress("");
  return results;
}

}  // namespace nimcert::cli
