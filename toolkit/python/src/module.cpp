// nimcert._native: translates Python's arguments, calls the api, and translates its answers. The
// package around it knows the user's own positions.
#include "bindings.hpp"

PYBIND11_MODULE(_native, module) {  // NOLINT: the macro's own names and casts
  using namespace nimcert::python;
  module.attr("version") = NIMCERT_VERSION;
  Subjects subjects(module, "Subject");
  define_errors(module);
  define_subjects(subjects);
  define_functions(subjects);
  define_tables(module, subjects);
  define_quotients(module, subjects);
  define_heaps(module, subjects);
  define_monoids(module, subjects);
  define_searches(module);
  define_moves(module);
  define_whole_games(module, subjects);
  define_structures(module);
  define_sweeps(module);
  define_reports(module);
}
