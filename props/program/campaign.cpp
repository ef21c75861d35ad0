#include "nimcert/props/campaign.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <filesystem>

#include "commands.hpp"
#include "nimcert/program/team.hpp"
#include "nimcert/props/team_campaign.hpp"
#include "nimcert/support/text.hpp"
#include "nimcert/support/threads.hpp"

namespace nimcert::props {
namespace {

std::string shell_word(const std::string& word) {
  constexpr const char* plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";
  if (word.find_first_not_of(plain) == std::string::npos) return word;
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? std::string(R"('\'')") : std::string(1, c);
  return quoted + "'";
}

/// A theorem's whole name selects it alone; any other pattern may match a part of a name.
std::vector<Theorem> theorems_asked(const Arguments& arguments) {
  if (const auto command = arguments.text("--solver")) {
    if (arguments.has("--only"))
      throw InputError("--solver tests that program alone; leave out --only");
    return {solver_theorem(*command, arguments.positive("--timeout").value_or(5))};
  }
  std::vector<Theorem> theorems = registry();
  if (const auto pattern = arguments.text("--only")) {
    const bool exact = std::ranges::count(theorems, *pattern, &Theorem::name) > 0 ||
                       pattern->find('*') != std::string::npos;
    const std::string glob = exact ? *pattern : '*' + *pattern + '*';
    std::erase_if(theorems, [&](const Theorem& theorem) {
      return fnmatch(glob.c_str(), theorem.name.c_str(), 0) != 0;
    });
    if (theorems.empty())
      throw InputError("no theorem matches '" + text::printable(*pattern) + "'; see --list");
  }
  return theorems;
}

CampaignOptions options_asked(const Arguments& arguments) {
  CampaignOptions options;
  options.seed = arguments.natural("--seed").value_or(options.seed);
  options.minutes = arguments.positive("--minutes");
  options.cases =
      arguments.natural("--cases", 1).value_or(options.minutes ? ~std::uint64_t{0} : options.cases);
  options.exhaustive = arguments.has("--exhaustive");
  options.size =
      arguments.natural("--size", 1, options.exhaustive ? 4 : 1000).value_or(options.size);
  options.jobs =
      static_cast<unsigned>(arguments.natural("--jobs", 1, 1024).value_or(detail::thread_count()));
  for (const std::string& name : arguments.list("--family")) {
    options.families.push_back(
        static_cast<Family>(std::ranges::find(family_names(), name) - family_names().begin()));
  }
  if (options.exhaustive &&
      (arguments.has("--cases") || arguments.has("--family") || options.minutes)) {
    throw InputError(
        "--exhaustive runs every digraph, so it takes no --cases, --minutes or --family");
  }
  if (const auto path = arguments.text("--replay")) options.replay = load_game(*path).graph;
  return options;
}

void save(const Arguments& arguments, const CampaignOptions& options, TheoremResult& result) {
  Counterexample& found = *result.counterexample;
  found.file = arguments.text("--replay").value_or("");
  if (!options.replay) {
    const std::filesystem::path folder = arguments.text("--save").value_or("counterexamples");
    std::filesystem::create_directories(folder);
    found.file =
        folder / (result.name + '-' +
                  (options.exhaustive ? "exhaustive" : std::to_string(options.seed)) + ".game");
    Output out(found.file);
    showValue(found.game, out.stream());
    out.commit();
  }
  const auto solver = arguments.text("--solver");
  found.replay =
      "nimcert campaign " + (solver ? "--solver " + shell_word(*solver) : "--only " + result.name);
  if (const auto timeout = arguments.text("--timeout")) found.replay += " --timeout " + *timeout;
  found.replay += " --replay " + shell_word(found.file);
}

render::Report listing(const std::vector<Theorem>& theorems) {
  std::vector<std::vector<std::string>> rows;
  rows.reserve(theorems.size());
  for (const Theorem& theorem : theorems)
    rows.push_back({theorem.name, theorem.statement, theorem.source});
  render::Report report;
  render::set_table(report, {"theorem", "statement", "source"}, rows);
  return report;
}

Exit run_campaign_command(const Arguments& arguments) {
  const Team team;
  const std::vector<Theorem> theorems = theorems_asked(arguments);
  const CampaignOptions options = options_asked(arguments);
  if (!team.is_leader()) {
    Team::serve(campaign_worker(theorems, options));
    return Exit::done;
  }
  Outputs outputs(arguments);
  if (arguments.has("--list")) {
    outputs.finish(listing(theorems));
    return Exit::done;
  }
  std::ostream* junit = outputs.file("--junit");
  progress("testing " + text::counted(theorems.size(), "theorem"));
  std::vector<TheoremResult> results =
      team.is_alone() ? run_campaign(theorems, options)
                      : lead_campaign(theorems, options, std::bind_front(&Team::lead, &team));
  for (TheoremResult& result : results) {
    if (!result.counterexample) continue;
    save(arguments, options, result);
    if (outputs.format() != render::Format::table || arguments.has("--output")) {
      note(result.name + " failed; replay: " + text::printable(result.counterexample->replay));
    }
  }
  if (junit != nullptr) write_junit(*junit, results);
  const render::Report report = campaign_report(results, options);
  outputs.finish(report);
  return std::ranges::any_of(results, &TheoremResult::failed) ? Exit::false_claim
                                                              : exit_for(report);
}

}  // namespace

Command campaign_command() {
  return {
      "campaign", "Test the papers' theorems, or your own solver, on random games",
      Parameters{
          {"--list", "List the theorems", "", Takes::nothing},
          {"--only", "The theorems whose names hold this text or match this * pattern", "PATTERN"},
          {"--seed", "Default: 1", "S"},
          {"--cases", "For each theorem (default: 1000, or no end with --minutes)", "N"},
          {"--minutes", "Stop after this time", "M"},
          {"--size", "The most positions in a game (default: 8)", "N"},
          {"--jobs", "Cases to run at once; they do not change the report (default: --threads)",
           "N"},
          {"--family", "Only games of this family; may be repeated",
           text::joined(family_names(), "|"), Takes::repeated},
          {"--exhaustive", "Every digraph of up to 4 positions", "", Takes::nothing},
          {"--solver", "Test this program: a game file in, NAME<tab>VALUE lines out", "COMMAND"},
          {"--timeout", "For each run of that program (default: 5)", "SECONDS"},
          {"--save", "The folder for counterexamples (default: counterexamples)", "DIR"},
          {"--replay", "Run on this one game", "FILE"},
          {"--junit", "Also write JUnit XML", "FILE"}} +
          output_parameters(),
      "  nimcert campaign --seed 7 --cases 200 --junit campaign.xml\n"
      "  nimcert campaign --only quotient --exhaustive --size 3\n"
      "  nimcert campaign --cases 50 --solver 'nimcert solve - --columns position,value --format "
      "tsv'",
      run_campaign_command};
}

}  // namespace nimcert::props
