// `count` and `enumerate`, which take the same census.
#include "commands.hpp"
#include "nimcert/api/census.hpp"
#include "nimcert/api/lattices.hpp"
#include "nimcert/render/answers.hpp"
#include "nimcert/render/lattices.hpp"
#include "nimcert/support/text.hpp"

namespace nimcert::cli {
namespace {

Parameters census_parameters() {
  return {{"--positions", "With exactly so many positions", "N"},
          {"--birthday", "With exactly this birthday", "D"}};
}

Census census_asked(const Arguments& arguments) {
  const bool by_size = arguments.has("--positions");
  if (by_size == arguments.has("--birthday"))
    throw InputError("give either --positions N or --birthday D");
  return {by_size ? Census::By::positions : Census::By::birthday,
          static_cast<std::uint32_t>(*arguments.natural(by_size ? "--positions" : "--birthday",
                                                        by_size ? 1 : 0, 1'000'000'000)),
          arguments.has("--gamegraphs")};
}

Exit count_lattices(const Arguments& arguments) {
  Outputs outputs(arguments);
  if (!arguments.has("--positions") || arguments.has("--birthday"))
    throw InputError(
        "--lattices goes with --positions N: infinitely many rulegraphs share a birthday");
  const api::LatticeCensus census = api::lattice_census(
      census_asked(arguments).exactly, arguments.natural("--limit", 1, 100'000), budget());
  outputs.finish(render::lattice_census_report(census));
  return Exit::done;
}

Exit run_count(const Arguments& arguments) {
  if (arguments.has("--lattices")) return count_lattices(arguments);
  for (const std::string flag : {"--quiet", "--all"}) {
    if (arguments.has(flag)) throw InputError(flag + " goes with --lattices");
  }
  Outputs outputs(arguments);
  const auto limit =
      static_cast<std::uint32_t>(arguments.natural("--limit", 1, 100'000).value_or(200));
  const api::Counts counts = api::count(census_asked(arguments), limit, budget());
  if (!counts.rulegraphs) note(counts.why_not);
  const render::Report report = render::counts_report(counts);
  outputs.finish(report);
  return exit_for(report);
}

Exit run_enumerate(const Arguments& arguments) {
  Outputs outputs(arguments);
  const bool summary = outputs.format() == render::Format::json;
  if (!summary && outputs.format() != render::Format::table) {
    throw InputError("the result is digraph6; --format json prints its counts");
  }
  const bool graphs = !summary || arguments.has("--output");
  std::string buffer;
  const auto print = [&](std::span<const std::uint32_t> options) {
    if (!graphs) return;
    buffer += digraph6(options);
    buffer += '\n';
    text::drain(outputs.results(), buffer);
  };
  const std::uint64_t limit = arguments.natural("--limit").value_or(10'000'000);
  const api::Counts counts = api::enumerate(census_asked(arguments), limit, print, budget());
  text::drain(outputs.results(), buffer, true);
  outputs.commit();
  if (!summary) return Exit::done;
  Output out(std::nullopt);
  render::write(out.stream(), {.fields = render::counts_report(counts).fields},
                render::Format::json);
  out.commit();
  return Exit::done;
}

}  // namespace

Command count_command() {
  return {
      "count", "Count the simple rulegraphs and gamegraphs, exactly",
      census_parameters() +
          Parameters{
              {"--lattices", "Count all rulegraphs, simple or not, by their lattice of congruences",
               "", Takes::nothing},
              {"--limit", "The most positions (default: 200; with --lattices, at most 8)", "N"}} +
          output_parameters() + row_parameters(),
      "  nimcert count --positions 12\n"
      "  nimcert count --birthday 3 --format json\n"
      "  nimcert count --positions 5 --lattices",
      run_count};
}

Command enumerate_command() {
  return {"enumerate", "Write each simple rulegraph once, as digraph6",
          census_parameters() +
              Parameters{{"--gamegraphs", "Only those with one source", "", Takes::nothing},
                         {"--limit", "The most graphs (default: 10000000)", "N"}} +
              output_parameters(),
          "  nimcert enumerate --positions 4\n"
          "  nimcert enumerate --birthday 3 --gamegraphs -o day3.d6",
          run_enumerate};
}

}  // namespace nimcert::cli
