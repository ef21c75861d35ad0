// A campaign's results as a report and as JUnit XML. Neither holds a time, so equal campaigns give
// equal bytes.
#include <algorithm>
#include <sstream>

#include "nimcert/props/campaign.hpp"
#include "nimcert/support/text.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::props {
namespace {

using render::Cell;
using render::Json;

std::string file_text(const Graph& graph) {
  std::ostringstream out;
  showValue(graph, out);
  return out.str();
}

std::string printable_lines(const std::string& message) {
  std::istringstream in(message);
  std::string result;
  for (std::string line; std::getline(in, line);) result += text::printable(line) + '\n';
  return result;
}

std::string account(const TheoremResult& result) {
  if (!result.counterexample) {
    return "only " + text::grouped(result.met) + " of " + text::counted(result.cases, "case") +
           " met the hypothesis\n";
  }
  const Counterexample& found = *result.counterexample;
  return printable_lines(found.message + '\n' + file_text(found.game) +
                         (found.file.empty() ? "" : "saved as " + found.file + '\n') +
                         (found.replay.empty() ? "" : "replay: " + found.replay));
}

std::string xml(const std::string& plain) {
  std::string result;
  for (const char c : plain) {
    result += c == '&'   ? "&amp;"
              : c == '<' ? "&lt;"
              : c == '>' ? "&gt;"
              : c == '"' ? "&quot;"
                         : std::string(1, c);
  }
  return result;
}

}  // namespace

render::Report campaign_report(const std::vector<TheoremResult>& results,
                               const CampaignOptions& options) {
  render::Report report{.rows = results.size()};
  const auto shared = std::make_shared<const std::vector<TheoremResult>>(results);
  const auto column = [&](const char* title, Cell::Type type,
                          std::string (*text)(const TheoremResult&)) {
    report.columns.push_back({title, [=](std::size_t row) {
                                return Cell{type, text((*shared)[row])};
                              }});
  };
  using Result = const TheoremResult&;
  static constexpr auto percent = [](std::uint64_t part, Result result) {
    const std::uint64_t tenths = 1000 * part / std::max<std::uint64_t>(result.cases, 1);
    return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10);
  };
  column("theorem", Cell::Type::text, [](Result r) { return r.name; });
  column("status", Cell::Type::text, [](Result r) { return r.status(); });
  column("cases", Cell::Type::number, [](Result r) { return std::to_string(r.cases); });
  column("met%", Cell::Type::number, [](Result r) { return percent(r.met, r); });
  column("draws%", Cell::Type::number, [](Result r) { return percent(r.spread.draws, r); });
  column("inf(K)%", Cell::Type::number,
         [](Result r) { return percent(r.spread.infinite_with_options, r); });
  column("finite_cycle%", Cell::Type::number,
         [](Result r) { return percent(r.spread.finite_on_cycle, r); });
  column("max_value", Cell::Type::number,
         [](Result r) { return std::to_string(r.spread.greatest_value); });

  std::vector<Json> failures;
  std::uint64_t cases = 0;
  for (const TheoremResult& result : results) {
    cases += result.cases;
    if (!result.failed()) continue;
    report.summary.push_back("FAILED " + result.name + " (" + result.status() +
                             "): " + result.statement + '\n' + account(result));
    Json::Members failure{{"theorem", result.name}, {"kind", result.status()}};
    if (const auto& found = result.counterexample) {
      failure.insert(failure.end(), {{"message", found->message},
                                     {"game", file_text(found->game)},
                                     {"file", found->file},
                                     {"replay", found->replay}});
    }
    failures.push_back(Json::object(failure));
  }
  const auto untested =
      static_cast<std::uint64_t>(std::ranges::count(results, "untested", &TheoremResult::status));
  if (untested > 0) {
    if (untested == results.size()) report.status = "partial";
    report.summary.push_back(text::counted(untested, "theorem") +
                             " untested: no case met the hypothesis, or the game is too large for "
                             "the oracle, or MONA is not installed");
  }
  const bool random = !options.exhaustive && !options.replay;
  report.summary.push_back(
      text::counted(results.size(), "theorem") + ", " + text::counted(cases, "case") +
      (random ? " from seed " + std::to_string(options.seed) : "") + ": " +
      (failures.empty() ? "no counterexample" : text::grouped(failures.size()) + " failed"));
  report.fields = {{"passed", failures.empty() && untested < results.size()},
                   {"seed", random ? Json(options.seed) : Json()},
                   {"size", options.replay ? options.replay->size()
                            : random       ? options.size
                                           : std::min<std::size_t>(options.size, 4)},
                   {"failures", Json::array(failures)}};
  return report;
}

void write_junit(std::ostream& out, const std::vector<TheoremResult>& results) {
  out << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
      << R"(  <testsuite name="nimcert campaign" tests=")" << results.size() << "\" failures=\""
      << std::ranges::count_if(results, &TheoremResult::failed) << "\">\n";
  for (const TheoremResult& result : results) {
    out << R"(    <testcase classname="campaign" name=")" << xml(result.name) << "\">\n";
    if (result.failed()) {
      out << "      <failure type=\"" << xml(result.status()) << "\" message=\""
          << xml(result.statement) << "\">" << xml(account(result)) << "</failure>\n";
    } else if (result.met == 0) {
      out << "      <skipped/>\n";
    }
    out << "      <system-out>" << result.cases << " cases; " << xml(result.source)
        << "</system-out>\n    </testcase>\n";
  }
  out << "  </testsuite>\n</testsuites>\n";
}

}  // namespace nimcert::props
