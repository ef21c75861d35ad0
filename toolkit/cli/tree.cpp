#include <sstream>

#include "commands.hpp"
#include "nimcert/api/trees.hpp"
#include "nimcert/render/random_trees.hpp"

namespace nimcert::cli {
namespace {

std::vector<long double> parameters_in(const std::string& range) {
  std::istringstream in(range);
  long double from = 0;
  long double to = 0;
  long double step = 0;
  const bool read =
      in >> from && in.get() == ':' && in >> to && in.get() == ':' && in >> step && in.eof();
  if (!read || step <= 0 || to < from)
    throw InputError("--sweep takes FROM:TO:STEP, ascending, as in 2:3:0.1");
  if ((to - from) / step > 100'000) throw LimitError("a sweep has at most 100,000 steps");
  std::vector<long double> parameters;
  for (int i = 0; from + i * step <= to + step * 1e-9L; ++i) parameters.push_back(from + i * step);
  return parameters;
}

std::optional<SimulationOptions> sampling_asked(const Arguments& arguments) {
  if (!arguments.has("--simulate")) return std::nullopt;
  SimulationOptions options;
  options.seed = arguments.natural("--seed").value_or(options.seed);
  options.samples = arguments.natural("--samples", 1).value_or(options.samples);
  options.limit = arguments.natural("--limit", 1).value_or(options.limit);
  return options;
}

api::LawSearch law_search_asked(const Arguments& arguments) {
  api::LawSearch search;
  search.stability = static_cast<std::uint32_t>(*arguments.natural("--find-stable", 0, 1000));
  search.max_children = static_cast<std::uint32_t>(
      arguments.natural("--max-children", 1, 4999).value_or(search.max_children));
  search.seed = arguments.natural("--seed").value_or(search.seed);
  return search;
}

render::Report report_asked(const Arguments& arguments) {
  if (arguments.has("--find-stable"))
    return render::confirmation_report(api::stable_law(law_search_asked(arguments), budget()));
  const std::string law = *arguments.text("LAW");
  if (arguments.has("--confirm"))
    return render::confirmation_report(api::confirm_tree(law, budget()));
  const bool escape = arguments.has("--escape");
  if (arguments.has("--thresholds")) {
    const LawFamily family(law);
    return render::threshold_report(api::tree_thresholds(family, budget()),
                                    api::escape_thresholds(family, budget()), family, escape);
  }
  if (const auto range = arguments.text("--sweep")) {
    const std::vector<long double> parameters = parameters_in(*range);
    return render::tree_rows_report(api::tree_sweep(LawFamily(law), parameters, budget()), escape);
  }
  const api::Tree tree = api::tree(OffspringLaw::parse(law), sampling_asked(arguments), budget());
  return render::tree_report(tree, play_of(arguments, Play::normal), escape);
}

void require_one_tree_question(const Arguments& arguments) {
  const bool finding = arguments.has("--find-stable");
  if (finding == arguments.has("LAW")) throw InputError("give either a LAW or --find-stable K");
  int modes = 0;
  for (const char* flag : {"--thresholds", "--sweep", "--simulate", "--confirm", "--find-stable"})
    modes += arguments.has(flag) ? 1 : 0;
  if (modes > 1) {
    throw InputError(
        "--thresholds, --sweep, --simulate, --confirm and --find-stable exclude each other");
  }
  for (const std::string flag : {"--samples", "--limit"}) {
    if (arguments.has(flag) && !arguments.has("--simulate"))
      throw InputError(flag + " goes with --simulate");
  }
  if (arguments.has("--seed") && !arguments.has("--simulate") && !finding)
    throw InputError("--seed goes with --simulate or --find-stable");
  if (arguments.has("--max-children") && !finding)
    throw InputError("--max-children goes with --find-stable");
  for (const std::string flag : {"--escape", "--play"}) {
    if (arguments.has(flag) && (finding || arguments.has("--confirm")))
      throw InputError(flag + " does not apply: stability is a matter of normal play");
  }
}

Exit run_tree(const Arguments& arguments) {
  Outputs outputs(arguments);
  require_one_tree_question(arguments);
  const render::Report report = report_asked(arguments);
  outputs.finish(report);
  return exit_for(report);
}

}  // namespace

Command tree_command() {
  return {
      "tree", "Solve the game on a random Galton-Watson tree",
      Parameters{{"LAW",
                  "poisson:2.5, geometric:0.9, binomial:2,0.8, zero-or:4,0.6, the probabilities "
                  "of 0, 1, ... children, or pairs such as 0:0.2,7:0.8",
                  "", Takes::optional},
                 {"--play", "Which outcomes the JSON keys P, N and D hold (default: normal)",
                  "normal|misere"},
                 {"--thresholds", "Find the phase transitions of LAW's family", "", Takes::nothing},
                 {"--sweep", "Tabulate the family over its parameter", "FROM:TO:STEP"},
                 {"--escape", "Add the escape game to the table", "", Takes::nothing},
                 {"--confirm", "Settle how stable the tree is, in interval arithmetic", "",
                  Takes::nothing},
                 {"--find-stable",
                  "Search for a law that is K-stable but not (K + 1)-stable, and confirm it", "K"},
                 {"--max-children", "In the laws searched (default: 1000)", "N"},
                 {"--simulate", "Also sample trees and solve them", "", Takes::nothing},
                 {"--seed", "Default: 1", "S"},
                 {"--samples", "Default: 2000", "N"},
                 {"--limit", "The positions of one sampled tree (default: 10000)", "N"},
                 row_parameters().back()} +
          output_parameters(),
      "  nimcert tree zero-or:4,0.6\n"
      "  nimcert tree zero-or:4 --thresholds\n"
      "  nimcert tree poisson --sweep 2:3:0.25 --format csv\n"
      "  nimcert tree poisson:4 --escape\n"
      "  nimcert tree --find-stable 3\n"
      "  nimcert tree zero-or:4,0.6 --confirm\n"
      "  nimcert tree 0.3,0.3,0.4 --simulate --seed 7",
      run_tree};
}

}  // namespace nimcert::cli
