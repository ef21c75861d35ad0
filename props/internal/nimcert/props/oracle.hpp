// Answers taken straight from the definitions, slowly. They share no algorithm and no data
// structure with the kernel: a Graph is only copied out of.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "nimcert/kernel/graph.hpp"

namespace nimcert::props::oracle {

using Id = std::uint32_t;
using Digraph = std::vector<std::vector<Id>>;
/// A value for each position; nothing stands for ∞.
using Labels = std::vector<std::optional<Id>>;

Digraph digraph(const Graph& graph);
Digraph nim_heap(Id size);
/// The positions of `b` follow those of `a`.
Digraph side_by_side(const Digraph& a, const Digraph& b);
/// The position (u, v) has the number u * b.size() + v.
Digraph sum(const Digraph& a, const Digraph& b);

struct Result {
  char outcome = 'D';
  Id remoteness = 0;
};

/// Who wins within 0, 1, 2, ... moves. A terminal is N if `wins` says so.
std::vector<Result> play(const Digraph& game, const std::vector<bool>& wins = {});

/// From the outcomes of u + *k for every k, spelled as "3" or "inf(0,2)".
std::vector<std::string> values(const Digraph& game);
/// The finite ones among them.
Labels finite_values(const Digraph& game);

Id mex(const Digraph& game, const Labels& labels, Id u);
/// Fraenkel and Rahat's conditions.
bool holds_a(const Digraph& game, const Labels& labels);
bool holds_b_at(const Digraph& game, const Labels& labels,
                const std::vector<std::uint64_t>& counter, Id u);
bool holds_c(const Digraph& game, const Labels& labels);
/// Whether condition B holds with any counter at all.
bool has_counter(const Digraph& game, const Labels& labels);

/// The greatest congruence that keeps the marked positions apart: for each position, the least in
/// its class.
std::vector<Id> greatest_congruence(const Digraph& game, const std::vector<bool>& marked = {});
/// The same partition, with each class numbered by its least position.
std::vector<Id> canonical(const std::vector<Id>& classes);

/// The fewest moves to a terminal; the size of the game if there is no way.
std::vector<Id> terminal_distances(const Digraph& game);

/// By Boost.Graph's strong components.
std::vector<bool> on_a_cycle(const Graph& graph);

}  // namespace nimcert::props::oracle
