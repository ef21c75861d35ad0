// The toolkit's errors as Python's. The package words their hints.
#include <system_error>

#include "bindings.hpp"

namespace nimcert::python {
namespace {

py::module_ errors() { return py::module_::import("nimcert._errors"); }

void raise(const char* type, const Error& error) {
  const std::string hint = error.hint().worded([](const Hint::Term& term) {
    return errors().attr("worded")(term.name, term.value, term.is_question).cast<std::string>();
  });
  const py::object exception =
      errors().attr(type).attr("with_hint")(py::bytes(error.cause()), hint);
  PyErr_SetObject(exception.get_type().ptr(), exception.ptr());
}

}  // namespace

void define_errors(py::module_& module) {
  // Older pickles name the two classes here.
  for (const char* type : {"InputError", "LimitError"}) module.attr(type) = errors().attr(type);
  py::register_local_exception_translator(
      [](std::exception_ptr thrown) {  // NOLINT(performance-*): its signature
        try {
          if (thrown) std::rethrow_exception(thrown);
        } catch (const InputError& error) {
          raise("InputError", error);
        } catch (const LimitError& error) {
          raise("LimitError", error);
        } catch (const std::system_error& error) {
          PyErr_SetObject(PyExc_OSError, py::make_tuple(error.code().value(), error.what()).ptr());
        }
      });
}

}  // namespace nimcert::python
