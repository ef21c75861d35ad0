#include <array>
#include <filesystem>
#include <list>

#include "commands.hpp"
#include "nimcert/api/boards.hpp"
#include "nimcert/api/settings.hpp"
#include "nimcert/api/verify.hpp"
#include "nimcert/program/sibling.hpp"
#include "nimcert/support/text.hpp"

namespace nimcert::cli {
namespace {

/// The checker takes anything that starts with two dashes for a flag.
std::string as_path(const std::string& path) { return path.starts_with("--") ? "./" + path : path; }

/// What the checker gets in the place of a game that it cannot read.
class Copy {
 public:
  Copy(api::Subject subject, api::Basis basis)
      : file_(std::filesystem::temp_directory_path() / "nimcert-",
              basis == api::Basis::rules ? ".rules" : ".game", "a temporary file") {
    Output out(file_.path());
    api::write_for_checker(out.stream(), std::move(subject), basis, budget());
    out.commit();
  }

  [[nodiscard]] const std::string& path() const { return file_.path(); }

 private:
  TemporaryFile file_;
};

bool checker_reads(const Arguments& arguments, const std::string& path, GameFormat format) {
  return api::checker_reads(path, format, load_options(arguments), budget());
}

/// The settings, where a graph file that the checker cannot read gives way to a copy.
class Settings {
 public:
  explicit Settings(const Arguments& arguments) : all(arguments.list("--set")) {
    const LoadOptions options = load_options(arguments);
    for (std::string& setting : all) {
      const auto path = api::file_of_setting(setting);
      if (!path || api::checker_reads_graph(*path, options)) continue;
      const TemporaryFile& copy = copies_.emplace_back(
          std::filesystem::temp_directory_path() / "nimcert-", ".edges", "a temporary file");
      Output out(copy.path());
      api::write_graph_for_checker(out.stream(), *path, options, budget());
      out.commit();
      setting.replace(setting.find('@') + 1, std::string::npos, copy.path());
      bases.push_back("the graph that nimcert read from " + text::printable(*path));
    }
  }

  std::vector<std::string> all;
  std::vector<std::string> bases;

 private:
  std::list<TemporaryFile> copies_;
};

/// With a `board`, positions are translated into the sets that the checker knows them as.
Exit check(const std::string& game, const Arguments& arguments, const std::string& basis = "",
           const std::string& target = "", const api::Subject* board = nullptr) {
  const auto position = [&](const std::string& text) {
    return board != nullptr ? api::for_the_rules(*board, text) : text;
  };
  Settings settings(arguments);
  std::vector<std::string> line{as_path(game), as_path(*arguments.text("CERT"))};
  for (const char* flag : {"--expect", "--start", "--upto", "--for", "--at"}) {
    if (!target.empty() && flag != std::string_view("--expect"))
      continue;  // they shaped the export
    for (const std::string& value : arguments.list(flag))
      line.insert(line.end(),
                  {flag, flag == std::string_view("--start") ? position(value) : value});
  }
  for (const std::string& setting : settings.all) {
    if (target.empty()) line.insert(line.end(), {"--set", setting});
  }
  if (!target.empty()) line.insert(line.end(), {"--target", target});
  if (arguments.has("--tokens")) line.insert(line.end(), {"--tokens", "--"});
  for (const std::string& token : arguments.list("--tokens")) line.push_back(position(token));
  if (!basis.empty()) settings.bases.push_back(basis);
  if (!settings.bases.empty()) {
    Output out(std::nullopt);
    for (const std::string& each : settings.bases)
      out.stream() << "c this verdict rests on " + each + '\n';
    out.commit();
  }
  return run_sibling(arguments.has("--verified") ? "nimcert-check-verified" : "nimcert-check",
                     line);
}

/// The checker takes a map between game files only.
Exit check_map(const Arguments& arguments) {
  std::vector<std::string> paths;
  std::array<std::optional<Copy>, 2> copies;
  std::string basis;
  for (const std::string which : {"GAME", "--target"}) {
    const std::string path = *arguments.text(which);
    if (checker_reads(arguments, path, GameFormat::game)) {
      paths.push_back(as_path(path));
      continue;
    }
    const Copy& copy =
        copies.at(paths.size()).emplace(one_of_two(arguments, which), api::Basis::graph);
    paths.push_back(copy.path());
    basis += basis.empty() ? "what nimcert exported as a graph from " : " and ";
    basis += text::printable(path);
  }
  return check(paths[0], arguments, basis, paths[1]);
}

std::string words_for(api::Basis basis, const std::string& path) {
  const std::string name = text::printable(path);
  if (basis == api::Basis::graph) return "the graph that nimcert exported from " + name;
  return is_built_in(path) ? "the rules that 'nimcert games " + name + "' prints"
                           : "the rules in " + name;
}

Exit run_verify(const Arguments& arguments) {
  if (arguments.has("--target")) return check_map(arguments);
  const std::string path = *arguments.text("GAME");
  if (checker_reads(arguments, path, GameFormat::game) ||
      checker_reads(arguments, path, GameFormat::rules)) {
    return check(path, arguments);
  }
  if (arguments.text("--expect") == "search" || api::says_search(*arguments.text("CERT"))) {
    if (const auto board = api::open_as_board(path, load_options(arguments), budget())) {
      const Copy copy(*board, api::Basis::rules);
      return check(copy.path(), arguments,
                   "the rules that 'nimcert games " + board->title + " --board' prints", "",
                   &*board);
    }
  }
  api::Subject subject = subject_of(arguments);
  const api::Basis basis = api::basis_for(subject);
  if (basis == api::Basis::native) return check(subject.heap_game->name(), arguments);
  const Copy copy(std::move(subject), basis);
  return check(copy.path(), arguments, words_for(basis, path));
}

}  // namespace

Command verify_command() {
  return {
      "verify", "Run the independent checker on a certificate, converting the game if need be",
      game_parameters() + family_parameters() +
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
