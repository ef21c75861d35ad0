// The paragraphs "Options" and "The bound" of certs/PERIODS.md.
#include <algorithm>

#include "shifts/shapes.hpp"

namespace nimcert::rules {
namespace shifts {
namespace {

class Surveyor {
 public:
  Surveyor(const Syntax& syntax, const LineBounds& lines)
      : syntax_(syntax), lines_(lines), shaper_(syntax) {
    for (const std::int64_t greatest : lines.greatest) own_.push_back(Shape::steady(greatest));
    own_.at(lines.heap) = {{Slope::of_variable(0)}, 0};
  }

  Window window() {
    add_move({syntax_.where ? syntax_[*syntax_.where].place : Place()});
    for (const Move& move : syntax_.moves) add_move(move);
    const std::int64_t shift = times(shaper_.modulus(), step_);
    for (const auto& [last_vertex, free_variables] : reaches_) {
      const std::int64_t heaps = plus(plus(last_vertex, 1), times(free_variables + 1, shift));
      window_.heaps = std::max(window_.heaps, heaps);
    }
    return window_;
  }

 private:
  void add_move(const Move& move) {
    shaper_.begin_move(move.place);
    if (move.each) shaper_.refuse("has 'each', and so no fixed number of parts");
    add_tuple(own_);
    shaper_.bind(move.clauses, true);
    for (const auto& [items, sorted] : move.parts) {
      if (items.size() != own_.size()) shaper_.refuse("lacks an item for each coordinate");
      std::vector<Shape> tuple = shaper_.shapes_of(items);
      if (sorted) {
        shaper_.walls_between(tuple);
        std::ranges::fill(tuple, union_of(tuple));
      }
      add_tuple(tuple);
    }
    const Walls::Survey survey = shaper_.walls().survey(shaper_.free_variables());
    reaches_.emplace_back(survey.last_vertex, shaper_.free_variables());
    step_ = common_multiple(step_, survey.step);
    window_.ratios.insert(survey.ratios.begin(), survey.ratios.end());
  }

  void add_tuple(const std::vector<Shape>& tuple) {
    shaper_.set_coordinates(tuple);
    if (syntax_.where) shaper_.require_steady(shaper_.shape_of(*syntax_.where));
    shaper_.set_coordinates(own_);
    for (std::size_t i = 0; i < tuple.size(); ++i)
      shaper_.wall_at(tuple[i], i == lines_.heap ? lines_.preperiod : lines_.greatest[i]);
    shaper_.count_modulo(tuple[lines_.heap], lines_.period);
    shaper_.wall_at(difference(tuple[lines_.heap], own_[lines_.heap]), lines_.offset);
  }

  const Syntax& syntax_;
  const LineBounds& lines_;
  Shaper shaper_;
  std::vector<Shape> own_;  // the shapes of the position's coordinates
  std::vector<std::pair<std::int64_t, std::int64_t>> reaches_;  // V and d, of each move
  std::int64_t step_ = 1;
  Window window_{};
};

}  // namespace
}  // namespace shifts

Window window_of(const Rules& rules, const LineBounds& lines) {
  return shifts::Surveyor(rules.syntax(), lines).window();
}

}  // namespace nimcert::rules
