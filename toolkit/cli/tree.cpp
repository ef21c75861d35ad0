#include <sstream>

#include "commands.hpp"
#include "nimcert/api/trees.hpp"
#include "nimcert/render/answers.hpp"
#include "nimcert/render/trees.hpp"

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

render::Report report_asked(const Arguments& arguments) {
  const std::string law = *arguments.text("LAW");
  if (arguments.has("--thresholds")) {
    const LawFamily family(law);
    return render::threshold_report(api::tree_thresholds(family, budget()), family);
  }
  if (const auto range = arguments.text("--sweep")) {
    const std::vector<long double> parameters = parameters_in(*range);
    return render::tree_rows_report(api::tree_sweep(LawFamily(law), parameters, budget()));
  }
  const api::Tree tree = api::tree(OffspringLaw::parse(law), sampling_asked(arguments), budget());
  return render::tree_report(tree.analysis, play_of(arguments, Play::normal), tree.simulation);
}

Exit run_tree(const Arguments& arguments) {
  Outputs outputs(arguments);
  int modes = 0;
  for (const char* flag : {"--thresholds", "--sweep", "--simulate"})
    modes += arguments.has(flag) ? 1 : 0;
  if (modes > 1) throw InputError("--thresholds, --sweep and --simulate exclude each other");
  for (const std::string flag : {"--seed", "--samples", "--limit"}) {
    if (arguments.has(flag) && !arguments.has("--simulate"))
      throw InputError(flag + " goes with --simulate");
  }
  outputs.finish(report_asked(arguments));
  return Exit::done;
}

}  // namespace

Command tree_command() {
  return {
      "tree", "Solve the game on a random Galton-Watson tree",
      Parameters{{"LAW",
                  "poisson:2.5, geometric:0.9, binomial:2,0.8, zero-or:4,0.6, or the probabilities "
                  "of 0, 1, ... children"},
                 {"--play", "Which outcomes the JSON keys P, N and D hold (default: normal)",
                  "normal|misere"},
                 {"--thresholds", "Find the phase transitions of LAW's family", "", Takes::nothing},
                 {"--sweep", "Tabulate the family over its parameter", "FROM:TO:STEP"},
                 {"--simulate", "Also sample trees and solve them", "", Takes::nothing},
                 {"--seed", "Default: 1", "S"},
                 {"--samples", "Default: 2000", "N"},
                 {"--limit", "The positions of one sampled tree (default: 10000)", "N"},
                 row_parameters().back()} +
          output_parameters(),
      "  nimcert tree zero-or:4,0.6\n"
      "  nimcert tree zero-or:4 --thresholds\n"
      "  nimcert tree poisson --sweep 2:3:0.25 --format csv\n"
      "  nimcert tree 0.3,0.3,0.4 --simulate --seed 7",
      run_tree};
}

}  // namespace nimcert::cli
