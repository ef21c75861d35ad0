// Pictures, from the library nimcert::draw. Each function returns the bytes of a file, and throws
// LimitError for what would be too large to read.
#pragma once

#include <optional>
#include <string>

#include "nimcert/games/heaps.hpp"
#include "nimcert/theory/congruences.hpp"
#include "nimcert/theory/trees.hpp"

namespace nimcert::render {

/// `dot` is for graphs and lattices; the other pictures throw InputError for it.
enum class PictureFormat : std::uint8_t { svg, png, pdf, dot };

/// By the extension. Throws InputError.
[[nodiscard]] PictureFormat picture_format(const std::string& path);

struct GraphView {
  Play play = Play::normal;
  bool classes = false;               ///< frames the congruent positions
  std::optional<std::string> near{};  ///< draws only what lies within `radius` moves of it
  std::uint64_t radius = 2;
};

[[nodiscard]] std::string draw_graph(const Game& game, const GraphView& view, PictureFormat format);
[[nodiscard]] std::string draw_lattice(const Game& game, const CongruenceLattice& lattice,
                                       PictureFormat format);

/// For positions of two coordinates, the first along the horizontal axis.
[[nodiscard]] std::string draw_values(Solution& solution, const std::string& title,
                                      PictureFormat format);
[[nodiscard]] std::string draw_outcomes(Solution& solution, const std::string& title,
                                        PictureFormat format);

/// For positions of one coordinate.
[[nodiscard]] std::string draw_sequence(Solution& solution, const std::string& title,
                                        PictureFormat format);
[[nodiscard]] std::string draw_sequence(const HeapSequence& sequence, const std::string& title,
                                        PictureFormat format);

/// The law of the root's outcome over the family's parameter, with the thresholds.
[[nodiscard]] std::string draw_phases(const LawFamily& family, Play play, const std::string& title,
                                      PictureFormat format);

}  // namespace nimcert::render
