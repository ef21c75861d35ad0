// Option-preserving maps: Bašić et al., Categories of impartial rulegraphs and gamegraphs, sections
// 3 to 5. Cycles are allowed throughout, and marks play no part.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "nimcert/solvers/solution.hpp"

namespace nimcert {

/// For each position of one game, a position of another.
using Map = PerPosition<Position>;

struct Structure {
  std::vector<Position> cycle;    ///< empty for a rulegraph
  std::vector<Position> sources;  ///< the positions that are no option

  [[nodiscard]] bool is_rulegraph() const { return cycle.empty(); }
  [[nodiscard]] bool is_gamegraph() const { return cycle.empty() && sources.size() == 1; }
  /// The only source, if there is just one.
  [[nodiscard]] std::optional<Position> start() const {
    return sources.size() == 1 ? std::optional(sources[0]) : std::nullopt;
  }
};

[[nodiscard]] Structure structure(const Graph& graph);

/// A set of positions that holds all their options, as a game. The inclusion ascends.
struct Subgame {
  Graph graph;
  Map inclusion;
};

[[nodiscard]] Subgame subgame_below(const Graph& graph, Position u);
[[nodiscard]] Subgame least_subgame_containing(const Graph& graph, std::span<const Position> set);
[[nodiscard]] Subgame greatest_subgame_inside(const Graph& graph, std::span<const Position> set);

struct MapProperties {
  /// If `missing`, the option is one of the image of the position, and no option maps to it.
  /// Otherwise it is an option of the position, whose image is no option of the position's image.
  struct Defect {
    Position position;
    Position option;
    bool missing;
  };
  std::optional<Defect> defect;  ///< none if the map is option preserving
  bool injective;
  bool surjective;
  std::optional<bool> source_preserving;  ///< none unless each game has one source
};

/// In near-linear time. Throws std::invalid_argument if the map does not fit the games.
[[nodiscard]] MapProperties examine_map(const Graph& from, const Graph& to, const Map& map);

inline constexpr std::uint64_t default_search_steps = 20'000'000;

/// None if there is no option-preserving map. Where `to` is not simple this takes a search, which
/// throws LimitError after `max_steps`.
[[nodiscard]] std::optional<Map> find_map(const Graph& from, const Graph& to,
                                          std::uint64_t max_steps = default_search_steps);
[[nodiscard]] std::optional<Map> find_isomorphism(const Graph& from, const Graph& to,
                                                  std::uint64_t max_steps = default_search_steps);

/// `first`, and then `second`.
[[nodiscard]] Map compose(const Map& first, const Map& second);

/// An option-preserving map is a surjection onto its image, and then the image's inclusion.
struct Factorisation {
  Map surjection;
  Subgame image;
};

[[nodiscard]] Factorisation factorise(const Graph& to, const Map& map);

/// Reads lines `SOURCE TARGET`, one for each position of `from`. Throws InputError.
[[nodiscard]] Map read_map(std::istream& in, const std::string& source, const Game& from,
                           const Game& to);
void write_certificate(std::ostream& out, const Game& from, const Game& to, const Map& map);

/// One answer of compare(), with a witness or a reason in words.
struct Sameness {
  Known<bool> holds = Known<bool>::not_applicable();
  std::string why{};
  /// If it holds, for each position of the first game one of the second that corresponds to it.
  std::optional<Map> witness{};
};

struct Comparison {
  Sameness isomorphic;  ///< unknown if the search reaches its limit
  Sameness emulationally_equivalent;
  Sameness
      equal_in_sums;  ///< in normal play, between the starts; by default each game's one source
};

[[nodiscard]] Comparison compare(const Game& a, const Game& b, std::optional<Position> start_a = {},
                                 std::optional<Position> start_b = {},
                                 std::uint64_t max_steps = default_search_steps);

}  // namespace nimcert
