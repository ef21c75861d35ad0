// Each text is read with the names that are left at the end of the rule file, in a frame of its
// own. A survey takes time linear in its steps, and stores no position.
#include "flags.hpp"

#include "../text/value_spelling.hpp"
#include "rules/choices.hpp"
#include "rules/options.hpp"
#include "rules/positions.hpp"

namespace nimcert::checker {
namespace {

constexpr Number most_steps_of_family = 1 << 30;
constexpr const char* past_steps_of_family = "the steps of the family pass the limit of 2^30";

Vocabulary& vocabulary_of(Rules& rules) {
  if (!rules.vocabulary) rules.vocabulary = std::make_shared<Vocabulary>(rules.store);
  return *rules.vocabulary;
}

ExpressionReader reader_of(const FlagText& flag, Vocabulary& vocabulary) {
  ExpressionReader reader(vocabulary.keep(RuleText(flag)), vocabulary, vocabulary.own);
  reader.tokens.next_statement();
  return reader;
}

// A text that has been read holds no quote and no backslash.
std::string quoted(const FlagText& flag) { return '"' + flag.text + '"'; }

// 2+3 would be the heap 5, but is the spelling of a sum of two heaps.
void refuse_sum(RuleTokens& tokens) {
  const std::size_t beginning = tokens.bookmark();
  tokens.skip_to({"+"});
  if (tokens.next() == "+")
    tokens.here().fail(
        "in a game with sums, give the parts of a sum as tokens of their own, and put an addition "
        "in brackets");
  tokens.go_to(beginning);
}

// The variables go to the coordinates by their places, whatever their names.
void refuse_misplaced(const Names& names, const Expressions& variables,
                      const std::vector<std::string_view>& coordinates) {
  for (std::size_t i = 0; i < coordinates.size(); ++i) {
    const Meaning* const namesake = names.find(coordinates[i]);
    if (namesake != nullptr && namesake->value.first_slot != variables[i].first_slot)
      namesake->value.start.fail(
          cite(coordinates[i]) +
          " has the name of another coordinate than its own; give an item for the position");
  }
}

}  // namespace

Asked read_position_flag(Rules& rules, const FlagText& flag) {
  ExpressionReader reader = reader_of(flag, vocabulary_of(rules));
  const Names::Level outside = reader.names.enter_frame();
  const Place start = reader.tokens.here();
  if (rules.sums) refuse_sum(reader.tokens);
  const Expressions items = reader.item_list();
  reader.tokens.expect_end();
  const Expression whole = items.size() == 1 ? items[0] : reader.trees.list(start, items);
  Trees::need(whole);
  const Slots slots(*rules.store, reader.names.slots());
  reader.names.leave_frame(outside);

  return reporting(start, [&] {
    const Allowance allowance(*rules.store, most_work, "the steps pass the limit of 2^28");
    Frame frame = frame_on(slots, *rules.store);
    const Site site{*whole.node, frame};
    const Datum value = evaluate(*whole.node, frame);
    const std::span<const Datum> tuple = tuple_of(site, rules, value);
    Tuple code;
    const bool has_code = encode_tuple(site, rules, tuple, code);
    for (const Datum& coordinate : tuple)
      if (coordinate.is_number() && coordinate.number() < 0)
        fault(site, "a coordinate is a natural number, found " + describe(coordinate));
    return Asked{show_values(tuple), has_code ? std::optional(code) : std::nullopt};
  });
}

PositionFamily::PositionFamily(Rules& rules, const FlagText& clauses,
                               const std::optional<FlagText>& at, OpenEnd open_end)
    : rules_(rules), texts_("for " + quoted(clauses) + (at ? " at " + quoted(*at) : "")) {
  Vocabulary& vocabulary = vocabulary_of(rules);
  const Names::Level outside = vocabulary.own.enter_frame();
  ExpressionReader reader = reader_of(clauses, vocabulary);
  place_ = reader.tokens.here();
  if (reader.tokens.next() == "for")
    reader.tokens.expected("a name", R"(the clauses start without their first "for")");
  Choices choices = reader.clauses(Owner::family);
  reader.tokens.expect_end();
  open_end_ = choices.open_end;
  if (open_end == OpenEnd::refused || choices.count > 1) refuse_open_end();

  Expressions items = choices.variables;
  if (at) {
    ExpressionReader at_reader = reader_of(*at, vocabulary);
    items = {at_reader.item()};
    if (at_reader.tokens.next() == ",")
      at_reader.tokens.expected("the end of the line", "put brackets round it, as in (a, b)");
    at_reader.tokens.expect_end();
  } else if (items.size() != rules.sorts.size()) {
    place_.fail("without an item for the position, the variables are the coordinates: " +
                in_words(rules.sorts) + "; found " + std::to_string(items.size()) + " variables");
  } else {
    refuse_misplaced(vocabulary.own, items, vocabulary.coordinates);
  }
  need_tuple(items, false, rules.sorts, items[0].start);
  for (const Expression& item : items) {
    items_.push_back(reader.trees.root(item));
    choices.clauses.loops.back().cost += item.cost;
  }
  clauses_ = std::move(choices.clauses);
  slots_ = vocabulary.own.slots();
  vocabulary.own.leave_frame(outside);
}

void PositionFamily::refuse_open_end() const {
  if (open_end_)
    open_end_->fail(
        "expected the end of the range; a family may have an open end only in --for, "
        "for the kind period, and as its one clause");
}

std::optional<Integer> PositionFamily::constant_item(std::size_t i) const {
  const Node& at = *items_[0];
  const bool has_item = at.evaluator == evaluate_list && i < at.operands.size();
  const Node& node = has_item ? *at.operands[i] : at;
  if (!is_constant(node)) return std::nullopt;
  const Slots slots(*rules_.store, slots_);
  return reporting(place_, [&]() -> std::optional<Integer> {
    const Allowance allowance(*rules_.store, most_steps_of_family, past_steps_of_family);
    Frame frame = frame_on(slots, *rules_.store);
    const Datum value = evaluate(node, frame);
    const Datum& item = has_item ? value : tuple_of({node, frame}, rules_, value)[i];
    if (!item.is_number()) return std::nullopt;
    return item.number();
  });
}

Survey PositionFamily::survey(const RuleGame& game) const {
  Survey survey{std::vector<bool>(game.size()), 0, std::nullopt};
  Searches searches(game.codes());
  const auto note = [&](TupleView position, Position u) {
    if (u == game.unexplored()) {
      if (!survey.missing) survey.missing = game.rules().name(position);
    } else if (!survey.is_member[u]) {
      survey.is_member[u] = true;
      ++survey.members;
    }
  };
  survey.misses = for_each_position([&](TupleView position) {
    searches.add(game.rules().alone(position));
    if (searches.is_full()) searches.finish(note);
  });
  reporting(place_, [&] { searches.finish(note); });
  return survey;
}

Number PositionFamily::for_each_position(const std::function<void(TupleView)>& visit) const {
  Number misses = 0;
  Store& store = *rules_.store;
  const Slots slots(store, slots_);
  Frame frame = frame_on(slots, store);
  const Site site{*items_[0], frame};
  std::vector<Datum> values(items_.size());
  Tuple code;
  const auto test = [&] {
    for (std::size_t i = 0; i < items_.size(); ++i) values[i] = evaluate(*items_[i], frame);
    const std::span<const Datum> tuple =
        values.size() == 1 ? tuple_of(site, rules_, values[0]) : values;
    code.clear();
    if (encode_tuple(site, rules_, tuple, code) && rules_.is_position(code))
      visit(code);
    else
      ++misses;
    return true;
  };
  reporting(place_, [&] {
    const Allowance allowance(store, most_steps_of_family, past_steps_of_family);
    for_each_choice<Pays::ahead>(clauses_, frame, test);
  });
  return misses;
}

}  // namespace nimcert::checker
