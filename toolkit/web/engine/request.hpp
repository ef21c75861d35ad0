// The parts of a request from the page. ../src/engine/protocol.ts gives the form of each.
#pragma once

#include <nlohmann/json.hpp>

#include "nimcert/api/subject.hpp"

namespace nimcert::web {

using Json = nlohmann::json;

/// A built-in game that is also a board is opened as one, with sets of cells for positions, so that
/// the text on the page is the text that a certificate is about.
api::Subject game_of(const Json& game, std::vector<std::string>* warnings = nullptr);

/// None if the field is missing or empty.
std::optional<std::string> text_of(const Json& question, const char* field);
std::optional<std::uint64_t> limit_of(const Json& question);
std::optional<PositionFamily> family_of(const Json& question);
Scope scope_of(const Json& question, const api::Subject& subject);
Play play_of(const Json& question, const api::Subject& subject);

/// It reports each stage as progress.
Budget budget_of(std::optional<double> seconds = {});
/// A line of standard output is what the page shows while it waits.
void show_progress(const std::string& words);

/// What the page calls an input or a question.
std::string label_of(const Hint::Term& term);

}  // namespace nimcert::web
