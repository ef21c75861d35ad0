// What is evaluated while a file is read: the parameters, after their settings, and the board.
#pragma once

#include "general/evaluator.hpp"
#include "reading/nodes.hpp"

namespace nimcert::rules {

/// Its functions throw InputError and LimitError. The values lie in Syntax::constant_items.
class Constants {
 public:
  /// Each setting is like "S=2,5,7".
  Constants(Syntax& syntax, const std::vector<std::string>& settings);

  Datum parameter(const Token& name, Expr own);
  Datum cells(Expr board);
  void add_takes(const Clauses& clauses, const std::vector<Expr>& sets, Place place);
  /// Refuses a setting that no parameter has used.
  void finish() const;

 private:
  Datum value_of(Expr expr, KnownSort sort = {});
  Datum setting(const std::string& name, const std::string& text, KnownSort sort);
  void add_take(std::span<const Datum> sets);

  Syntax& syntax_;
  Evaluator evaluator_;
  std::map<std::string, std::string, std::less<>> settings_;
  std::size_t takes_ = 0;
  std::size_t cells_taken_ = 0;
};

/// What a flag may use: all that does not depend on the coordinates.
Syntax syntax_for_flags(const Rules& rules);
/// Adds the text of a flag to the syntax, and returns its index.
std::uint32_t add_flag(Syntax& syntax, std::string name, std::string text);

}  // namespace nimcert::rules
