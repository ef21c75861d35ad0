// The paragraphs "Moves" and "Marks" of RULES.md. Time linear in the steps that it defines. No
// option is stored.
#include <algorithm>

#include "choices.hpp"
#include "idle_ranges.hpp"
#include "names.hpp"
#include "positions.hpp"
#include "statements.hpp"

namespace nimcert::checker {
namespace {

constexpr const char* past_steps_of_position = "the steps at one position pass the limit of 2^28";

class Program final : public Rules {
 public:
  explicit Program(Statements statements)
      : Rules(statements.coordinates, statements.vocabulary->store),
        file_(std::move(statements)),
        slots_(*store, file_.slots),
        test_slots_(*store, file_.slots) {
    for (const MoveRule& move : file_.moves)
      if (move.parts.size() != 1) sums = true;  // with `each` it has none
  }

  std::size_t refuting_prefix(TupleView code) override {
    if (width != 0 && has_negative(code)) return width;
    if (file_.where.empty()) return 0;
    const auto test = [&] {
      const Allowance allowance(*store, most_work, past_steps_of_position);
      const Number before = store->steps_left();
      decode(code, {test_slots_.data(), sorts.size()});
      const std::size_t prefix = refute_by_where();
      test_steps = before - store->steps_left();
      return prefix;
    };
    return reporting(
        file_.position, [&] { return name(code); }, test);
  }

  Mark generate(TupleView position, OptionSink& sink) override {
    const auto moves_and_mark = [&] {
      const Allowance allowance(*store, most_work, past_steps_of_position);
      decode(position, {slots_.data(), sorts.size()});
      Frame frame = frame_on(slots_, *store);
      parts_ = 0;
      moved_ = false;
      for (const MoveRule& move : file_.moves) run_through(move, frame, sink);
      return mark(frame);
    };
    line_ = file_.position;
    return reporting(
        line_, [&] { return name(position); }, moves_and_mark);
  }

  std::optional<Tuple> own_start() override {
    if (!file_.start) return std::nullopt;
    return reporting(file_.start->place, [&]() -> std::optional<Tuple> {
      const Allowance allowance(*store, most_work, past_steps_of_position);
      Frame frame = frame_on(slots_, *store);
      parts_ = 0;
      if (!option_of_values(*file_.start, frame)) return std::nullopt;
      return option_;
    });
  }

  const Statements& statements() const { return file_; }

 private:
  static bool has_negative(TupleView numbers) {
    for (const Integer number : numbers)
      if (number < 0) return true;
    return false;
  }

  [[gnu::noinline]] static void sort_numbers(Integer* start, Integer* end) {
    std::sort(start, end);
  }

  // For the tuple in the test slots. The result is that of refuting_prefix().
  std::size_t refute_by_where() {
    store->spend(file_.where_nodes);
    Frame frame = frame_on(test_slots_, *store);
    for (const Conjunct& conjunct : file_.where)
      if (!holds(*conjunct.condition, frame)) return std::max<std::size_t>(conjunct.reach, 1);
    return 0;
  }

  void run_through(const MoveRule& move, Frame& frame, OptionSink& sink) {
    line_ = move.place;
    option_.resize(move.parts.size() * width);  // as option_of_numbers() needs it
    if (move.each != nullptr)
      for_each_move<&Program::option_by_each>(move, frame, sink);
    else if (move.has_numbers)
      for_each_move<&Program::option_of_numbers>(move, frame, sink);
    else
      for_each_move<&Program::option_of_values>(move, frame, sink);
  }

  // At each choice, `make_option` puts the codes of the parts into option_, and says whether the
  // option is a move.
  template <auto make_option>
  void for_each_move(const MoveRule& move, Frame& frame, OptionSink& sink) {
    const auto offer = [this, &move, &frame, &sink] {
      if ((this->*make_option)(move, frame)) sink.add_option(option_);
      return true;
    };
    const auto are_idle = [this, &move, &frame](const Loop& loop, Integer low, Integer high) {
      return idle_.are_idle(move, loop, {low, high}, frame);
    };
    for_each_choice<Pays::ahead>(move.clauses, frame, offer, are_idle);
  }

  // Counts an option that is a move.
  bool is_move(Number parts) {
    parts_ += parts;
    if (parts_ > most_parts) exhaust("the options pass the limit of 2^24 parts");
    moved_ = true;
    return true;
  }

