// Games for the tests of the api.
#pragma once

#include <sstream>

#include "nimcert/api/subject.hpp"

namespace nimcert::api {

inline Subject built_in(const std::string& name, Scope scope = {}) {
  return within(open("builtin:" + name, {}, Budget()), std::move(scope));
}

inline Subject graph_of(const std::string& text) {
  std::istringstream in(text);
  return {read_game(in, "text"), Notation::names, "text"};
}

/// Kayles from the heaps up to `upto`, as a front end would give a function.
inline Subject kayles_function(std::uint32_t upto) {
  detail::OptionTable table(upto + 1);
  for (std::uint32_t heap = 0; heap <= upto; ++heap) {
    for (std::uint32_t take = 1; take <= 2 && take <= heap; ++take) {
      if (take == heap) table.add_sum({});
      if (take < heap) table.add_option(heap - take);
      for (std::uint32_t a = 1; a < heap - take; ++a)
        table.add_sum(std::vector{a, heap - take - a});
    }
    table.end_position();
  }
  return of_function(std::move(table), Budget());
}

}  // namespace nimcert::api
