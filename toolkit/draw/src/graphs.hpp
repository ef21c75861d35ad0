// The two halves of draw_graph() and draw_lattice(), for a caller with a budget.
#pragma once

#include "nimcert/render/draw.hpp"
#include "nimcert/support/budget.hpp"

namespace nimcert::render {

/// Throws LimitError for a graph that is too large to be drawn.
void require_readable(double positions, std::size_t arcs, const GraphView& view);

/// A title heads the legend.
std::string graph_dot(const Game& game, const GraphView& view, const Budget& budget,
                      const std::string& title = "");
std::string lattice_dot(const Game& game, const CongruenceLattice& lattice,
                        const std::string& title = "");

/// The layout of a dense graph can take minutes, so it is done in a child process.
std::string laid_out(const std::string& dot, PictureFormat format, const Budget& budget);

}  // namespace nimcert::render
