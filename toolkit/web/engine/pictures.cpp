#include "pictures.hpp"

#include "nimcert/api/outline.hpp"
#include "nimcert/render/grid.hpp"
#include "nimcert/render/solution.hpp"

namespace nimcert::web {
namespace {

constexpr std::size_t most_points = 300'000;
constexpr std::size_t most_nodes = 80;
constexpr std::size_t most_arcs = 320;
/// JavaScript counts exactly up to here.
constexpr std::int64_t greatest_place = std::int64_t{1} << 53;

/// Each row's position, outcome and value, in the words of a table.
class Words {
 public:
  explicit Words(api::Table& table)
      : report_(render::solution_report(
            table.solution(), table.play() == Play::normal
                                  ? std::vector<std::string>{"position", "outcome", "value"}
                                  : std::vector<std::string>{"position", "outcome"})) {}

  [[nodiscard]] std::string position(std::size_t row) const { return text(0, row); }
  [[nodiscard]] std::string outcome(std::size_t row) const { return text(1, row); }
  /// Empty outside normal play.
  [[nodiscard]] std::string value(std::size_t row) const { return text(2, row); }

 private:
  [[nodiscard]] std::string text(std::size_t column, std::size_t row) const {
    return column < report_.columns.size() ? report_.columns[column].cell(row).text : "";
  }

  render::Report report_;
};

Json graph_of_whole(const api::WrittenOut& whole, Play play) {
  api::Table table = api::solve({whole.game, api::Notation::names, "the game"}, play, budget_of());
  const Words words(table);
  Json nodes = Json::array();
  Json arcs = Json::array();
  for (const Position u : whole.game.graph.positions()) {
    const std::size_t row = index_of(u);
    nodes.push_back({{"position", words.position(row)},
                     {"outcome", words.outcome(row)},
                     {"value", words.value(row)}});
    const auto best = table.solution().move(row).exact();
    for (const Position v : whole.game.graph.options(u)) {
      const bool is_best = best && best->at(0) == whole.game.names[v];
      arcs.push_back({{"from", row}, {"to", index_of(v)}, {"isBest", is_best}});
    }
  }
  return {{"kind", "graph"}, {"nodes", nodes}, {"arcs", arcs}};
}

}  // namespace

std::size_t dimensions_of(api::Table& table, const api::Subject& subject) {
  if (api::Variables* const variables = table.variables())
    return variables->are_numbers() ? variables->names().size() : 0;
  const auto coordinates = api::outline(subject).coordinates;
  const bool are_numbers = std::ranges::all_of(coordinates, &api::Outline::Coordinate::is_number);
  return are_numbers ? coordinates.size() : 0;
}

std::optional<Json> points_of(api::Table& table, std::size_t dimensions) {
  if (dimensions == 2 && table.rows() > most_points) return std::nullopt;
  const render::Axes axes = render::axes_of(table, dimensions);
  const Words words(table);
  std::vector<std::vector<std::int64_t>> places(dimensions);
  std::vector<std::string> positions;
  std::vector<std::string> values;
  std::string outcomes;
  for (std::size_t row = 0; row < std::min(table.rows(), most_points); ++row) {
    const Tuple place = axes.place(row);
    for (std::size_t axis = 0; axis < dimensions; ++axis) {
      if (place[axis] > greatest_place || place[axis] < -greatest_place) return std::nullopt;
      places[axis].push_back(place[axis]);
    }
    positions.push_back(words.position(row));
    values.push_back(words.value(row));
    outcomes += words.outcome(row);
  }
  return Json{{"kind", "points"},       {"axes", axes.names}, {"places", places},
              {"positions", positions}, {"values", values},   {"outcomes", outcomes},
              {"total", table.rows()}};
}

Json points_of(const HeapSequence& heaps) {
  std::vector<std::size_t> places;
  std::vector<std::string> positions;
  std::vector<std::string> values;
  std::string outcomes;
  for (std::size_t heap = 0; heap < std::min(heaps.values.size(), most_points); ++heap) {
    places.push_back(heap);
    positions.push_back(std::to_string(heap));
    values.push_back(std::to_string(heaps.values[heap]));
    outcomes += heaps.values[heap] == 0 ? 'P' : 'N';
  }
  return {{"kind", "points"},
          {"axes", Json::array({"heap"})},
          {"places", Json::array({places})},
          {"positions", positions},
          {"values", values},
          {"outcomes", outcomes},
          {"total", heaps.values.size()}};
}

std::optional<Json> graph_of(api::Table& table, api::Subject subject) try {
  if (table.rows() > most_nodes) return std::nullopt;
  const Shape shape = table.solution().shape();
  if (shape.positions > most_nodes || shape.unexplored > 0) return std::nullopt;
  if (subject.rules() != nullptr) subject.scope.limit = most_nodes;
  const api::WrittenOut whole = api::write_out(std::move(subject), budget_of());
  const Graph& graph = whole.game.graph;
  if (graph.size() == 0 || graph.size() > most_nodes || graph.arc_count() > most_arcs)
    return std::nullopt;
  return graph_of_whole(whole, table.play());
} catch (const LimitError&) {
  return std::nullopt;  // its sums, written out, are too many
}

}  // namespace nimcert::web
