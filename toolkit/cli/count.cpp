// `count` and `enumerate`, which take the same census.
#include "certs/src/text.hpp"
#include "commands.hpp"
#include "nimcert/theory/counting.hpp"

namespace nimcert::cli {
namespace {

Parameters census_parameters() {
  return {{"--positions", "With exactly so many positions", "N"},
          {"--birthday", "With exactly this birthday", "D"}};
}

Census census_asked(const Arguments& arguments, bool gamegraphs) {
  const bool by_size = arguments.has("--positions");
  if (by_size == arguments.has("--birthday"))
    throw InputError("give either --positions N or --birthday D");
  return {by_size ? Census::By::positions : Census::By::birthday,
          static_cast<std::uint32_t>(*arguments.natural(by_size ? "--positions" : "--birthday",
                                                        by_size ? 1 : 0, 1'000'000'000)),
          gamegraphs};
}

render::Report counts_report(const std::optional<std::string>& rulegraphs,
                             const std::string& gamegraphs) {
  render::Report report{
      .status = rulegraphs ? "complete" : "partial",
      .fields = {{"rulegraphs", rulegraphs ? render::Json(*rulegraphs) : render::Json()},
                 {"gamegraphs", gamegraphs}}};
  render::set_table(report, {"rulegraphs", "gamegraphs"},
                    {std::vector{rulegraphs.value_or("?"), gamegraphs}});
  return report;
}

Exit run_count(const Arguments& arguments) {
  Outputs outputs(arguments);
  const auto limit =
      static_cast<std::uint32_t>(arguments.natural("--limit", 1, 100'000).value_or(200));
  progress("counting");
  const std::string gamegraphs = count_simple(census_asked(arguments, true), limit);
  std::optional<std::string> rulegraphs;
  try {
    rulegraphs = count_simple(census_asked(arguments, false), limit);
  } catch (const LimitError& error) {
    note(error.what());
  }
  const render::Report report = counts_report(rulegraphs, gamegraphs);
  outputs.finish(report);
  return exit_for(report);
}

Exit run_enumerate(const Arguments& arguments) {
  Outputs outputs(arguments);
  const Census census = census_asked(arguments, arguments.has("--gamegraphs"));
  const bool summary = outputs.format() == render::Format::json;
  if (!summary && outputs.format() != render::Format::table)
    throw InputError("the result is digraph6; --format json prints its counts");
  const bool graphs = !summary || arguments.has("--output");
  std::uint64_t all = 0;
  std::uint64_t gamegraphs = 0;
  std::string buffer;
  progress("enumerating");
  const auto visit = [&](std::span<const std::uint32_t> options) {
    std::uint32_t used = 0;
    for (const std::uint32_t set : options) used |= set;
    ++all;
    gamegraphs += used + 1 == 1U << (options.size() - 1) ? 1 : 0;
    if (graphs) text::drain(outputs.results(), (buffer += digraph6(options)) += '\n');
  };
  enumerate_simple(census, visit, arguments.natural("--limit").value_or(10'000'000));
  text::drain(outputs.results(), buffer, true);
  outputs.commit();
  if (!summary) return Exit::done;
  Output out(std::nullopt);
  render::write(
      out.stream(),
      {.fields = {{"rulegraphs", std::to_string(all)}, {"gamegraphs", std::to_string(gamegraphs)}}},
      render::Format::json);
  out.commit();
  return Exit::done;
}

}  // namespace

Command count_command() {
  return {"count", "Count the simple rulegraphs and gamegraphs, exactly",
          census_parameters() + Parameters{{"--limit", "The most positions (default: 200)", "N"}} +
              output_parameters(),
          "  nimcert count --positions 12\n"
          "  nimcert count --birthday 3 --format json",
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
