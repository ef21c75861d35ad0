// Hereditarily finite sets, which form the terminal game, and labelled ones: Hora, A categorical
// view on the Nim-sum. A position is the set of its options. All of it throws CycleError for a
// cycle.
#pragma once

#include "nimcert/theory/maps.hpp"

namespace nimcert {

/// Larger results throw LimitError before they are built.
inline constexpr std::uint64_t default_characters = 1'000'000;

/// The labelled sets that the positions of a game stand for, each once and after its members.
struct LabelledSets {
  Graph graph;
  PerPosition<std::uint32_t> label;
  Map set_of;  ///< the one option-preserving map that keeps the labels
};

[[nodiscard]] LabelledSets labelled_sets(const Graph& graph,
                                         const PerPosition<std::uint32_t>& labels);

/// The map into the subobject classifier Ω: the label is 1 in the subgame, and 0 outside.
[[nodiscard]] LabelledSets classifying_map(const Graph& graph, const Subgame& subgame);

/// "{{},{{}}}", with shorter members first.
[[nodiscard]] std::string braces(const Graph& graph, Position u,
                                 std::uint64_t max_characters = default_characters);
/// Each set is followed by the name of its label: "{{}T}F".
[[nodiscard]] std::string braces(const LabelledSets& sets, Position set,
                                 const std::vector<std::string>& label_names,
                                 std::uint64_t max_characters = default_characters);

/// In decimal: the sum of 2^m over the numbers m of the options.
[[nodiscard]] std::string ackermann_number(const Graph& graph, Position u,
                                           std::uint64_t max_characters = default_characters);

/// The simple gamegraph of a set in braces, or of its number. The set is its last position. These
/// throw InputError for bad text.
[[nodiscard]] Graph game_of_set(const std::string& braces);
[[nodiscard]] Graph game_of_number(const std::string& decimal);

}  // namespace nimcert
