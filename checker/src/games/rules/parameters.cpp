// A setting is read when its parameter is, so that it sees the same names.
#include "parameters.hpp"

#include "../../text/graph_file.hpp"
#include "../../text/spelling.hpp"
#include "evaluate.hpp"
#include "expressions.hpp"

namespace nimcert::checker {
namespace {

[[noreturn]] void refuse_setting(std::string_view name, const std::string& cause) {
  throw Failure{Status::malformed, "--set " + cite(name) + ": " + cause};
}

template <class Maker>
Datum made_of(const Tuple& numbers, Store& store) {
  Maker collection(store);
  for (const Integer number : numbers) collection.add(Datum::of_number(number));
  return collection.finish();
}

// A list if the parameter is known to be one, and else a set.
Datum gathered(const Tuple& numbers, Sorts own, Store& store) {
  return own == a_list ? made_of<ListMaker>(numbers, store) : made_of<SetMaker>(numbers, store);
}

}  // namespace

ParameterValues::ParameterValues(const std::vector<std::string>& settings, Vocabulary& vocabulary,
                                 RuleNotes& notes)
    : vocabulary_(vocabulary), notes_(notes) {
  for (const std::string_view setting : settings) {
    const std::size_t sign = setting.find('=');
    if (sign == setting.npos) refuse_setting(setting, "expected NAME=SETTING, such as S=2,5,7");
    const std::string_view name = setting.substr(0, sign);
    if (!unused_.insert({name, setting.substr(sign + 1)}).second)
      refuse_setting(name, "the parameter is set twice");
  }
}

Datum ParameterValues::value_of(std::string_view name, const Expression& own) {
  const auto setting = unused_.extract(name);
  if (setting.empty()) return evaluate_now(own);
  Datum value = read_setting(name, setting.mapped(), own.sorts);
  if ((own.sorts == a_set || own.sorts == a_list) && value.is_number())
    value = gathered({value.number()}, own.sorts, *vocabulary_.store);
  if (!own.sorts.meets(Sorts::only(value.sort())))
    refuse_setting(name, "the parameter is " + in_words(own.sorts) + ", found " + describe(value));
  notes_.settings += comment("the file's own value of " + std::string(name) + " is replaced by " +
                             cite(setting.mapped()));
  return value;
}

Datum ParameterValues::read_setting(std::string_view name, std::string_view setting, Sorts own) {
  Store& store = *vocabulary_.store;
  if (setting.starts_with('@')) return read_graph(setting.substr(1));
  if (is_graph_file(setting)) refuse_setting(name, "a graph in a file is given as @FILE");
  Tuple numbers;  // this also reads -2^63, which no expression spells so
  if (read_numbers(setting, numbers, Signs::allowed))
    return numbers.size() == 1 ? Datum::of_number(numbers[0]) : gathered(numbers, own, store);
  const FlagText flag{"--set " + std::string(name), std::string(setting)};
  ExpressionReader reader(vocabulary_.keep(RuleText(flag)), vocabulary_, vocabulary_.own);
  reader.tokens.next_statement();
  const Expressions items = reader.item_list();
  reader.tokens.expect_end();
  if (items.size() == 1) return evaluate_now(items[0]);
  if (own == a_list) return evaluate_now(reader.trees.list(items[0].start, items));
  return evaluate_now(reader.trees.set(items[0].start, items));
}

Datum ParameterValues::read_graph(std::string_view path) {
  GraphFile file = read_graph_file(std::string(path), *vocabulary_.store);
  notes_.warnings += file.warnings;
  notes_.hashes += file.hash;
  return std::move(file.graph);
}

Datum ParameterValues::evaluate_now(const Expression& expression) {
  Trees::need(expression);
  ExpressionReader::need_no_coordinates(expression);
  Store& store = *vocabulary_.store;
  return reporting(expression.start, [&] {
    const Allowance allowance(store, steps_left_,
                              "the steps of the parameters pass the limit of 2^28");
    const Slots slots(store, vocabulary_.own.slots());
    Frame frame = frame_on(slots, store);
    Datum value = evaluate(*expression.node, frame);
    steps_left_ = store.steps_left();
    return value;
  });
}

void ParameterValues::need_all_used() const {
  if (!unused_.empty()) refuse_setting(unused_.begin()->first, "there is no such parameter");
}

}  // namespace nimcert::checker
