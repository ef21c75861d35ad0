// A Python function as a game. To be solved, it is called once for each position, nearest first,
// and the api gets a table of its options. A search calls it as it goes.
#include "bindings.hpp"

namespace nimcert::python {
namespace {

/// Numbers the user's positions, in a list and a dict that the package keeps.
struct Numbering {
  std::uint32_t number(py::handle given) {
    const py::object position =
        canonical.is_none() ? py::reinterpret_borrow<py::object>(given) : canonical(given);
    if (PyObject* known = PyDict_GetItemWithError(numbers.ptr(), position.ptr())) {
      return static_cast<std::uint32_t>(PyLong_AsSize_t(known));
    }
    if (PyErr_Occurred() != nullptr) throw py::error_already_set();
    const std::size_t fresh = positions.size();
    if (fresh == max_positions) throw LimitError("the game has more than 2,147,483,647 positions");
    numbers[position] = fresh;
    positions.append(position);
    return static_cast<std::uint32_t>(fresh);
  }

  py::object canonical;
  py::list positions;
  py::dict numbers;
};

py::object options_of(const py::object& position, const py::object& options) {
  py::object given = options(position);
  if (given.is_none()) {
    throw py::type_error(
        py::str("the options of {!r} are None; a terminal has an empty list").format(position));
  }
  const bool is_text = py::isinstance<py::str>(given) || py::isinstance<py::bytes>(given) ||
                       py::isinstance<py::bytearray>(given);
  if (is_text && py::len(given) > 0) {  // `word and [...]` gives the empty word for a terminal
    throw py::type_error(py::str("the options of {0!r} are the string {1!r}, and must be a list, "
                                 "such as [{1!r}]")
                             .format(position, given));
  }
  return given;
}

/// The package gives a marked terminal an empty tuple of its own type, which holds the mark.
detail::Mark mark_of(const py::object& options) {
  PyObject* given = options.ptr();
  const bool is_special = PyTuple_Check(given) && !PyTuple_CheckExact(given);
  if (!is_special || !py::hasattr(options, "_nimcert_mark")) return detail::Mark::none;
  return static_cast<detail::Mark>(options.attr("_nimcert_mark").cast<char>());
}

/// An option of the type `sum` has its parts in the attribute of that name.
void add_option(py::handle option, const py::type& sum, Numbering& numbering,
                detail::OptionTable& table) {
  if (!option.get_type().is(sum)) {
    table.add_option(numbering.number(option));
    return;
  }
  std::vector<std::uint32_t> parts;
  for (const py::handle part : option.attr("parts")) parts.push_back(numbering.number(part));
  table.add_sum(parts);
}

api::Subject explore(const py::object& options, const py::iterable& starts, std::size_t limit,
                     const py::object& canonical, const py::type& sum, const py::list& positions,
                     const py::dict& numbers) {
  const Budget allowed = budget();
  Numbering numbering{canonical, positions, numbers};
  for (const py::handle start : starts) {
    numbering.number(start);
    allowed.spend(16);
  }
  detail::OptionTable table(positions.size());
  while (!table.is_closed() && table.explored() < table.starts() + limit) {
    const py::object position = positions[table.explored()];
    const py::object given = options_of(position, options);
    for (const py::handle option : given) {
      add_option(option, sum, numbering, table);
      allowed.spend(16);
    }
    table.end_position(mark_of(given));
  }
  return natively([&] { return api::of_function(std::move(table), allowed); });
}

class Function final : public detail::Ruleset {
 public:
  Function(py::object options, py::type sum, Numbering numbering)
      : options_(std::move(options)), sum_(std::move(sum)), numbering_(std::move(numbering)) {}

  [[nodiscard]] std::size_t width() const override { return 1; }
  [[nodiscard]] bool has_sums() const override { return true; }
  [[nodiscard]] std::string name(detail::Packed position) const override {
    return std::to_string(position[0]);
  }

  detail::Mark options(detail::Packed position, detail::OptionSink& sink) override {
    const py::object from = numbering_.positions[static_cast<std::size_t>(position[0])];
    Tuple parts;
    const py::object given = options_of(from, options_);
    for (const py::handle option : given) {
      parts.clear();
      if (option.get_type().is(sum_)) {
        for (const py::handle part : option.attr("parts")) parts.push_back(numbering_.number(part));
      } else {
        parts.push_back(numbering_.number(option));
      }
      if (!sink.option(parts)) break;
    }
    return mark_of(given);
  }

 private:
  py::object options_;
  py::type sum_;
  Numbering numbering_;
};

}  // namespace

std::shared_ptr<detail::Ruleset> ruleset_of(py::object options, py::object canonical, py::type sum,
                                            py::list positions, py::dict numbers) {
  return std::make_shared<Function>(
      std::move(options), std::move(sum),
      Numbering{std::move(canonical), std::move(positions), std::move(numbers)});
}

void define_functions(Subjects& subjects) { subjects.def_static("explore", explore); }

}  // namespace nimcert::python
