// Questions about two games. Marks on terminals play no part, except in a disjoint union.
#pragma once

#include <iosfwd>

#include "nimcert/api/subject.hpp"
#include "nimcert/theory/constructions.hpp"

namespace nimcert::api {

struct CompareOptions {
  /// For equality in sums; by default each game's one source.
  std::optional<PositionValue> start_a{};
  std::optional<PositionValue> start_b{};
  std::uint64_t max_steps = default_search_steps;
};

struct Compared {
  WrittenOut a;
  WrittenOut b;
  Comparison comparison;
};

[[nodiscard]] Compared compare(Subject a, Subject b, const CompareOptions& options,
                               const Budget& budget);

struct MapOptions {
  /// Of a file of lines `SOURCE TARGET`. Without one, an option-preserving map is searched for.
  std::optional<std::string> path{};
  std::uint64_t max_steps = default_search_steps;
  /// In the place of a file: the map itself, between the games as they are written out.
  std::optional<Map> images{};
};

struct Mapped {
  WrittenOut from;
  WrittenOut to;
  std::optional<Map> map;  ///< none if the search shows that there is none
  MapProperties properties;
  /// Without a map, the plain reason if there is one: a position congruent to none of `to`.
  std::optional<Position> unmatched{};

  [[nodiscard]] bool preserves_options() const { return map && !properties.defect; }
  /// Of a map that does.
  void write_certificate(std::ostream& out) const;
};

[[nodiscard]] Mapped map(Subject from, Subject to, const MapOptions& options, const Budget& budget);

/// Throws LimitError for more than `max_size` positions.
[[nodiscard]] Game combine(Combination how, Subject a, Subject b, std::uint64_t max_size,
                           const Budget& budget);

}  // namespace nimcert::api
