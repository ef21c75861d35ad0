#include <algorithm>
#include <filesystem>
#include <functional>
#include <list>

#include "commands.hpp"
#include "nimcert/api/boards.hpp"
#include "nimcert/api/settings.hpp"
#include "nimcert/api/verify.hpp"
#include "nimcert/program/capture.hpp"
#include "nimcert/program/sibling.hpp"
#include "nimcert/support/text.hpp"

namespace nimcert::cli {
namespace {

/// The checker takes anything that starts with two dashes for a flag.
std::string as_path(const std::string& path) { return path.starts_with("--") ? "./" + path : path; }

std::string replaced(std::string text, const std::string& old, const std::string& with) {
  for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + with.size()))
    text.replace(at, old.size(), with);
  return text;
}

/// Some readers of a verdict also end a line at Unicode's two separators.
std::string on_one_line(const std::string& name) {
  return replaced(replaced(text::printable(name), "\u2028", R"(\xe2\x80\xa8)"), "\u2029",
                  R"(\xe2\x80\xa9)");
}

/// How a verdict speaks of a copy.
struct Origin {
  std::string label;  ///< in the place of the temporary file's name
  std::string basis;  ///< what it is
};

/// One run of the checker: the copies that it gets in the place of what it cannot read, and what
/// the verdict must say of those.
class Checking {
 public:
  explicit Checking(const Arguments& arguments)
      : arguments_(arguments), options_(load_options(arguments)) {
    options_.note = [this, tell = options_.note](const std::string& text) {
      if (tell) tell(text);
      keep_if_warning(text);
    };
  }
  Checking(const Checking&) = delete;
  Checking& operator=(const Checking&) = delete;

  Exit run() {
    if (arguments_.has("--target")) return check_map();
    const std::string path = *arguments_.text("GAME");
    const std::string name = on_one_line(path);
    if (checker_reads(path, GameFormat::game) || checker_reads(path, GameFormat::rules))
      return check(path);
    if (arguments_.text("--expect") == "search" || api::says_search(*arguments_.text("CERT"))) {
      if (const auto board = api::open_as_board(path, options_, budget())) {
        const Origin origin{
            "<board of " + name + '>',
            "the rules that 'nimcert games " + on_one_line(board->title) + " --board' prints"};
        return check(copy_of(*board, api::Basis::rules, origin), "", &*board);
      }
    }
    api::Subject subject = api::open(path, options_, budget());
    const Scope scope = scope_of(arguments_, subject.rules());
    subject = api::within(std::move(subject), scope);
    const api::Basis basis = api::basis_for(subject);
    if (basis == api::Basis::native) return check(subject.heap_game->name());
    const std::string rules = is_built_in(path)
                                  ? "the rules that 'nimcert games " + name + "' prints"
                                  : "the rules in " + name;
    const Origin origin =
        basis == api::Basis::rules
            ? Origin{"<rules of " + name + '>', rules}
            : Origin{"<graph from " + name + '>', "the graph that nimcert exported from " + name};
    return check(copy_of(std::move(subject), basis, origin));
  }

 private:
  struct Copy {
    Copy(const std::string& suffix, Origin its_origin)
        : file(std::filesystem::temp_directory_path() / "nimcert-", suffix, "a temporary file"),
          origin(std::move(its_origin)) {}

    TemporaryFile file;
    Origin origin;
  };

  /// The first line of a note, without the word that makes it a warning.
  static std::optional<std::string> warning_in(const std::string& note) {
    constexpr std::string_view word = "warning: ";
    std::string line = note.substr(0, note.find('\n'));
    const std::size_t at = line.find(word);
    if (at == std::string::npos) return std::nullopt;
    return on_one_line(line.erase(at, word.size()));
  }

  /// What is doubtful in a file does not show in its copy.
  void keep_if_warning(const std::string& note) {
    const auto warning = warning_in(note);
    if (warning && std::ranges::count(warnings_, *warning) == 0) warnings_.push_back(*warning);
  }

  [[nodiscard]] bool checker_reads(const std::string& path, GameFormat format) const {
    return api::checker_reads(path, format, options_, budget());
  }

  /// Gives its path.
  std::string make_copy(const std::string& suffix, const Origin& origin,
                        const std::function<void(std::ostream&)>& write) {
    const std::string& path = copies_.emplace_back(suffix, origin).file.path();
    Output out(path);
    write(out.stream());
    out.commit();
    return path;
  }

