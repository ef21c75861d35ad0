// Solving a game, and reading its table.
#include <mutex>

#include "bindings.hpp"
#include "nimcert/api/solve.hpp"
#include "nimcert/draw/picture.hpp"

namespace nimcert::python {
namespace {

/// A table computes its columns when it is asked, so Python's threads must take turns.
class SharedTable {
 public:
  explicit SharedTable(api::Table table) : table_(std::move(table)) {}

  template <class Ask>
  auto ask(Ask question) {
    return natively([&] {
      const std::lock_guard lock(mutex_);
      return question(table_);
    });
  }

 private:
  std::mutex mutex_;
  api::Table table_;
};

std::unique_ptr<SharedTable> solve(const api::Subject& subject, const std::string& play) {
  return std::make_unique<SharedTable>(api::solve(subject, play_named(play), budget()));
}

template <auto column>
py::object cell(SharedTable& shared, std::size_t row) {
  return to_python(shared.ask([&](api::Table& table) { return (table.*column)(row); }));
}

template <auto column>
py::object further_cell(SharedTable& shared, std::size_t row) {
  return to_python(shared.ask([&](api::Table& table) { return (table.solution().*column)(row); }));
}

/// The positions, the arcs, whether a cycle was met, and the positions left unexplored.
py::tuple shape_of(SharedTable& shared) {
  const Shape shape = shared.ask([](api::Table& table) { return table.solution().shape(); });
  return py::make_tuple(shape.positions, shape.arcs, shape.cyclic, shape.unexplored);
}

/// A batch of rows at a time, so that Ctrl-C is heard and no column is held twice.
template <auto column, class Convert>
py::list every_cell(SharedTable& shared, Convert convert) {
  constexpr std::size_t batch = 1 << 16;
  const std::size_t rows = shared.ask([](api::Table& table) { return table.rows(); });
  py::list cells;
  for (std::size_t begin = 0; begin < rows; begin += batch) {
    const auto answers = shared.ask([&](api::Table& table) {
      std::vector<decltype((table.*column)(0))> some;
      for (std::size_t row = begin; row < std::min(begin + batch, rows); ++row)
        some.push_back((table.*column)(row));
      return some;
    });
    for (const auto& answer : answers) cells.append(convert(answer));
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
  }
  return cells;
}

py::list positions(SharedTable& shared) {
  return every_cell<&api::Table::position>(
      shared, [](const api::PositionValue& position) { return to_python(position); });
}

/// For an array: "?" where it is unknown.
py::list outcome_letters(SharedTable& shared) {
  return every_cell<&api::Table::outcome>(shared, [](const Known<Outcome>& outcome) {
    return outcome.exact() ? static_cast<char>(*outcome.exact()) : '?';
  });
}

/// For an array: -1 where it is infinite or unknown.
py::list finite_values(SharedTable& shared) {
  return every_cell<&api::Table::value>(shared, [](const Known<Value>& known) -> std::int64_t {
    const std::optional<Value> value = known.exact();
    if (!value || !value->finite()) return -1;
    return *value->finite();
  });
}

bool complete(SharedTable& shared) {
  return shared.ask([](api::Table& table) { return table.complete(); });
}

py::object advise(SharedTable& shared, const std::vector<std::size_t>& rows) {
  return to_python(shared.ask([&](api::Table& table) { return table.advise(rows); }));
}

std::string certificate(SharedTable& shared, bool of_outcomes) {
  return shared.ask([&](api::Table& table) {
    const CertificateKind kind = of_outcomes ? CertificateKind::outcome : table.usual_kind();
    return text_of([&](std::ostream& out) { table.write_certificate(out, kind); });
  });
}

py::bytes draw(SharedTable& shared, const std::string& path, const std::string& kind,
               const std::string& game, const std::optional<std::string>& title) {
  using render::PictureKind;
  const auto chosen = choice<PictureKind>("kind", kind,
                                          {{"values", PictureKind::values},
                                           {"outcomes", PictureKind::outcomes},
                                           {"sequence", PictureKind::sequence}});
  const render::GraphView view;
  const render::Picture picture{chosen, render::picture_format(path), game, view, title};
  return shared.ask([&](api::Table& table) { return render::draw(table, picture); });
}

std::uint64_t choices_without_a_row(SharedTable& shared) {
  return shared.ask([](api::Table& table) { return table.choices_without_a_row(); });
}

Texts coordinate_names(SharedTable& shared) {
  return shared.ask([](api::Table& table) { return table.coordinates(); });
}

py::tuple variables(SharedTable& shared) {
  return to_python(shared.ask([](api::Table& table) { return variables_of(table); }));
}

}  // namespace

void define_tables(py::module_& module, Subjects& subjects) {
  py::class_<SharedTable> tables(module, "Table");
  tables.def("positions", positions);
  tables.def("outcome_letters", outcome_letters);
  tables.def("finite_values", finite_values);
  tables.def("complete", complete);
  tables.def("outcome", cell<&api::Table::outcome>);
  tables.def("value", cell<&api::Table::value>);
  tables.def("remoteness", cell<&api::Table::remoteness>);
  tables.def("move", cell<&api::Table::move>);
  tables.def("counter", further_cell<&Solution::counter>);
  tables.def("rank", further_cell<&Solution::rank>);
  tables.def("birthday", further_cell<&Solution::birthday>);
  tables.def("congruence_class", further_cell<&Solution::congruence_class>);
  tables.def("shape", shape_of);
  tables.def("advise", advise);
  tables.def("certificate", certificate);
  tables.def("draw", draw);
  tables.def("choices_without_a_row", choices_without_a_row);
  tables.def("coordinates", coordinate_names);
  tables.def("variables", variables);
  subjects.def("solve", solve, Native());
}

}  // namespace nimcert::python
