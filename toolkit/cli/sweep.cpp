#include "nimcert/api/sweep.hpp"
#include "commands.hpp"
#include "nimcert/program/jobs.hpp"
#include "nimcert/program/journal.hpp"
#include "nimcert/program/searching.hpp"
#include "nimcert/render/answers.hpp"
#include "nimcert/support/text.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::cli {
namespace {

render::SweepLines lines_asked(const Arguments& arguments) {
  const bool csv_file = arguments.text("--output").value_or("").ends_with(".csv");
  const std::string format = arguments.text("--format").value_or(csv_file ? "csv" : "tsv");
  return {format == "csv" ? "," : "\t",
          arguments.natural("--limit", 1, max_heap).value_or(api::default_sweep_limit)};
}

/// The rows that the output has so far.
struct Tally {
  void count(const std::string& line) {
    ++rows;
    if (lines.says_proved(line)) ++proved;
  }

  /// For a line that an earlier run wrote. Returns false if this run would not have.
  bool accept(const std::string& line) {
    if (!has_titles) {
      has_titles = true;
      return line == lines.titles();
    }
    if (rows == family.size || !line.starts_with(lines.start(family.game(rows)))) return false;
    count(line);
    return true;
  }

  const api::Family& family;
  const render::SweepLines& lines;
  bool has_titles = false;
  std::uint64_t rows = 0;
  std::uint64_t proved = 0;
};

Exit sweep_periods(const Arguments& arguments) {
  const api::Family family = api::family(*arguments.text("GAME"));
  const render::SweepLines lines = lines_asked(arguments);
  const Job job = [&](std::uint64_t number) {
    return lines.line(family.game(number), api::sweep(family, number, lines.limit, budget()));
  };
  const Team team;
  if (!team.is_leader()) {
    serve_jobs(job);
    return Exit::done;
  }
  const auto path = arguments.text("--output");
  Tally tally{family, lines};
  Journal journal(path, [&](const std::string& line) {
    if (tally.accept(line)) return;
    throw InputError(text::printable(*path) +
                     " is not the output of this sweep with this --limit, and is left as it is");
  });
  if (!tally.has_titles) journal.add(lines.titles());
  if (tally.rows > 0) note("going on after " + text::counted(tally.rows, "row"));
  lead_jobs(team, tally.rows, family.size, job, [&](const std::string& line) {
    journal.add(line);
    tally.count(line);
    if (path) progress(text::grouped(tally.rows) + " of " + text::counted(family.size, "game"));
  });
  progress("");
  note(text::grouped(tally.proved) + " of " + text::counted(family.size, "period") + " proved");
  return tally.proved == family.size ? Exit::done : Exit::unsettled;
}

Parameters parameters_for_searches() {
  return family_parameters() + reading_parameters() + setting_parameter() + search_parameters() +
         Parameters{{"--certs", "Write a certificate for each row into this folder", "DIR"}};
}

Exit run_sweep(const Arguments& arguments) {
  if (arguments.has("--for") && arguments.has("--period")) return sweep_rule_periods(arguments);
  if (arguments.has("--for")) {
    if (arguments.has("--limit"))
      throw InputError("--limit goes with --period; a search takes --time");
    return sweep_searches(arguments);
  }
  for (const Parameter& parameter : parameters_for_searches()) {
    if (arguments.has(parameter.name)) throw InputError(parameter.name + " goes with --for");
  }
  if (const std::string format = arguments.text("--format").value_or("tsv");
      format != "tsv" && format != "csv")
    throw InputError("--format " + format + " goes with --for; periods are written as tsv or csv");
  return sweep_periods(arguments);
}

}  // namespace

Command sweep_command() {
  return {
      "sweep", "Run a search or find a period for each game of a family, also under mpirun",
      Parameters{{"GAME",
                  "With --for, a game as for 'search'. Without, subtraction:1..12 for every set "
                  "within that range, or octal:0.xxx with x for any digit"}} +
          parameters_for_searches() +
          Parameters{
              {"--period", "With --for: the period of each game, in place of a search", "",
               Takes::nothing},
              {"--limit",
               "Periods: the greatest heap to compute (default: 20000, or with --for as for "
               "'period')",
               "N"},
              {"--output,-o", "Write the rows here, or go on after those that it has", "FILE"},
              {"--format",
               "Default: what the extension of --output says, else tsv. Only the first three are "
               "written row by row",
               "tsv|csv|bfile|json|table|latex|markdown"}},
      "  nimcert sweep examples/dominoes.rules --set rows=3 --for 'cols in 1..10' --certs proofs\n"
      "  nimcert sweep examples/node-kayles.rules --for 'n in 1..20' --set 'G=grid(3, n)' --format "
      "bfile\n"
      "  nimcert sweep examples/overshoot.rules --for 'a in 1..5, b in a + 1..5' --period\n"
      "  nimcert sweep subtraction:1..12 -o sets.tsv\n"
      "  nimcert sweep octal:0.1x --limit 1000  # exit 3",
      run_sweep};
}

}  // namespace nimcert::cli
