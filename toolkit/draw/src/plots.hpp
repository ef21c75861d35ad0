// The plots of draw.hpp, with their whole heading and with any axes.
#pragma once

#include "nimcert/render/draw.hpp"
#include "nimcert/render/grid.hpp"

namespace nimcert::render {

/// Of a map, in cells.
inline constexpr std::size_t max_side = 4096;

std::string plot_values(Solution& solution, const Axes& axes, const std::string& heading,
                        PictureFormat format);
std::string plot_outcomes(Solution& solution, const Axes& axes, const std::string& heading,
                          PictureFormat format);
std::string plot_sequence(Solution& solution, const Axes& axes, const std::string& heading,
                          PictureFormat format);
std::string plot_heaps(const HeapSequence& sequence, const std::string& heading,
                       PictureFormat format);

/// Throws InputError for DOT.
void require_format_of_a_plot(PictureFormat format);

/// The usual headings, for a game of this name.
std::string values_heading(const std::string& game);
std::string outcomes_heading(const std::string& game, Play play);

}  // namespace nimcert::render
