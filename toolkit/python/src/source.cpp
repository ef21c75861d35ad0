#include "source.hpp"

#include <algorithm>
#include <chrono>
#include <numeric>

#include "toolkit/games/src/interrupt.hpp"

namespace nimcert::python {
namespace {

using detail::Id;

void check_signals() {
  if (PyErr_CheckSignals() != 0) throw py::error_already_set();
}

void check_signals_at_times() {
  using Clock = std::chrono::steady_clock;
  thread_local Clock::time_point next;
  thread_local unsigned calls = 0;
  if (++calls % 8 != 0 || Clock::now() < next) return;
  next = Clock::now() + std::chrono::milliseconds(50);
  const py::gil_scoped_acquire gil;
  check_signals();
}

class TableSpace final : public detail::Space {
 public:
  explicit TableSpace(std::shared_ptr<const Table> table) : table_(std::move(table)) {}
  [[nodiscard]] std::size_t size() const override { return table_->positions; }
  [[nodiscard]] std::size_t bytes() const override { return 0; }
  [[nodiscard]] bool has_sums() const override { return table_->has_sums; }
  [[nodiscard]] std::string name(Id u) const override { return std::to_string(u); }
  bool expand(Id u, bool /*asked*/, detail::Options& options) override {
    const Table& table = *table_;
    detail::poll();
    if (u >= table.explored()) return false;
    options.parts.assign(table.parts.data() + table.first_part[u],
                         table.parts.data() + table.first_part[u + 1]);
    if (table.has_sums)
      options.ends.assign(table.ends.data() + table.first_end[u],
                          table.ends.data() + table.first_end[u + 1]);
    return true;
  }

 private:
  std::shared_ptr<const Table> table_;
};

/// Until now each option was one part.
void begin_sums(Table& table) {
  table.has_sums = true;
  table.first_end = table.first_part;
  table.ends.resize(table.parts.size());
  for (std::size_t u = 0; u <= table.explored(); ++u) {
    const std::size_t end = u < table.explored() ? table.first_part[u + 1] : table.parts.size();
    std::iota(table.ends.data() + table.first_part[u], table.ends.data() + end, 1);
  }
}

}  // namespace

Table explore(const py::object& options, const py::iterable& starts, std::size_t limit,
              const py::object& canonical, const py::type& sum, py::list positions,
              py::dict numbers) {
  const auto number = [&](py::handle given) {
    const py::object position =
        canonical.is_none() ? py::reinterpret_borrow<py::object>(given) : canonical(given);
    if (PyObject* known = PyDict_GetItemWithError(numbers.ptr(), position.ptr()))
      return static_cast<Id>(PyLong_AsSize_t(known));
    if (PyErr_Occurred() != nullptr) throw py::error_already_set();
    const std::size_t fresh = positions.size();
    if (fresh == max_positions) throw LimitError("the game has more than 2,147,483,647 positions");
    numbers[position] = fresh;
    positions.append(position);
    return static_cast<Id>(fresh);
  };
  Table table;
  for (const py::handle start : starts) number(start);
  table.roots = positions.size();
  while (table.explored() < positions.size() && table.explored() < table.roots + limit) {
    const py::object position = positions[table.explored()];
    const py::object given = options(position);
    if (given.is_none())
      throw py::type_error(
          py::str("the options of {!r} are None; a terminal has an empty list").format(position));
    for (const py::handle option : given) {
      if (table.parts.size() % 1024 == 0) check_signals();
      if (option.get_type().is(sum)) {
        if (!table.has_sums) begin_sums(table);
        for (const py::handle part : option.attr("parts")) table.parts.push_back(number(part));
      } else {
        table.parts.push_back(number(option));
      }
      if (table.has_sums)
        table.ends.push_back(
            static_cast<std::uint32_t>(table.parts.size() - table.first_part.back()));
    }
    table.first_part.push_back(table.parts.size());
    if (table.has_sums) table.first_end.push_back(table.ends.size());
  }
  table.positions = positions.size();
  return table;
}

detail::Request request_of(std::shared_ptr<const Table> table) {
  std::vector<Id> roots(table->roots);
  std::iota(roots.begin(), roots.end(), 0);
  const std::size_t positions = table->positions;
  return {std::make_shared<TableSpace>(std::move(table)), std::move(roots), {}, positions};
}

Game game_of(const Table& table) {
  if (table.has_sums)
    throw InputError("this needs a graph, and options of this game are sums; write it as rules");
  if (table.explored() < table.positions)
    throw LimitError("this needs the whole graph, and the limit cut it short");
  if (table.parts.size() > max_arcs) throw LimitError("the game has more than 4,294,967,295 arcs");
  std::vector<Position> heads(table.parts.size());
  std::ranges::transform(table.parts, heads.begin(), [](Id u) { return Position{u}; });
  std::vector<std::uint32_t> first(table.first_part.size());
  std::ranges::transform(table.first_part, first.begin(),
                         [](std::size_t at) { return static_cast<std::uint32_t>(at); });
  Game game{Graph(std::move(first), std::move(heads)), {}};
  for (std::size_t u = 0; u < table.positions; ++u) game.names.push_back(std::to_string(u));
  return game;
}

NativeWork::NativeWork()
    : former_hook_(std::exchange(detail::interrupt_hook, check_signals_at_times)) {}
NativeWork::~NativeWork() { detail::interrupt_hook = former_hook_; }

}  // namespace nimcert::python
