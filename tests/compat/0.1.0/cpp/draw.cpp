#include <nimcert/games/load.hpp>
#include <nimcert/render/draw.hpp>

#include "client.hpp"

namespace {

using namespace nimcert;
using namespace nimcert::render;
using client::has;

void pictures() {
  using enum PictureFormat;
  PictureFormat (*const by_extension)(const std::string&) = &picture_format;
  EXPECT(by_extension("x.pdf") == pdf && by_extension("x.dot") == dot);
  EXPECT_THROWS(InputError, picture_format("x.no-such-format"));

  const Game game = load_game("meet.game");
  EXPECT(has(draw_graph(game, {}, svg), "<svg"));
  EXPECT(has(draw_graph(game, {Play::misere, true, "3", 1}, dot), "digraph"));
  const GraphView view{.play = Play::normal, .classes = false, .near = "4", .radius = 1};
  EXPECT(draw_graph(game, view, png).substr(1, 3) == "PNG");
  EXPECT(has(draw_lattice(game, congruence_lattice(game.graph), dot), "graph"));

  const auto box = solve(std::get<Rules>(load("wythoff").game), {.upto = Tuple{4, 4}});
  EXPECT(draw_values(*box, "Wythoff", pdf).starts_with("%PDF"));
  EXPECT(has(draw_outcomes(*box, "Wythoff", svg), "<svg"));
  const auto heaps = solve(std::get<Rules>(load("kayles").game), {.upto = Tuple{9}});
  EXPECT(has(draw_sequence(*heaps, "Kayles", svg), "<svg"));
  EXPECT(has(draw_sequence(heap_sequence(HeapGame("grundy"), 9), "Grundy", svg), "<svg"));
  EXPECT(has(draw_phases(LawFamily("zero-or:2"), Play::normal, "Binary", svg), "<svg"));
}

[[maybe_unused]] const bool added = client::add_part(pictures);

}  // namespace
