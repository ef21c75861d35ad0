// A rule file as formulas in the coordinates, which are the variables 0 to width - 1.
#pragma once

#include "logic/expr.hpp"

namespace nimcert::props::logic {

struct Description {
  std::size_t width = 0;

  /// As the record `rules` of checker/proof/semantics/Rules.v has them.
  Expr is_position{};
  Expr where_defined{};
  Expr moves{};
  Expr marked_n{};
  Expr marked_p{};
  Expr lines_defined{};

  /// Null where the file does not make that claim. The first two go together.
  Expr infinite{};
  Expr value{};
  Expr p{};
  Expr d{};

  /// Hints, which cannot make a false claim pass.
  Exprs counter{};
  Expr counter_defined{};
  bool has_default_counter = false;  ///< the coordinates, which are natural at any position
  Expr replies{};                    ///< moves; null if there is no `reply` line
};

}  // namespace nimcert::props::logic
