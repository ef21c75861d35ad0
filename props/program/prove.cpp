#include "nimcert/props/prove.hpp"

#include <algorithm>
#include <filesystem>

#include "commands.hpp"
#include "nimcert/props/coq.hpp"
#include "nimcert/rules/syntax.hpp"
#include "nimcert/support/text.hpp"

namespace nimcert::props {
namespace {

using render::Json;

render::Report report_of(const Proof& proof) {
  render::Report report{.status = to_string(proof.status),
                        .summary = {to_string(proof.status) + ": " + proof.reason}};
  const auto& found = proof.counterexample;
  const auto& box = proof.checked;
  if (box && box->unsettled == box->positions && !found && proof.status != Proof::Status::proved) {
    report.summary.push_back("play settles no position up to " + detail::spell(box->corner) +
                             ", so it says nothing of the claim");
  } else if (box && !found && proof.status != Proof::Status::proved) {
    report.summary.push_back(
        "play agrees with the claim up to " + detail::spell(box->corner) + ", at " +
        text::counted(box->positions - box->unsettled, "position") +
        (box->unsettled > 0 ? "; " + text::grouped(box->unsettled) + " more there are not settled"
                            : ""));
  } else if (!box && proof.status == Proof::Status::unknown) {
    report.summary.emplace_back(
        "no box could be solved, so play has not been compared with the claim");
  }
  if (proof.counter)
    report.summary.push_back("the coordinates do not serve as the counter; it found 'counter " +
                             *proof.counter + "'");
  if (proof.about_replies) report.summary.push_back(*proof.about_replies);
  if (std::ranges::count(proof.trusted, "MONA") > 0) report.summary.emplace_back(mona_is_trusted);
  report.fields = {
      {"reason", proof.reason},
      {"counterexample", found ? Json(found->spelling) : Json()},
      {"claimed", found ? Json(found->claimed) : Json()},
      {"truth", found ? Json(found->truth) : Json()},
      {"obligation", proof.obligation ? Json(*proof.obligation) : Json()},
      {"checked", box ? Json::object({{"upto", detail::spell(box->corner)},
                                      {"positions", box->positions},
                                      {"unsettled", box->unsettled}})
                      : Json()},
      {"counter", proof.counter ? Json(*proof.counter) : Json()},
      {"trusted", Json::array(std::vector<Json>(proof.trusted.begin(), proof.trusted.end()))}};
  std::vector<std::vector<std::string>> rows;
  rows.reserve(proof.steps.size());
  for (const auto& [obligation, statement, result] : proof.steps)
    rows.push_back({obligation, result, statement});
  if (!rows.empty()) render::set_table(report, {"obligation", "result", "statement"}, rows);
  return report;
}

void write_obligations(const std::filesystem::path& folder, const Rules& rules, Play play,
                       const std::string& input) {
  const std::vector<ObligationFile> files = obligation_files(rules, play);
  if (files.empty())
    return note("these rules cannot be put to a solver, so no obligation is written");
  std::filesystem::create_directories(folder);
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() == ".smt2" &&
        std::ranges::count(files, entry.path().filename().string(), &ObligationFile::name) == 0) {
      note("the folder also holds " + text::printable(entry.path().filename().string()) +
           ", which is no obligation of these rules");
    }
  }
  for (const auto& [name, text] : files) {
    require_distinct({input}, {folder / name});
    Output out(folder / name);
    out.stream() << text;
    out.commit();
  }
}

/// Whether the file, if one was asked for, is written.
bool write_for_coq(const Rules& rules, const ProveOptions& options, const Proof& proof,
                   Outputs& outputs, render::Report& report) {
  std::ostream* const out = outputs.file("--coq");
  if (out == nullptr) return true;
  try {
    if (proof.status != Proof::Status::proved) throw NoCoqProof("the claim is not proved");
    progress("writing the proof for Coq");
    *out << coq_proof(rules, options, proof);
    report.summary.emplace_back(
        "the proof for Coq is written; it is verified only once 'nimcert verify' accepts it");
    return true;
  } catch (const NoCoqProof& cause) {
    outputs.discard("--coq");
    note(std::string("no proof for Coq is written: ") + cause.what());
    return false;
  }
}

Exit run_prove_command(const Arguments& arguments) {
  if (arguments.text("--output").value_or("").ends_with(".v"))
    throw InputError("-o receives the table of obligations; for a proof in Coq, write --coq");
  Outputs outputs(arguments, {"--coq"});
  const std::string path = *arguments.text("GAME");
  progress("proving");
  const Loaded loaded = nimcert::load(path, {.format = GameFormat::rules,
                                             .settings = arguments.list("--set"),
                                             .note = [](const std::string& text) { note(text); }});
  const auto* rules = std::get_if<Rules>(&loaded.game);
  if (rules == nullptr) throw InputError("a graph claims nothing; 'prove' takes a rule file");
  const Scope scope = scope_of(arguments, rules);
  ProveOptions options{play_of(arguments, rules->default_play()), scope.upto, scope.limit};
  options.timeout_seconds = arguments.positive("--timeout").value_or(options.timeout_seconds);
  if (const auto folder = arguments.text("--smt2"))
    write_obligations(*folder, *rules, options.play, path);
  const Proof proof = prove(*rules, options);
  render::Report report = report_of(proof);
  if (proof.counterexample && !rules->syntax().claim_value && !arguments.has("--play"))
    report.summary.emplace_back(
        "that is in the default play of these rules; for misere play, pass --play misere");
  if (report.columns.empty() &&
      (outputs.format() == render::Format::tsv || outputs.format() == render::Format::csv)) {
    render::set_table(report, {"obligation", "result", "statement"},
                      std::vector<std::vector<std::string>>{{"box", report.status, proof.reason}});
  }
  const bool is_written = write_for_coq(*rules, options, proof, outputs, report);
  outputs.finish(report);
  if (proof.status == Proof::Status::refuted) return Exit::false_claim;
  return proof.status == Proof::Status::proved && is_written ? Exit::done : Exit::unsettled;
}

}  // namespace

Command prove_command() {
  return {
      "prove", "Settle the claim of a rule file for all positions",
      Parameters{
          {"GAME", "A rule file with a 'claim' line"},
          {"--set", "Replace a parameter; may be repeated", "NAME=VALUE", Takes::repeated},
          {"--upto", "Only compare the claim with play in this box", "20,20"},
          {"--limit", "Explore at most so many positions beyond a box", "N"},
          {"--timeout", "The work on each obligation, counted in steps (default: 10)", "SECONDS"},
          {"--smt2", "Also write each obligation here, for any solver; unsat confirms it", "DIR"},
          {"--coq", "Also write the theorem and its proof for Coq; 'verify' checks it", "FILE.v"}} +
          play_parameter() + output_parameters(),
      "  nimcert prove examples/chomp2.rules --smt2 obligations\n"
      "  nimcert prove examples/chomp2.rules --coq chomp2.v\n"
      "  nimcert prove examples/false-claim.rules  # exit 1",
      run_prove_command};
}

}  // namespace nimcert::props
