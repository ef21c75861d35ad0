// Says what has been proved, in the rule file's own words.
#include "wording.hpp"

#include "../src/text/value_spelling.hpp"

namespace nimcert::checker::coq {
namespace {

constexpr std::size_t most_shown = 1000;

std::string name_of(theorem::Play play) {
  if (play == theorem::Play::normal) return "normal";
  return play == theorem::Play::misere ? "misere" : "mixed";
}

std::string rule_of(theorem::Play play) {
  if (play == theorem::Play::normal) return "a player who cannot move loses";
  if (play == theorem::Play::misere) return "a player who cannot move wins";
  return "a player who cannot move wins where the position is marked N, and loses elsewhere";
}

std::string shortened(const std::string& text) {
  return text.size() <= most_shown ? text : text.substr(0, most_shown) + "... (shortened)";
}

// A statement on one line, without its comments.
std::string quotation(const Place& start, std::size_t last_line) {
  std::string words;
  for (std::size_t number = start.line; number <= last_line; ++number) {
    std::string_view line = start.text->line(number);
    line = line.substr(0, line.find('#'));
    const std::size_t first = line.find_first_not_of(" \t");
    if (first == line.npos) continue;
    if (!words.empty()) words += ' ';
    words += line.substr(first, line.find_last_not_of(" \t") + 1 - first);
  }
  return comment("  " + place(start.text->name(), start.line) + shortened(words));
}

std::string parameters_of(const Statements& file) {
  std::string words;
  for (const Parameter& parameter : file.parameters) {
    if (!words.empty()) words += ' ';
    words += parameter.name + '=' + shortened(spell_value(parameter.value, most_shown));
  }
  return words.empty() ? "no parameters" : words;
}

std::string warnings_on_play(const Statements& file, theorem::Play play, bool is_demanded) {
  std::string lines;
  if (!is_demanded && play != default_play(file))
    lines += warning("only the proof's header asks for " + name_of(play) +
                     " play; by default these rules are played in " + name_of(default_play(file)) +
                     " play, of which this verdict says nothing. Pass --play to insist on one");
  if (file.notes.has_marks && play != theorem::Play::mixed)
    lines += warning("the game's marks are ignored: this verdict is not about mixed play");
  return lines;
}

std::string not_covered(const Statements& file, const theorem::Statement& statement) {
  const std::string rest =
      file.parameters.empty() ? "any other play" : "any other parameters; any other play";
  if (file.claim_value) {
    const theorem::Term& infinite = *statement.claimed_infinite;
    const bool is_finite = infinite.kind == theorem::Kind::truth && infinite.value == 0;
    return is_finite ? rest
                     : "which value an inf stands for, beyond that it is not finite; " + rest;
  }
  if (file.claim_p && file.claim_d) return "the values; " + rest;
  const std::string outcomes = file.claim_p ? "not P is N or a draw" : "no draw is P or N";
  return "whether a position that is " + outcomes + "; the values; " + rest;
}

}  // namespace

theorem::Play default_play(const Statements& file) {
  return file.notes.has_marks ? theorem::Play::mixed : theorem::Play::normal;
}

std::string words_of_acceptance(const Statements& file, const theorem::Statement& statement,
                                const Proof& proof, bool is_play_demanded, const Grounds& grounds) {
  const theorem::Play play = proof.play();
  std::string lines = warnings_on_play(file, play, is_play_demanded);
  lines += comment("game " + file.position.text->name() +
                   ": the statement was written from the rules, with " + parameters_of(file));
  lines += file.notes.settings;
  lines +=
      comment(proof.name() + " proves, in " + name_of(play) + " play (" + rule_of(play) + "):");
  for (const std::optional<ClaimRule>& claim : {file.claim_value, file.claim_p, file.claim_d})
    if (claim) lines += quotation(claim->place, claim->last_line);
  lines += comment("at every position, however large, for numbers are unbounded here:");
  lines += quotation(file.position, file.last_line_of_position);
  lines += comment("not covered: " + not_covered(file, statement));
  lines +=
      comment("trusted: the kernel of Coq " + grounds.coq_version +
              (grounds.uses_excluded_middle ? ", excluded middle," : ",") +
              " and the checker's statement, which nimcert-check-coq RULES --statement prints");
  return lines + comment("not trusted: Z3, or whatever else found the proof");
}

}  // namespace nimcert::checker::coq
