// The best move in a sum of games.
#include "bindings.hpp"
#include "nimcert/api/move.hpp"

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

}  // namespace

void define_moves(py::module_& module) {
  module.def("best_move", best_move);
  module.def("claims_a_value", api::claims_a_value);
}

}  // namespace nimcert::python