  std::string copy_of(api::Subject subject, api::Basis basis, const Origin& origin) {
    const bool is_rules = basis == api::Basis::rules;
    if (is_rules) {  // the checker warns of the rules itself
      for (const std::string& note : subject.rules()->warnings())
        std::erase(warnings_, warning_in(note));
    }
    return make_copy(is_rules ? ".rules" : ".game", origin, [&](std::ostream& out) {
      api::write_for_checker(out, std::move(subject), basis, budget());
    });
  }

  /// A graph file that the checker cannot read gives way to a copy.
  std::string for_the_checker(const std::string& setting) {
    const auto path = api::file_of_setting(setting);
    if (!path || api::checker_reads_graph(*path, options_)) return setting;
    const std::string name = on_one_line(*path);
    const Origin origin{"<edges from " + name + '>', "the graph that nimcert read from " + name};
    return setting.substr(0, setting.find('@') + 1) +
           make_copy(".edges", origin, [&](std::ostream& out) {
             api::write_graph_for_checker(out, *path, options_, budget());
           });
  }

  /// The checker takes a map between game files only.
  Exit check_map() {
    const std::string game = as_game_file(*arguments_.text("GAME"));
    return check(game, as_game_file(*arguments_.text("--target")));
  }

  std::string as_game_file(const std::string& path) {
    if (checker_reads(path, GameFormat::game)) return as_path(path);
    const std::optional<Tuple> upto = scope_of(arguments_, nullptr).upto;
    const std::string name = on_one_line(path);
    return copy_of(api::or_within(api::open(path, options_, budget()), upto), api::Basis::graph,
                   {"<graph from " + name + '>', "what nimcert exported as a graph from " + name});
  }

  /// With a `board`, positions are translated into the sets that the checker knows them as.
  Exit check(const std::string& game, const std::string& target = "",
             const api::Subject* board = nullptr) {
    const auto position = [&](const std::string& text) {
      return board != nullptr ? api::for_the_rules(*board, text) : text;
    };
    std::vector<std::string> line{as_path(game), as_path(*arguments_.text("CERT"))};
    for (const char* flag : {"--expect", "--start", "--upto", "--for", "--at"}) {
      if (!target.empty() && flag != std::string_view("--expect"))
        continue;  // they shaped the export
      for (const std::string& value : arguments_.list(flag))
        line.insert(line.end(),
                    {flag, flag == std::string_view("--start") ? position(value) : value});
    }
    for (const std::string& setting : arguments_.list("--set")) {
      if (target.empty()) line.insert(line.end(), {"--set", for_the_checker(setting)});
    }
    if (!target.empty()) line.insert(line.end(), {"--target", target});
    if (arguments_.has("--tokens")) line.insert(line.end(), {"--tokens", "--"});
    for (const std::string& token : arguments_.list("--tokens")) line.push_back(position(token));
    return run_checker(line);
  }

  Exit run_checker(const std::vector<std::string>& line) const {
    const char* checker = arguments_.has("--verified") ? "nimcert-check-verified" : "nimcert-check";
    print(preface());
    if (copies_.empty()) return run_sibling(checker, line);
    std::optional<CapturedOutput> captured(std::in_place);
    const Exit status = run_sibling(checker, line);
    std::string report = captured->text();
    captured.reset();
    for (const Copy& copy : copies_) report = replaced(report, copy.file.path(), copy.origin.label);
    print(report);
    return status;
  }

  [[nodiscard]] std::string preface() const {
    std::string lines;
    for (const Copy& copy : copies_) {
      lines += "c this verdict rests on " + copy.origin.basis + '\n';
      lines += "c the checker reads and hashes only nimcert's copy of that, called " +
               copy.origin.label + '\n';
    }
    for (const std::string& warning : warnings_) lines += "c warning: " + warning + '\n';
    return lines;
  }

  static void print(const std::string& lines) {
    if (lines.empty()) return;
    Output out(std::nullopt);
    out.stream() << lines;
    out.commit();
  }

  const Arguments& arguments_;
  LoadOptions options_;
  std::list<Copy> copies_;
  std::vector<std::string> warnings_;
};

Exit run_verify(const Arguments& arguments) { return Checking(arguments).run(); }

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
