#include "nimcert/games/load.hpp"

#include <filesystem>
#include <sstream>

#include "built_in.hpp"
#include "certs/src/text.hpp"
#include "input.hpp"
#include "rules/syntax.hpp"

namespace nimcert {
namespace {

constexpr std::string_view forced = "builtin:";

bool has_rules_header(const std::string& head) {
  std::istringstream line(head.substr(0, head.find_first_of("#\n")));
  std::array<std::string, 3> words;
  line >> words[0] >> words[1] >> words[2];
  return words[0] == "nimcert" && words[1].find_first_not_of("0123456789") == std::string::npos &&
         words[2] == "rules";
}

Loaded load_file(const std::string& path, const LoadOptions& options) {
  std::error_code error;
  if (path.find_first_of("./") > path.find(':') || path.find_first_of("./") == std::string::npos) {
    if (path != "-" && !std::filesystem::exists(path, error)) {
      throw InputError(text::printable(path) +
                       ": no such file or built-in game; 'nimcert games' lists those");
    }
  }
  detail::Input input(path, options.note);
  const GameFormat format = !options.format && has_rules_header(input.head())
                                ? GameFormat::rules
                                : format_of(path, options);
  if (format == GameFormat::rules)
    return {Rules(input.read(rules::max_bytes + 1), input.name(), options.settings)};
  return {detail::read_graph(input, format, options)};
}

}  // namespace

bool is_built_in(const std::string& game) {
  std::error_code error;
  return game.starts_with(forced) ||
         (detail::has_built_in(game) &&
          (!std::filesystem::exists(game, error) || std::filesystem::is_directory(game, error)));
}

Loaded load(const std::string& game, const LoadOptions& options) {
  Loaded loaded = is_built_in(game)
                      ? detail::load_built_in(
                            game.substr(game.starts_with(forced) ? forced.size() : 0), options)
                      : load_file(game, options);
  if (!options.settings.empty() && std::holds_alternative<Game>(loaded.game)) {
    throw InputError("--set is for rules, and " + text::printable(game) + " is a graph");
  }
  return loaded;
}

Game load_game(const std::string& game, const LoadOptions& options) {
  Loaded loaded = load(game, options);
  if (auto* graph = std::get_if<Game>(&loaded.game)) return std::move(*graph);
  throw InputError(text::printable(game) + " is a rule game, and a graph is needed here");
}

}  // namespace nimcert
