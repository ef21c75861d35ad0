#include "nimcert/api/verify.hpp"

#include <filesystem>
#include <fstream>
#include <limits>
#include <sstream>

#include "nimcert/api/loading.hpp"
#include "nimcert/formats/input.hpp"

namespace nimcert::api {

bool checker_reads(const std::string& path, GameFormat format, const LoadOptions& options,
                   const Budget& budget) {
  if (is_built_in(path) || format_of(path, options) != format) return false;
  if ((format == GameFormat::rules) != path.ends_with(".rules")) return false;
  detail::warn_if_it_hides_built_in(path, options);
  // What is no regular file can be read only once, and is left to the checker.
  std::error_code error;
  if (!std::filesystem::is_regular_file(path, error)) return true;
  return !detail::Input(path, {}, budget).needs_conversion();  // the checker reads UTF-8 alone
}

bool says_search(const std::string& certificate) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(certificate, error)) return false;
  std::ifstream in(certificate, std::ios::binary);
  for (std::string line; std::getline(in, line);) {
    std::istringstream words(line.substr(0, line.find('#')));
    std::string name;
    std::string version;
    std::string kind;
    if (words >> name >> version >> kind) return kind == "search";
  }
  return false;
}

std::string claim_of_search(const std::string& certificate) {
  std::ifstream in(certificate, std::ios::binary);
  std::string claim;
  for (std::string word; in >> word;) {
    if (word == "value" || word == "outcome") {
      in >> claim;
      break;
    }
    in.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
  }
  return claim;
}

Basis basis_for(const Subject& subject) {
  // The checker, too, would take a file of that name for the game.
  if (subject.heap_game && !std::filesystem::exists(subject.heap_game->name()))
    return Basis::native;
  return subject.rules() != nullptr ? Basis::rules : Basis::graph;
}

void write_for_checker(std::ostream& out, Subject subject, Basis basis, const Budget& budget) {
  if (basis == Basis::native) throw std::invalid_argument("a native game has no file");
  if (basis == Basis::rules) {
    out << std::get<Rules>(subject.game).text();
  } else {
    write_game(out, write_out(std::move(subject), budget).game);
  }
}

}  // namespace nimcert::api
