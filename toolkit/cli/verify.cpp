#include <filesystem>

#include "certs/src/text.hpp"
#include "commands.hpp"
#include "sibling.hpp"

namespace nimcert::cli {
namespace {

/// The checker takes anything that starts with two dashes for a flag.
std::string as_path(const std::string& path) { return path.starts_with("--") ? "./" + path : path; }

Exit check(const std::string& game, const Arguments& arguments) {
  std::vector<std::string> line{as_path(game), as_path(*arguments.text("CERT"))};
  if (const auto kind = arguments.text("--expect")) line.insert(line.end(), {"--expect", *kind});
  if (arguments.has("--tokens")) line.insert(line.end(), {"--tokens", "--"});
  for (const std::string& token : arguments.list("--tokens")) line.push_back(token);
  return run_sibling("nimcert-check", line);
}

Exit run_verify(const Arguments& arguments) {
  const std::string path = *arguments.text("GAME");
  if (format_of(path, load_options(arguments)) == GameFormat::game) return check(path, arguments);
  const TemporaryFile converted(std::filesystem::temp_directory_path() / "nimcert-", ".game",
                                "a temporary file");
  Output file(converted.path());
  write_game(file.stream(), load(arguments));
  file.commit();
  Output out(std::nullopt);
  out.stream() << "c this verdict rests on the graph that nimcert exported from " +
                      text::printable(path) + '\n';
  out.commit();
  return check(converted.path(), arguments);
}

}  // namespace

Command verify_command() {
  return {"verify", "Run the independent checker on a certificate, converting the game if need be",
          game_parameters() + Parameters{{"CERT", "The certificate"},
                                         {"--expect", "Demand this kind of certificate", "KIND"},
                                         {"--tokens", "Also state the outcome of this sum",
                                          "POSITION", Takes::list}},
          "  nimcert verify examples/detour.game detour.cert\n"
          "  nimcert verify examples/detour.game detour.cert --expect gamma --tokens start bridge",
          run_verify};
}

}  // namespace nimcert::cli
