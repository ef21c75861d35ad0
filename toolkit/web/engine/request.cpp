#include "request.hpp"

#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>

#include "nimcert/api/boards.hpp"
#include "nimcert/rules/positions.hpp"

namespace nimcert::web {
namespace {

/// Of the 2 GiB that a module can address. The rest is for answers and certificates.
constexpr std::uint64_t memory_for_work = std::uint64_t{1} << 30;

api::Subject built_in(const std::string& name, const LoadOptions& options) {
  const std::string forced = "builtin:" + name;
  std::optional<api::Subject> board = api::open_as_board(forced, options, budget_of());
  api::Subject subject = board ? std::move(*board) : api::open(forced, options, budget_of());
  subject.bitmask = detail::Bitmask::none;
  subject.title = name;
  return subject;
}

}  // namespace

api::Subject game_of(const Json& game, std::vector<std::string>* warnings) {
  LoadOptions options;
  options.settings = game.at("settings").get<std::vector<std::string>>();
  if (warnings != nullptr)
    options.note = [warnings](const std::string& text) { warnings->push_back(text); };
  const std::string name = game.at("name");
  if (game.at("isBuiltIn")) return built_in(name, options);
  const std::filesystem::path file = std::filesystem::path(name).filename();
  std::ofstream(file, std::ios::binary) << game.at("text").get<std::string>();
  return api::open(file, options, budget_of());
}

std::optional<std::string> text_of(const Json& question, const char* field) {
  const std::string text = question.value(field, "");
  if (text.find_first_not_of(' ') == std::string::npos) return std::nullopt;
  return text;
}

std::optional<std::uint64_t> limit_of(const Json& question) {
  const auto text = text_of(question, "limit");
  if (!text) return std::nullopt;
  const std::int64_t limit = rules::number_from(*text, label_of({"limit"}));
  if (limit < 1) throw InputError(label_of({"limit"}) + " must be at least 1");
  return static_cast<std::uint64_t>(limit);
}

std::optional<PositionFamily> family_of(const Json& question) {
  const auto at = text_of(question, "at");
  if (const auto clauses = text_of(question, "for")) return PositionFamily{*clauses, at};
  if (at) throw InputError(label_of({"at"}) + " goes with " + label_of({"for"}));
  return std::nullopt;
}

Scope scope_of(const Json& question, const api::Subject& subject) {
  Scope scope{.start_at = text_of(question, "start"), .family = family_of(question)};
  if (const auto corner = text_of(question, "upto"))
    scope.upto = rules::numbers_from(*corner, label_of({"upto"}), subject.rules());
  return scope;
}

Play play_of(const Json& question, const api::Subject& subject) {
  const auto play = text_of(question, "play");
  if (!play) return subject.default_play();
  return play == "misere" ? Play::misere : Play::normal;
}

Budget budget_of(std::optional<double> seconds) {
  return Budget({.memory = memory_for_work, .seconds = seconds, .progress = show_progress});
}

void show_progress(const std::string& words) { std::cout << words << '\n' << std::flush; }

std::string label_of(const Hint::Term& term) {
  const std::map<std::string, std::string> labels{{"upto", "Up to"},
                                                  {"start", "Position"},
                                                  {"for", "For"},
                                                  {"at", "At"},
                                                  {"limit", "Limit"},
                                                  {"solve", "Table"},
                                                  {"sequence", "Table"},
                                                  {"period", "Period"},
                                                  {"search", "Search"},
                                                  {"move", "Play"},
                                                  {"games", "Gallery"},
                                                  {"params", "Parameters"},
                                                  {"monoid", "Misère quotient"}};
  const auto label = labels.find(term.name);
  if (label != labels.end()) return "“" + label->second + "”";
  if (term.name == "play") return term.value.empty() ? "“Ending”" : term.value + " play";
  return "“" + term.name + "” on the command line";
}

}  // namespace nimcert::web
