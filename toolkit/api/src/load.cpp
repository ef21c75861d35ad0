// Finds the game that a name stands for, and has it read or made.
#include <array>
#include <filesystem>
#include <sstream>

#include "nimcert/api/loading.hpp"
#include "nimcert/api/settings.hpp"
#include "nimcert/formats/input.hpp"
#include "nimcert/games/built_in.hpp"
#include "nimcert/rules/positions.hpp"
#include "nimcert/support/spelling.hpp"
#include "nimcert/support/text.hpp"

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

/// It has neither a folder nor an extension, before any colon.
bool looks_like_a_name(const std::string& path) {
  const std::size_t sign = path.find_first_of("./");
  return path != "-" && (sign == std::string::npos || sign > path.find(':'));
}

std::string advice_on_game(const std::string& game) {
  std::vector<std::string_view> names;
  for (const detail::BuiltInGame& entry : detail::built_in_table()) {
    const std::string_view example = entry.example;
    names.push_back(example.substr(0, example.find(':')));
  }
  const std::string standard = detail::in_standard_spelling(game);
  return text::advice_on_spelling(standard.substr(0, standard.find(':')), names);
}

/// For a game that is neither built in nor a file.
[[noreturn]] void refuse_game(const std::string& cause, const std::string& game) {
  if (const std::string advice = advice_on_game(game); !advice.empty())
    throw InputError(cause + advice);
  throw InputError(cause, {"{} lists the built-in ones", {Hint::question("games")}});
}

/// Plain numbers, or else constant expressions.
Tuple natural_numbers(const std::string& text) {
  if (text.find_first_not_of("0123456789,-") == std::string::npos) return parse_tuple(text);
  return parse_tuple(detail::spell(rules::numbers_from(text, "its numbers", nullptr)));
}

Loaded load_file(const std::string& path, const LoadOptions& options, const Budget& budget) {
  std::error_code error;
  if (looks_like_a_name(path) && !std::filesystem::exists(path, error))
    refuse_game(text::printable(path) + ": no such file or built-in game", path);
  detail::warn_if_it_hides_built_in(path, options);
  detail::Input input(path, options.note, budget);
  const bool says_rules = !options.format && has_rules_header(input.head());
  const GameFormat format = says_rules ? GameFormat::rules : format_of(path, options);
  if (format == GameFormat::rules) {
    return {detail::read_rules(input.read(rules::max_bytes + 1), input.name(), options, budget)};
  }
  return {detail::read_graph(input, format, options)};
}

Game load_graph(const std::string& game, const LoadOptions& options, const Budget& budget) {
  Loaded loaded = detail::load(game, options, budget);
  if (auto* graph = std::get_if<Game>(&loaded.game)) return std::move(*graph);
  throw InputError(text::printable(game) + " is a rule game, and a graph is needed here");
}

/// How a built-in game is wanted.
struct Form {
  bool is_board = false;
  std::vector<std::string>* vertex_names = nullptr;  ///< gets those of a graph that it reads
};

detail::Made make(const detail::BuiltInGame& entry, Form form, const std::string& game,
                  const LoadOptions& options, const Budget& budget) try {
  const std::size_t colon = game.find(':');
  const bool has_arguments = colon != std::string::npos;
  const bool needs_arguments = std::string_view(entry.example).find(':') != std::string::npos;
  if (has_arguments != needs_arguments) {
    throw InputError(std::string("write this game as ") + entry.example);
  }
  const auto read_edges = [&](const std::string& path) {
    LoadOptions for_edges = options;
    for_edges.settings.clear();
    for_edges.undirected = Undirected::forward;
    Game graph = load_graph(path, for_edges, budget);
    for (const Position u : graph.graph.positions()) {
      if (form.vertex_names != nullptr) form.vertex_names->emplace_back(graph.names[u]);
    }
    return graph;
  };
  const auto maker = form.is_board ? entry.make_board : entry.make;
  return maker({has_arguments ? game.substr(colon + 1) : "", read_edges, natural_numbers, budget});
} catch (const InputError& error) {
  throw InputError(text::printable(game) + ": " + error.cause(), error.hint());
} catch (const LimitError& error) {
  throw LimitError(text::printable(game) + ": " + error.cause(), error.hint());
}

