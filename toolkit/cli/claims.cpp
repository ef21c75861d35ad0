#include "claims.hpp"

#include <filesystem>

#include "nimcert/program/capture.hpp"
#include "nimcert/program/sibling.hpp"

namespace nimcert::cli {
namespace {

constexpr const char* prover = "nimcert-props";

/// The rules may have come from standard input, so the prover gets a copy.
std::pair<Exit, std::string> run_prover(const Rules& rules) {
  const TemporaryFile copy(std::filesystem::temp_directory_path() / "nimcert-", ".rules",
                           "a copy of the rules");
  Output out(copy.path());
  out.stream() << rules.text();
  out.commit();
  std::vector<std::string> arguments{"prove", copy.path(), "--timeout", "0.5"};
  if (rules.default_play() != Play::normal) arguments.emplace_back("--play=normal");
  for (const std::string& setting : api::settings_of(rules))
    arguments.push_back("--set=" + setting);
  const CapturedOutput captured;
  const Exit exit = run_sibling(prover, arguments);
  return {exit, captured.text()};
}

}  // namespace

Standing standing_of_claim(const api::Subject& subject) {
  const std::string claim = "the claim of " + subject.title;
  const std::string given = claim + " is taken as given, and the answer is only as true as that";
  if (!has_sibling(prover)) return {false, given};
  const auto [exit, report] = run_prover(*subject.rules());
  const std::string verdict = claim + " is " + report.substr(0, report.find('\n'));
  if (exit == Exit::false_claim) throw api::FalseClaim(verdict);
  if (exit != Exit::done) return {false, given};
  if (report.find("it found 'counter ") == std::string::npos) return {true, verdict};
  return {true, verdict +
                    "; the move is sure to make progress only with the 'counter' line that "
                    "'nimcert prove' finds"};
}

}  // namespace nimcert::cli
