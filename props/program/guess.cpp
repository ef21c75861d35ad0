#include "nimcert/props/guess.hpp"

#include <algorithm>

#include "commands.hpp"
#include "nimcert/rules/rewriting.hpp"

namespace nimcert::props {
namespace {

/// Less than `prove` takes, since several claims may be tried.
constexpr double default_seconds = 3;

std::string positions_in_words(const api::Range& range, const Guess& guess) {
  const std::string open = "; " + text::grouped(range.unsettled) + " more there are not settled";
  return text::counted(range.positions - range.unsettled, "position") + " with " +
         in_words(range, guess.names) + (range.unsettled > 0 ? open : "");
}

std::vector<std::string> summary_of(const Guess& guess) {
  if (!guess.finding) {
    return {"unknown: " + guess.obstacle,
            "play has settled " + positions_in_words(guess.solved, guess)};
  }
  std::vector<std::string> lines;
  const auto add = [&](const Guess::Finding& finding, const std::string& word) {
    for (const std::string& claim : finding.claims) lines.push_back(rules::wrapped(claim));
    if (finding.counter) lines.push_back("counter " + *finding.counter);
    if (finding.is_proved) {
      lines.push_back("proved: " + finding.reason);
      if (std::ranges::count(finding.trusted, "MONA") > 0) lines.emplace_back(mona_is_trusted);
      return;
    }
    lines.push_back(word + ": play agrees at " +
                    positions_in_words(finding.conjecture.tested, guess));
    lines.push_back("no proof: " + finding.reason);
  };
  add(*guess.finding, "observed");
  if (guess.values) {
    lines.emplace_back("\nThe values seem to follow a closed form too:");
    add(*guess.values, "only observed");
  }
  return lines;
}

render::Json json_of(const api::Range& range) {
  return render::Json::object({{"from", detail::spell(range.least)},
                               {"upto", detail::spell(range.greatest)},
                               {"positions", range.positions},
                               {"unsettled", range.unsettled}});
}

void add_rows(const Guess& guess, Play play, render::Report& report) {
  using render::Cell;
  std::vector<std::string> titles = guess.names;
  titles.emplace_back("outcome");
  if (play == Play::normal) titles.emplace_back("value");
  const auto number = [](std::int64_t x) {
    return x == patterns::infinite ? Cell{Cell::Type::text, "inf"}
                                   : Cell{Cell::Type::number, std::to_string(x)};
  };
  std::vector<std::vector<Cell>> rows;
  for (const auto& [variables, value, outcome] : guess.rows) {
    std::vector<Cell>& cells = rows.emplace_back();
    for (const std::int64_t x : variables) cells.push_back(number(x));
    cells.push_back({Cell::Type::text, {outcome ? static_cast<char>(*outcome) : '?'}});
    if (play == Play::normal) cells.push_back(value ? number(*value) : Cell{Cell::Type::text, "?"});
  }
  render::set_table(report, titles, std::move(rows));
}

render::Json::Members fields_of(const Guess& guess) {
  using render::Json;
  const auto claim = [](const std::optional<Guess::Finding>& finding) {
    return finding ? Json(text::joined(finding->claims, "\n")) : Json();
  };
  const std::optional<Guess::Finding>& found = guess.finding;
  std::vector<Json> trusted;
  if (found && found->is_proved) trusted.assign(found->trusted.begin(), found->trusted.end());
  return {{"claim", claim(found)},
          {"reason", found ? found->reason : guess.obstacle},
          {"counter", found && found->counter ? Json(*found->counter) : Json()},
          {"trusted", Json::array(trusted)},
          {"observed_values", claim(guess.values)},
          {"fitted", found ? json_of(found->conjecture.fitted) : Json()},
          {"checked", json_of(found ? found->conjecture.tested : guess.solved)}};
}

Exit run_guess(const Arguments& arguments) {
  const std::optional<std::string> path = arguments.text("--output");
  if (path && arguments.has("--for"))
    throw InputError("a claim in a rule file is about all positions, so -o does not go with --for");
  const bool is_json = arguments.text("--format") == "json";
  if (path == "-" && is_json) throw InputError("the rule file and the JSON need different places");
  require_distinct_files(arguments, {});
  std::optional<Output> file;
  if (path) file.emplace(path);
  const api::Subject subject = subject_of(arguments);
  ProveOptions options{play_of(arguments, subject.default_play())};
  options.timeout_seconds = arguments.positive("--timeout").value_or(default_seconds);

  const Guess found = guess(subject, options, budget());
  progress("");
  if (file && found.finding) {
    file->stream() << rule_file_of(found, *subject.rules(), options.play);
    file->commit();
  } else if (file) {
    note("there is no claim, so no rule file is written");
  }
  render::Report report{to_string(found.status()), summary_of(found), fields_of(found)};
  if (is_json && subject.scope.family) add_rows(found, options.play, report);
  if (path != "-" || !found.finding) {
    Output out(std::nullopt);
    render::write(out.stream(), report, is_json ? render::Format::json : render::Format::table);
    out.commit();
  }
  return found.status() == Guess::Status::proved ? Exit::done : Exit::unsettled;
}

}  // namespace

Command guess_command() {
  return {"guess", "Find a closed form for the values or the P-positions, and try to prove it",
          Parameters{{"GAME", "A rule file, or a built-in game that has rules"},
                     {"--from", "Says that GAME holds rules, if its name does not tell", "rules"},
                     {"--upto", "The box to fit (default: ever larger ones)", "20,20"},
                     {"--timeout", "The prover's work on each obligation (default: 3)", "SECONDS"},
                     {"--output,-o", "Write the rule file with its claim here", "FILE"},
                     {"--format", "Of the answer", "table|json"}} +
              setting_parameter() + family_parameters() + play_parameter(),
          "  nimcert guess subtraction:2,5,7\n"
          "  nimcert guess examples/chomp2.rules -o claimed.rules\n"
          "  nimcert guess examples/pn3.rules --for 'n in 4..' --at '(0, n + 3)'",
          run_guess};
}

}  // namespace nimcert::props
