#include "nimcert/draw/picture.hpp"

#include "graphs.hpp"
#include "nimcert/api/heaps.hpp"
#include "nimcert/api/size.hpp"
#include "nimcert/api/structure.hpp"
#include "plots.hpp"

namespace nimcert::render {

PictureKind usual_picture(const api::Subject& subject, Play play) {
  const Scope& scope = subject.scope;
  if (subject.rules() == nullptr || (!scope.upto && !scope.family)) return PictureKind::graph;
  std::size_t axes = subject.rules()->coordinates();
  if (scope.family) {
    api::Variables variables(subject, Budget(), 1);
    axes = variables.are_numbers() ? variables.names().size() : 0;
  }
  const bool has_values = play == Play::normal;
  if (axes == 2) return has_values ? PictureKind::values : PictureKind::outcomes;
  return axes == 1 && has_values ? PictureKind::sequence : PictureKind::graph;
}

std::string draw(api::Subject subject, const Picture& picture, const Budget& budget) {
  const auto& [kind, format, name, view, title] = picture;
  if (kind == PictureKind::graph) {
    require_readable(view.near ? 0 : api::least_positions(subject, budget), 0, view);
    GraphView spelled = view;
    if (view.near) spelled.near = api::name_in_the_graph(subject, *view.near);
    const Game game = api::write_out(std::move(subject), budget).game;
    return laid_out(graph_dot(game, spelled, budget, title.value_or("")), format, budget);
  }
  if (kind == PictureKind::lattice) {
    const auto found = api::congruences(std::move(subject), {}, budget);
    return laid_out(lattice_dot(found.whole.game, found.lattice, title.value_or("")), format,
                    budget);
  }
  require_format_of_a_plot(format);
  if (kind != PictureKind::sequence) api::require_sides_within(subject, max_side, budget);
  const std::optional<Tuple> upto = subject.scope.upto;
  const bool of_heaps = subject.heap_game && upto && upto->size() == 1 && view.play == Play::normal;
  if (kind == PictureKind::sequence && of_heaps && !subject.scope.family && upto->front() >= 0) {
    const auto heaps =
        api::sequence(std::move(subject), static_cast<std::uint64_t>(upto->front()), budget);
    return plot_heaps(std::get<api::HeapValues>(heaps), title.value_or(values_heading(name)),
                      format);
  }
  api::Table table = api::solve(std::move(subject), view.play, budget);
  return draw(table, picture);
}

std::string draw(api::Table& table, const Picture& picture) {
  const auto& [kind, format, name, view, title] = picture;
  Solution& solution = table.solution();
  if (kind == PictureKind::outcomes) {
    return plot_outcomes(solution, axes_of(table, 2),
                         title.value_or(outcomes_heading(name, table.play())), format);
  }
  const std::string heading = title.value_or(values_heading(name));
  if (kind == PictureKind::values) return plot_values(solution, axes_of(table, 2), heading, format);
  return plot_sequence(solution, axes_of(table, 1), heading, format);
}

}  // namespace nimcert::render