  // The test of a tuple. If it is a position, option_ gains its code.
  bool add_part(Site site, std::span<const Datum> tuple) {
    if (!encode_tuple(site, *this, tuple, option_)) return false;
    if (option_.size() > most_held) exhaust("an option passes the limit of 2^26 items");
    if (file_.where.empty()) return true;
    std::ranges::copy(tuple, test_slots_.data());
    return refute_by_where() == 0;
  }

  bool option_by_each(const MoveRule& move, Frame& frame) {
    const Site site{*move.each, frame};
    const Operand parts(*move.each, frame);
    if (!parts->is_collection()) expected_sort(site, a_collection, *parts);
    store->spend(parts->size());
    if (sorts.size() > 1)
      for (const Datum& part : Items(*parts)) tuple_of(site, *this, part);
    option_.clear();
    for (const Datum& part : Items(*parts))
      if (!add_part(site, tuple_of(site, *this, part))) return false;
    return is_move(parts->size());
  }

  bool option_of_values(const MoveRule& move, Frame& frame) {
    values_.clear();
    for (const TupleRule& part : move.parts) evaluate_tuple(part, frame);
    option_.clear();
    std::span<const Datum> rest = values_;
    for (const TupleRule& part : move.parts) {
      if (!add_part({*part.site, frame}, rest.first(sorts.size()))) return false;
      rest = rest.subspan(sorts.size());
    }
    return is_move(move.parts.size());
  }

  // Appends its coordinates to values_.
  void evaluate_tuple(const TupleRule& part, Frame& frame) {
    if (part.items.size() == sorts.size()) {
      for (const Node* item : part.items) values_.push_back(evaluate(*item, frame));
    } else {
      const Operand whole(*part.items[0], frame);
      for (const Datum& item : tuple_of({*part.site, frame}, *this, *whole))
        values_.push_back(item);
      store->spend(sorts.size());
    }
    const std::span<Datum> tuple = std::span(values_).last(sorts.size());
    if (part.sorted) std::sort(tuple.begin(), tuple.end(), precedes);
  }

  // As option_of_values(), where no sort can be wrong, and a tuple is its own code.
  bool option_of_numbers(const MoveRule& move, Frame& frame) {
    Integer* end = option_.data();
    for (const TupleRule& part : move.parts) {
      Integer* const start = end;
      for (const Node* item : part.items) {
        *end = calculate(*item, frame);
        ++end;
      }
      if (part.sorted) sort_numbers(start, end);
    }
    if (file_.where.empty()) return !has_negative(option_) && is_move(move.parts.size());
    for (TupleView rest = option_; !rest.empty(); rest = rest.subspan(width))
      if (!is_position_of_numbers(rest.first(width))) return false;
    return is_move(move.parts.size());
  }

  [[gnu::noinline]] bool is_position_of_numbers(TupleView tuple) {
    if (has_negative(tuple)) return false;
    for (std::size_t i = 0; i < width; ++i) test_slots_.data()[i] = Datum::of_number(tuple[i]);
    return refute_by_where() == 0;
  }

  // Every line is evaluated before a wrong mark counts.
  Mark mark(Frame& frame) {
    Mark found = Mark::none;
    const Node* first_wrong = nullptr;
    for (const TerminalRule& line : file_.terminals) {
      line_ = line.condition->place;
      if (!holds(*line.condition, frame)) continue;
      const bool both_marks = found != Mark::none && found != line.mark;
      if (first_wrong == nullptr && (moved_ || both_marks)) first_wrong = line.condition;
      found = line.mark;
    }
    if (first_wrong != nullptr)
      fault({*first_wrong, frame}, moved_ ? "a mark beside moves" : "both marks");
    return found;
  }

  Statements file_;
  Slots slots_;       // for the moves and the marks
  Slots test_slots_;  // for `where`
  IdleRanges idle_{file_};
  std::vector<Datum> values_;
  Tuple option_;

  // Of the position whose moves are being generated.
  Place line_;
  Number parts_ = 0;
  bool moved_ = false;
};

}  // namespace

std::unique_ptr<Rules> make_program(Statements statements) {
  return std::make_unique<Program>(std::move(statements));
}

const Statements& statements_of(const Rules& rules) {
  return dynamic_cast<const Program&>(rules).statements();
}

}  // namespace nimcert::checker
