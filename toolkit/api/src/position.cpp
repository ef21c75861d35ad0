#include "nimcert/api/position.hpp"

namespace nimcert::api {
namespace {

/// A move is exact, unknown or not applicable, and never a bound.
template <class To, class From, class Convert>
Known<To> converted(const Known<From>& move, Convert convert) {
  if (const auto exact = move.exact()) return Known<To>::exactly(convert(*exact));
  return move.settled() ? Known<To>::not_applicable() : Known<To>::unknown();
}

Option read_parts(Notation notation, const std::vector<std::string>& parts) {
  Option option;
  option.reserve(parts.size());
  for (const std::string& part : parts) option.push_back(read(notation, part));
  return option;
}

}  // namespace

std::string spell(const PositionValue& position) {
  if (const auto* name = std::get_if<std::string>(&position)) return *name;
  if (const auto* tuple = std::get_if<Tuple>(&position)) return detail::spell(*tuple);
  return std::to_string(static_cast<std::uint32_t>(std::get<Handle>(position)));
}

std::vector<std::string> spell(const std::vector<PositionValue>& positions) {
  std::vector<std::string> texts;
  texts.reserve(positions.size());
  for (const PositionValue& position : positions) texts.push_back(spell(position));
  return texts;
}

SumAdvice spell(const Advice& advice) {
  const auto spell_move = [](const Advice::Move& move) {
    return SumAdvice::Move{spell(move.from), spell(move.to)};
  };
  return {advice.value, advice.outcome, converted<SumAdvice::Move>(advice.move, spell_move)};
}

PositionValue read(Notation notation, const std::string& text) {
  if (notation == Notation::names) return text;
  Tuple numbers = parse_tuple(text);
  if (notation == Notation::tuples) return numbers;
  return static_cast<Handle>(numbers.front());
}

Known<Option> read(Notation notation, const Known<std::vector<std::string>>& option) {
  return converted<Option>(
      option, [&](const std::vector<std::string>& parts) { return read_parts(notation, parts); });
}

Advice read(Notation notation, const SumAdvice& advice) {
  const auto read_move = [&](const SumAdvice::Move& move) {
    return Advice::Move{read(notation, move.from), read_parts(notation, move.to)};
  };
  return {advice.value, advice.outcome, converted<Advice::Move>(advice.move, read_move)};
}

}  // namespace nimcert::api
