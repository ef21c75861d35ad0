#include <filesystem>

#include "certs/src/text.hpp"
#include "commands.hpp"
#include "sibling.hpp"
#include "toolkit/games/src/input.hpp"
#include "two_games.hpp"

namespace nimcert::cli {
namespace {

/// The checker takes anything that starts with two dashes for a flag.
std::string as_path(const std::string& path) { return path.starts_with("--") ? "./" + path : path; }

/// The checker reads UTF-8 alone. What is no regular file can be read only once, and is left to it.
bool checker_reads(const std::string& path, GameFormat format, const LoadOptions& options) {
  std::error_code error;
  return !is_built_in(path) && format_of(path, options) == format &&
         (format == GameFormat::rules) == path.ends_with(".rules") &&
         !(std::filesystem::is_regular_file(path, error) && detail::Input(path).needs_conversion());
}

Exit check(const std::string& game, const Arguments& arguments, const std::string& basis = "",
           const std::string& target = "") {
  std::vector<std::string> line{as_path(game), as_path(*arguments.text("CERT"))};
  for (const char* flag : {"--expect", "--set", "--start", "--upto"}) {
    if (!target.empty() && flag != std::string_view("--expect"))
      continue;  // they shaped the export
    for (const std::string& value : arguments.list(flag)) line.insert(line.end(), {flag, value});
  }
  if (!target.empty()) line.insert(line.end(), {"--target", target});
  if (arguments.has("--tokens")) line.insert(line.end(), {"--tokens", "--"});
  for (const std::string& token : arguments.list("--tokens")) line.push_back(token);
  if (!basis.empty()) {
    Output out(std::nullopt);
    out.stream() << "c this verdict rests on " + basis + '\n';
    out.commit();
  }
  return run_sibling(arguments.has("--verified") ? "nimcert-check-verified" : "nimcert-check",
                     line);
}

/// The checker takes a map between game files only.
Exit check_map(const Arguments& arguments) {
  std::vector<std::string> line;
  std::array<std::optional<TemporaryFile>, 2> copies;
  std::string basis;
  for (const std::string which : {"GAME", "--target"}) {
    const std::string path = *arguments.text(which);
    if (checker_reads(path, GameFormat::game, load_options(arguments))) {
      line.push_back(as_path(path));
      continue;
    }
    const auto& copy = copies.at(line.size())
                           .emplace(std::filesystem::temp_directory_path() / "nimcert-", ".game",
                                    "a temporary file");
    Output file(copy.path());
    write_game(file.stream(), load_one(arguments, which));
    file.commit();
    line.push_back(copy.path());
    basis += (basis.empty() ? "what nimcert exported as a graph from " : " and ") +
             text::printable(path);
  }
  return check(line[0], arguments, basis, line[1]);
}

Exit run_verify(const Arguments& arguments) {
  if (arguments.has("--target")) return check_map(arguments);
  const std::string path = *arguments.text("GAME");
  const std::string name = text::printable(path);
  const LoadOptions options = load_options(arguments);
  if (checker_reads(path, GameFormat::game, options) ||
      checker_reads(path, GameFormat::rules, options))
    return check(path, arguments);
  const Loaded loaded = load(arguments);
  // The checker, too, would take a file of that name for the game.
  if (loaded.heap_game && !std::filesystem::exists(loaded.heap_game->name()))
    return check(loaded.heap_game->name(), arguments);
  const auto* rules = std::get_if<Rules>(&loaded.game);
  const TemporaryFile copy(std::filesystem::temp_directory_path() / "nimcert-",
                           rules != nullptr ? ".rules" : ".game", "a temporary file");
  Output file(copy.path());
  if (rules != nullptr) {
    file.stream() << rules->text();
  } else {
    write_game(file.stream(), std::get<Game>(loaded.game));
  }
  file.commit();
  return check(copy.path(), arguments,
               rules == nullptr    ? "the graph that nimcert exported from " + name
               : is_built_in(path) ? "the rules that 'nimcert games " + name + "' prints"
                                   : "the rules in " + name);
}

}  // namespace

Command verify_command() {
  return {
      "verify", "Run the independent checker on a certificate, converting the game if need be",
      game_parameters() +
          Parameters{{"CERT", "The certificate"},
                     {"--expect", "Demand this kind of certificate", "KIND"},
                     {"--verified", "Run the checker that is extracted from the Coq proofs", "",
                      Takes::nothing},
                     {"--target", "For a map: the game that it leads to", "GAME"},
                     {"--tokens", "Also state the outcome of this sum", "POSITION", Takes::list}},
      "  nimcert verify examples/detour.game detour.cert\n"
      "  nimcert verify examples/detour.game detour.cert --expect gamma --tokens start bridge\n"
      "  nimcert verify wythoff wythoff.cert --upto 20,20",
      run_verify};
}

}  // namespace nimcert::cli
