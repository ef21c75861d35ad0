#include "nimcert/games/load.hpp"

#include <map>

#include "input.hpp"

namespace nimcert {

GameFormat format_of(const std::string& path, const LoadOptions& options) {
  static const std::map<std::string, std::optional<GameFormat>> extensions{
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
                   " files; use a .game file or an edge list");
}

Game load_game(const std::string& path, const LoadOptions& options) {
  detail::Input input(path);
  if (format_of(path, options) == GameFormat::game) return read_game(input.stream(), input.name());
  return read_edge_list(input.stream(), input.name(), options.first_line);
}

}  // namespace nimcert
