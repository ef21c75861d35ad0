// The paragraph "Options" of "The form" in PERIODS.md: reads each `move`, and `where` alone. No
// move is generated.
#include "form.hpp"

#include "../games/rules/statements.hpp"
#include "../kinds/claim.hpp"
#include "shaper.hpp"

namespace nimcert::checker::periods {
namespace {

class FormReader {
 public:
  FormReader(const Rules& rules, const Outline& lines)
      : file_(statements_of(rules)),
        lines_(lines),
        allowance_(*rules.store, most_work, "the steps for the constants pass the limit of 2^28"),
        shaper_(*rules.store) {
    for (std::size_t i = 0; i < lines.greatest.size(); ++i)
      position_.push_back(i == lines.heap ? entry_of_point(0) : steady(greatest_of(i)));
  }

  void read_position() {
    shaper_.notes = {};
    reporting(file_.position, [&] { read_tuple(file_.position, position_); });
    bound_.add(shaper_.notes);
  }

  void read_moves() {
    for (const MoveRule& move : file_.moves) {
      shaper_.notes = {};
      reporting(move.place, [&] { read_move(move); });
      bound_.add(shaper_.notes);
    }
  }

  Integer W() const { return bound_.W(); }

 private:
  Bound greatest_of(std::size_t i) const { return Bound(narrow<Number>(lines_.greatest[i])); }

  // The frame of a statement starts with the coordinates.
  Variables at(const Shapes& tuple) const {
    Variables variables{file_.slots};
    for (std::size_t i = 0; i < tuple.size(); ++i) variables.shapes.emplace(i, tuple[i]);
    return variables;
  }

  void read_move(const MoveRule& move) {
    if (move.each != nullptr) shaper_.outside(move.place, R"(a move may not have "each")");
    read_tuple(move.place, position_);
    Variables variables = at(position_);
    shaper_.enter_move(move.clauses, variables);
    for (const TupleRule& part : move.parts)
      read_tuple(part.site->place, items_of(part, variables));
  }

  // The shape of each coordinate.
  Shapes items_of(const TupleRule& part, Variables& variables) {
    const Place& place = part.site->place;
    if (part.items.size() != position_.size())
      shaper_.outside(place, "a tuple must have an item for each coordinate");
    Shapes tuple;
    for (const Node* item : part.items) tuple.push_back(shaper_.shape_of(*item, variables));
    if (part.sorted) tuple.assign(tuple.size(), shaper_.union_in_order(place, tuple));
    return tuple;
  }

  // The list "For each tuple".
  void read_tuple(const Place& place, const Shapes& tuple) {
    Variables variables = at(tuple);
    for (const Conjunct& conjunct : file_.where)
      shaper_.steady_shape_of(*conjunct.condition, variables, "this condition");

    const Shape& h = tuple[lines_.heap];
    shaper_.wall(place, h, Bound(lines_.preperiod));
    shaper_.notes.count(h, lines_.period);
    shaper_.wall(place, difference_of(h, entry_of_point(0)), Bound(lines_.offset));
    for (std::size_t i = 0; i < tuple.size(); ++i)
      if (i != lines_.heap) shaper_.wall(place, tuple[i], greatest_of(i));
  }

  const Statements& file_;
  const Outline& lines_;
  Allowance allowance_;
  Shaper shaper_;
  Shapes position_;
  HeapBound bound_;
};

}  // namespace

Integer condition_form(const Rules& rules, const Outline& lines) {
  FormReader reader(rules, lines);
  reader.read_position();
  reader.read_moves();
  return reader.W();
}

std::optional<Integer> bound_of_where(const Rules& rules, const Outline& lines) try {
  FormReader reader(rules, lines);
  reader.read_position();
  return reader.W();
} catch (const Violation&) {
  return std::nullopt;
}

}  // namespace nimcert::checker::periods
