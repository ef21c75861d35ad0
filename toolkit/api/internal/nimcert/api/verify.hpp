// In what form does the checker get a game? The front end runs it, as a program of its own.
#pragma once

#include <iosfwd>

#include "nimcert/api/subject.hpp"

namespace nimcert::api {

/// Whether the checker can read this file as it is, in the format `game` or `rules`. Then it must
/// be given the file, so that the verdict rests on nothing that nimcert made.
[[nodiscard]] bool checker_reads(const std::string& path, GameFormat format,
                                 const LoadOptions& options, const Budget& budget);

/// Whether this is a regular file whose header names the kind `search`. For that kind, a built-in
/// game may have to be given as a board.
[[nodiscard]] bool says_search(const std::string& certificate);
/// The value or the outcome that such a file claims, unchecked; or nothing.
[[nodiscard]] std::string claim_of_search(const std::string& certificate);

/// What a verdict rests on otherwise.
enum class Basis : std::uint8_t {
  native,  ///< the checker knows the game by the name of its heap_game
  rules,   ///< a copy of the rule text
  graph,   ///< the graph that nimcert writes
};

[[nodiscard]] Basis basis_for(const Subject& subject);

/// The content of a .rules file, or of a .game file. A native game has no file.
void write_for_checker(std::ostream& out, Subject subject, Basis basis, const Budget& budget);

}  // namespace nimcert::api
