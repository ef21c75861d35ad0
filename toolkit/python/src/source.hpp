// A game as the Python package holds it, and the way in which native work runs.
#pragma once

#include <pybind11/pybind11.h>

#include "nimcert/games/load.hpp"
#include "nimcert/games/space.hpp"

namespace nimcert::python {

namespace py = pybind11;

/// The options that a Python function gave. Positions are named by their numbers, and the first
/// `explored` of them have options.
struct Table {
  std::size_t positions = 0;
  std::size_t roots = 0;
  bool has_sums = false;
  std::vector<detail::Id> parts;
  std::vector<std::size_t> first_part{0};
  std::vector<std::uint32_t> ends;  ///< as in detail::Options; empty until a sum turns up
  std::vector<std::size_t> first_end{0};

  [[nodiscard]] std::size_t explored() const { return first_part.size() - 1; }
};

/// Calls `options` once for each position, nearest first, and numbers the positions in `positions`
/// and `numbers`. An option of type `sum` has its parts in the attribute of that name.
Table explore(const py::object& options, const py::iterable& starts, std::size_t limit,
              const py::object& canonical, const py::type& sum, py::list positions,
              py::dict numbers);

detail::Request request_of(std::shared_ptr<const Table> table);
/// Throws InputError for sums, and LimitError if the limit cut the table short.
Game game_of(const Table& table);

/// While one lives, other Python threads run, and Ctrl-C throws at the next poll.
class NativeWork {
 public:
  NativeWork();
  NativeWork(const NativeWork&) = delete;
  NativeWork& operator=(const NativeWork&) = delete;
  ~NativeWork();

 private:
  py::gil_scoped_release release_;
  void (*former_hook_)();
};

}  // namespace nimcert::python