Loaded load_built_in(std::string game, Form form, const LoadOptions& options,
                     const Budget& budget) {
  if (game.starts_with(forced)) game.erase(0, forced.size());
  const detail::BuiltInGame* entry = detail::find_built_in(game);
  if (entry == nullptr) refuse_game("there is no built-in game " + text::shown(game), game);
  game = detail::in_standard_spelling(game);
  detail::Made made = make(*entry, form, game, options, budget);
  if (auto* graph = std::get_if<Game>(&made)) return {std::move(*graph)};
  const auto rules = [&](const std::string& body) {
    const std::string header =
        std::string(form.is_board ? "nimcert 2 rules\n# " : "nimcert 1 rules\n# ") + entry->rules +
        '\n';
    return detail::read_rules(header + body, text::printable(game), options, budget);
  };
  if (const auto* heap = std::get_if<HeapGame>(&made)) return {rules(heap->rules()), *heap};
  return {rules(std::get<std::string>(made))};
}

}  // namespace

bool is_built_in(const std::string& game) {
  if (game.starts_with(forced)) return true;
  if (detail::find_built_in(game) == nullptr) return false;
  std::error_code error;
  return !std::filesystem::exists(game, error) || std::filesystem::is_directory(game, error);
}

const detail::BuiltInGame* detail::built_in_entry(const std::string& game) {
  if (!is_built_in(game)) return nullptr;
  return find_built_in(game.substr(game.starts_with(forced) ? forced.size() : 0));
}

void detail::warn_if_it_hides_built_in(const std::string& path, const LoadOptions& options) {
  if (find_built_in(path) == nullptr) return;
  const std::string name = text::printable(path);
  tell(options, "warning: the file " + name +
                    " is read, and hides the built-in game of that name; write ./" + name +
                    " for the file, or " + std::string(forced) + name + " for the game");
}

Rules detail::read_rules(std::string text, std::string source, const LoadOptions& options,
                         const Budget& budget) {
  Rules rules(std::move(text), std::move(source), api::settings_as_expressions(options, budget));
  for (const std::string& warning : rules.warnings()) {
    if (options.note) options.note(warning);
  }
  return rules;
}

Loaded detail::load(const std::string& game, const LoadOptions& options, const Budget& budget) {
  Loaded loaded = is_built_in(game) ? load_built_in(game, {}, options, budget)
                                    : load_file(game, options, budget);
  if (!options.settings.empty() && std::holds_alternative<Game>(loaded.game)) {
    throw InputError(text::printable(game) + " is a graph", {"{} is for rules", {{"params"}}});
  }
  return loaded;
}

std::optional<detail::BuiltInBoard> detail::load_as_board(const std::string& game,
                                                          const LoadOptions& options,
                                                          const Budget& budget) {
  const BuiltInGame* entry = built_in_entry(game);
  if (entry == nullptr || entry->make_board == nullptr) return std::nullopt;
  std::vector<std::string> names;
  const Loaded board = load_built_in(game, {true, &names}, options, budget);
  return BuiltInBoard{std::get<Rules>(board.game), entry->bitmask, names};
}

Loaded load(const std::string& game, const LoadOptions& options) {
  return detail::load(game, options, Budget());
}

Game load_game(const std::string& game, const LoadOptions& options) {
  return load_graph(game, options, Budget());
}

std::vector<BuiltIn> built_in_games() {
  std::vector<BuiltIn> games;
  for (const detail::BuiltInGame& entry : detail::built_in_table()) {
    games.push_back({entry.example, entry.rules});
  }
  return games;
}

}  // namespace nimcert
