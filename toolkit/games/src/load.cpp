#include "nimcert/games/load.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <system_error>

#include "scanner.hpp"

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
  const std::string source = path == "-" ? "standard input" : text::printable(path);
  std::ifstream file;
  if (path != "-") {
    file.open(path, std::ios::binary);
    if (!file) throw InputError(source + ": " + std::generic_category().message(errno));
    if (std::filesystem::is_directory(path)) throw InputError(source + ": is a directory");
  }
  std::istream& in = path == "-" ? std::cin : file;
  return format_of(path, options) == GameFormat::edges
             ? read_edge_list(in, source, options.first_line)
             : read_game(in, source);
}

}  // namespace nimcert
