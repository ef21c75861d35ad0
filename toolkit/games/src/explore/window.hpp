// The part of a space that was explored, nearest first, as an explicit game.
#pragma once

#include "nimcert/games/space.hpp"

namespace nimcert::detail {

/// Without a limit from the user, exploration stops at about this much memory.
inline constexpr std::uint64_t memory_limit = std::uint64_t{2} << 30;
/// And beyond rows that were named, after this many positions.
inline constexpr std::uint64_t default_limit = 1'000'000;
/// Or after this much work on them, in the units of certs/RULES.md.
inline constexpr std::uint64_t work_limit = std::uint64_t{1} << 31;

/// The positions that get rows whatever the exploration finds; null if all that is reached does.
inline const std::vector<Id>* named_rows(const Request& request) {
  return request.rows ? &*request.rows : request.box ? &request.roots : nullptr;
}

struct Window {
  /// In the order of rows. An unexplored position has one move, a pass. With sums there are no
  /// arcs.
  Game game;
  std::vector<Id> ids;
  std::vector<Position> unexplored;
  std::vector<Position> rows;
};

Window open_window(const Request& request);

[[noreturn]] void refuse_sums(const std::string& what);

Explored window_solution(const Request& request, Window window, Play play);

/// Solves an acyclic game in normal play without storing arcs. Nothing if there is a cycle or
/// the game does not close, unless options are sums. Otherwise the request is moved from.
std::optional<Explored> solve_directly(Request& request);

}  // namespace nimcert::detail
