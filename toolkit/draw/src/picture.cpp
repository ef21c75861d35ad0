#include "nimcert/draw/picture.hpp"

#include "graphs.hpp"
#include "nimcert/api/heaps.hpp"
#include "nimcert/api/structure.hpp"

namespace nimcert::render {

PictureKind usual_picture(const api::Subject& subject, Play play) {
  if (subject.rules() == nullptr || !subject.scope.upto) return PictureKind::graph;
  const std::size_t coordinates = subject.rules()->coordinates();
  const bool has_values = play == Play::normal;
  if (coordinates == 2) return has_values ? PictureKind::values : PictureKind::outcomes;
  return coordinates == 1 && has_values ? PictureKind::sequence : PictureKind::graph;
}

std::string draw(api::Subject subject, const Picture& picture, const Budget& budget) {
  const auto& [kind, format, title, view] = picture;
  if (kind == PictureKind::graph) {
    const Game game = api::write_out(std::move(subject), budget).game;
    return laid_out(graph_dot(game, view, budget), format, budget);
  }
  if (kind == PictureKind::lattice) {
    const auto found = api::congruences(std::move(subject), {}, budget);
    return laid_out(lattice_dot(found.whole.game, found.lattice), format, budget);
  }
  const std::optional<Tuple> upto = subject.scope.upto;
  const bool of_heaps = subject.heap_game && upto && upto->size() == 1 && view.play == Play::normal;
  if (kind == PictureKind::sequence && of_heaps) {
    const auto heaps =
        api::sequence(std::move(subject), static_cast<std::uint64_t>(upto->front()), budget);
    return draw_sequence(std::get<HeapSequence>(heaps), title, format);
  }
  api::Table table = api::solve(std::move(subject), view.play, budget);
  if (kind == PictureKind::sequence) return draw_sequence(table.solution(), title, format);
  if (kind == PictureKind::values) return draw_values(table.solution(), title, format);
  return draw_outcomes(table.solution(), title, format);
}

}  // namespace nimcert::render
