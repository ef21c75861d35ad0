// The paragraphs "Positions", "Moves" and "Marks" of RULES.md. Time linear in the work that it
// defines; the recursion is bounded by the limit on `for` variables. No option is stored.
#include "program.hpp"

#include <algorithm>

#include "evaluate.hpp"

namespace nimcert::checker {
namespace {

class Program : public Rules {
 public:
  explicit Program(std::unique_ptr<const Syntax> syntax) : syntax_(std::move(syntax)) {
    coordinates = syntax_->coordinates;
    where_nodes = syntax_->where_nodes;
    parameters = syntax_->parameters;
    for (const MoveRule& move : syntax_->moves) {
      if (move.parts.size() != 1) sums = true;
      option_.resize(std::max(option_.size(), move.parts.size() * coordinates));
    }
  }

  std::size_t refuting_prefix(TupleView tuple) override try {
    return refute(tuple);
  } catch (const Mishap& mishap) {
    throw mishap.at(tuple, syntax_->text);
  }

  Mark generate(TupleView position, OptionSink& sink) override try {
    std::copy(position.begin(), position.end(), frame_.begin());
    work_ = 0;
    parts_ = 0;
    moved_ = false;
    Number plain_work = 0;  // of the lines without `for`, which may have many tuples
    for (const MoveRule& move : syntax_->moves) {
      if (move.ranges.empty()) {
        charge(plain_work, 1, move);
        offer(move, sink);
      } else {
        run_through(move, 0, sink);
      }
    }
    return mark();
  } catch (const Mishap& mishap) {
    throw mishap.at(position, syntax_->text);
  }

 private:
  std::size_t refute(TupleView tuple) const {
    for (const Integer item : tuple)
      if (item < 0) return coordinates;
    for (const Clause& clause : syntax_->where)
      if (!holds(*clause.condition, tuple)) return std::max<std::size_t>(clause.reach, 1);
    return 0;
  }

  // The first two tests keep the product from wrapping.
  static void charge(Number& work, Number values, const MoveRule& move) {
    if (values > most_work || move.cost > most_work || work + values * move.cost > most_work)
      throw Mishap{Trouble::limit, move.place, "the work passes the limit of 2^28"};
    work += values * move.cost;
  }

  // Gives each of its values to the variable of this level.
  void run_through(const MoveRule& move, std::size_t level, OptionSink& sink) {
    const RangeRule& range = move.ranges[level];
    if (range.set != nullptr) {
      const Tuple set = evaluate_set(range.set->operands, frame_);
      charge(work_, set.size(), move);
      for (const Integer value : set) choose(move, level, value, sink);
      return;
    }
    const Integer low = evaluate(*range.low, frame_);
    const Integer high = evaluate(*range.high, frame_);
    if (high < low) return;
    const Number steps = bits(high) - bits(low);
    charge(work_, std::min(steps, most_work) + 1, move);
    const auto last_step = narrow<Integer>(steps);
    for (Integer step = 0; step <= last_step; ++step) choose(move, level, low + step, sink);
  }

  void choose(const MoveRule& move, std::size_t level, Integer value, OptionSink& sink) {
    frame_[coordinates + level] = value;
    if (level + 1 < move.ranges.size())
      run_through(move, level + 1, sink);
    else
      offer(move, sink);
  }

  // Passes on the option for the present choice of the variables, if it is a move.
  void offer(const MoveRule& move, OptionSink& sink) {
    if (move.guard != nullptr && !holds(*move.guard, frame_)) return;
    const TupleView option = evaluate_option(move);
    for (TupleView rest = option; !rest.empty(); rest = rest.subspan(coordinates))
      if (refute(rest.first(coordinates)) != 0) return;
    parts_ += move.parts.size();
    if (parts_ > most_parts)
      throw Mishap{Trouble::limit, move.place, "the options pass the limit of 2^24 parts"};
    moved_ = true;
    sink.add_option(option);
  }

  TupleView evaluate_option(const MoveRule& move) {
    Integer* end = option_.data();
    for (const TupleRule& part : move.parts) {
      Integer* const start = end;
      for (const Node* item : part.items) {
        *end = evaluate(*item, frame_);
        ++end;
      }
      if (part.sorted) std::sort(start, end);
    }
    return {option_.data(), end};
  }

  // Every line is evaluated before a wrong mark counts.
  Mark mark() const {
    Mark found = Mark::none;
    const Node* first_wrong = nullptr;
    for (const TerminalRule& line : syntax_->terminals) {
      if (!holds(*line.condition, frame_)) continue;
      const bool both_marks = found != Mark::none && found != line.mark;
      if (first_wrong == nullptr && (moved_ || both_marks)) first_wrong = line.condition;
      found = line.mark;
    }
    if (first_wrong != nullptr)
      throw Mishap{Trouble::fault, first_wrong->place,
                   moved_ ? "a mark beside moves" : "both marks"};
    return found;
  }

  std::unique_ptr<const Syntax> syntax_;
  std::array<Integer, most_coordinates + most_variables> frame_{};
  Tuple option_;  // has room for that of any line

  // Of the position whose moves are being generated.
  Number work_ = 0;
  Number parts_ = 0;
  bool moved_ = false;
};

}  // namespace

std::unique_ptr<Rules> make_program(std::unique_ptr<const Syntax> syntax) {
  return std::make_unique<Program>(std::move(syntax));
}

}  // namespace nimcert::checker
