#include "nimcert/api/construct.hpp"

#include "nimcert/rules/positions.hpp"
#include "nimcert/support/text.hpp"
#include "nimcert/theory/reduction.hpp"

namespace nimcert::api {
namespace {

using NameOfPosition = std::function<std::optional<std::string>(Position)>;

/// The graph in reverse order, since it is built with its start last.
Game from_the_top(const Graph& graph, const NameOfPosition& name, const Budget& budget) {
  const auto mirrored = [&](Position u) { return position_at(graph.size() - 1 - index_of(u)); };
  Names names;
  std::vector<std::uint32_t> first{0};
  std::vector<Position> heads;
  heads.reserve(graph.arc_count());
  for (const Position u : graph.positions()) {
    names.push_back(name(mirrored(u)).value_or('s' + std::to_string(index_of(u))));
    const std::span options = graph.options(mirrored(u));
    std::transform(options.rbegin(), options.rend(), std::back_inserter(heads), mirrored);
    first.push_back(static_cast<std::uint32_t>(heads.size()));
    budget.spend(8 + options.size());
  }
  return {Graph(std::move(first), std::move(heads), budget.poll()), std::move(names)};
}

Nimber nimber_of(std::int64_t number) {
  if (std::in_range<Nimber>(number)) return static_cast<Nimber>(number);
  throw InputError("a value is made of natural numbers below 2^32, and " + std::to_string(number) +
                   " is none");
}

/// Of what follows "inf": "(0,2)", "({0,2})", "()" or nothing.
Value infinite_value(std::string set) {
  if (set.empty()) return Value::infinite();
  if (!set.starts_with('(') || !set.ends_with(')'))
    throw InputError("an infinite value is written as in inf(0,2), or inf()");
  set = set.substr(1, set.size() - 2);
  if (set.starts_with('{') && set.ends_with('}')) set = set.substr(1, set.size() - 2);
  std::vector<Nimber> members;
  for (const std::int64_t number : rules::numbers_from('[' + set + ']', "the value", nullptr))
    members.push_back(nimber_of(number));
  return Value::infinite(std::move(members));
}

}  // namespace

Value value_named(const std::string& text) {
  for (const std::string_view infinity : {"inf", "∞"}) {
    if (text.starts_with(infinity)) return infinite_value(text.substr(infinity.size()));
  }
  return Value(nimber_of(rules::number_from(text, "the value")));
}

Bits number_named(const std::string& text) {
  if (!text.empty() && text.find_first_not_of("0123456789") == std::string::npos)
    return detail::bits_of(text);
  const std::int64_t number =
      rules::number_from(text, "the Ackermann number (give a large one in decimal)");
  if (number < 0) throw InputError("an Ackermann number is not negative");
  return detail::bits_of(static_cast<std::uint64_t>(number));
}

Game game_of_value(const Value& value, const Budget& budget) {
  budget.report("building the game");
  const Graph graph = nimcert::game_of_value(value);
  const auto name = [&](Position u) -> std::string {
    const bool is_a_heap = value.finite() || index_of(u) + 1 < graph.size();
    return is_a_heap ? std::to_string(index_of(u)) : "inf";
  };
  return from_the_top(graph, name, budget);
}

Game game_of_set(const std::string& braces, const Budget& budget) {
  constexpr std::uint64_t longest_name = 60;
  budget.report("building the game");
  const Graph graph = detail::game_of_set(braces, budget);
  const detail::PositionSets all(graph, budget);
  const auto name = [&](Position u) -> std::optional<std::string> {
    if (!all.braces_fit(u, longest_name)) return std::nullopt;
    return all.braces(u, budget);
  };
  return from_the_top(graph, name, budget);
}

Game game_of_number(const Bits& number, const Budget& budget) {
  budget.report("building the game");
  const Graph graph = detail::game_of_number(number, budget);
  const detail::PositionSets all(graph, budget);
  const auto name = [&](Position u) -> std::optional<std::string> {
    const auto small = all.small_number(u);
    if (!small) return std::nullopt;
    return std::to_string(*small);
  };
  return from_the_top(graph, name, budget);
}

}  // namespace nimcert::api
