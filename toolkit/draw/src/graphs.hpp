// draw_graph(), with a budget.
#pragma once

#include "nimcert/render/draw.hpp"
#include "nimcert/support/budget.hpp"

namespace nimcert::render {

std::string graph_picture(const Game& game, const GraphView& view, PictureFormat format,
                          const Budget& budget);

}  // namespace nimcert::render
