#include "nimcert/games/load.hpp"

#include <map>
#include <sstream>

#include "built_in.hpp"
#include "input.hpp"
#include "rules/syntax.hpp"

namespace nimcert {
namespace {

constexpr std::string_view forced = "builtin:";

bool has_rules_header(std::string head) {
  if (head.starts_with("\xef\xbb\xbf")) head.erase(0, 3);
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
  detail::Input input(path);
  const GameFormat format = !options.format && has_rules_header(input.head())
                                ? GameFormat::rules
                                : format_of(path, options);
  if (format == GameFormat::rules)
    return {Rules(input.read(rules::max_bytes + 1), input.name(), options.settings)};
  if (format == GameFormat::edges)
    return {read_edge_list(input.stream(), input.name(), options.first_line)};
  return {read_game(input.stream(), input.name())};
}

}  // namespace

GameFormat format_of(const std::string& path, const LoadOptions& options) {
  static const std::map<std::string, std::optional<GameFormat>> extensions{
      {".rules", GameFormat::rules},
      {".edges", GameFormat::edges},
      {".edgelist", GameFormat::edges},
      {".el", GameFormat::edges},
      {".txt", GameFormat::edges},
      {".tsv", GameFormat::edges},
      {".csv", GameFormat::edges},
      {".aut", {}},
      {".d6", {}},
      {".dimacs", {}},
      {".dot", {}},
      {".graphml", {}},
      {".gv", {}},
      {".json", {}},
      {".mtx", {}},
      {".xml", {}}};
  if (options.format) return *options.format;
  std::string extension = std::filesystem::path(path).extension();
  for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  const auto known = extensions.find(extension);
  if (known == extensions.end()) return GameFormat::game;
  if (known->second) return *known->second;
  throw InputError(text::printable(path) + ": nimcert does not handle " + extension +
                   " files; use a .game file, a .rules file or an edge list");
}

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
