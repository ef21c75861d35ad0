// The moves of a position, and the best move in a sum of games.
#include "bindings.hpp"
#include "nimcert/api/boards.hpp"
#include "nimcert/api/move.hpp"
#include "nimcert/api/outline.hpp"

namespace nimcert::python {
namespace {

/// A game, and its positions as expressions, names or the digits of handles.
using NamedTokens = std::pair<api::Subject, std::vector<std::string>>;

py::object python_value(const api::WideValue& value) {
  if (value.finite) return py::int_(*value.finite);
  return infinite(py::cast(value.finite_options));
}

py::object python_move(const api::SumMove& move) {
  return py::make_tuple(move.summand, to_python(move.from), to_python(move.to));
}

py::object python_moves(const std::vector<api::SumMove>& moves) {
  py::list all;
  for (const api::SumMove& move : moves) all.append(python_move(move));
  return all;
}

template <class T, class Convert>
py::object if_known(const Known<T>& known, Convert convert) {
  if (const std::optional<T> exact = known.exact()) return convert(*exact);
  return known.settled() ? py::none() : unknown();
}

py::tuple best_move(const std::vector<NamedTokens>& named, const std::string& play, bool all_moves,
                    bool use_claims) {
  const api::BestMove best = natively([&] {
    std::vector<api::Summand> sum;
    sum.reserve(named.size());
    for (const auto& [subject, positions] : named)
      sum.push_back(api::summand_of(subject, positions));
    return api::move(sum, {play_named(play), all_moves, use_claims}, budget());
  });
  return py::make_tuple(if_known(best.value, python_value), to_python(best.outcome),
                        if_known(best.move, python_move), if_known(best.moves, python_moves),
                        best.method());
}

/// Each as the list of its parts.
py::list options_of_token(const NamedTokens& named, std::size_t most) {
  std::vector<api::Option> options;
  const auto wants_more = [&](const api::SumMove& move) {
    options.push_back(move.to);
    return options.size() <= most;
  };
  const bool are_all = natively([&] {
    return api::for_each_move(api::summand_of(named.first, named.second), wants_more, budget());
  });
  if (!are_all) {
    throw LimitError("the position has more than " + std::to_string(most) + " options",
                     {"{} raises that", {{"limit"}}});
  }
  py::list all;
  for (const api::Option& option : options) all.append(to_python(option));
  return all;
}

/// The names of the coordinates, the start, and the cells of a board.
py::tuple outline_of(const api::Subject& subject) {
  const api::Outline found = natively([&] { return api::outline(subject); });
  Texts names;
  for (const api::Outline::Coordinate& coordinate : found.coordinates)
    names.push_back(coordinate.name);
  py::object start = py::none();
  if (found.start) {
    start = to_python(
        api::read(subject.notation, api::for_the_user(subject, api::spell(*found.start))));
  }
  if (!found.board) return py::make_tuple(names, start, py::none());
  py::list cells;
  for (const std::string& cell : found.board->cells)
    cells.append(to_python(api::read_items(cell).at(0)));
  return py::make_tuple(names, start, cells);
}

}  // namespace

void define_moves(py::module_& module) {
  module.def("options", options_of_token);
  module.def("outline", outline_of);
  module.def("best_move", best_move);
  module.def("claims_a_value", api::claims_a_value);
}

}  // namespace nimcert::python
