// The paragraph "Parameters" of RULES.md: the value of each, and what --set puts in its place.
#pragma once

#include "../rules.hpp"
#include "names.hpp"

namespace nimcert::checker {

class ParameterValues {
 public:
  /// Each setting is like "S=2,5,7". They outlive this object.
  ParameterValues(const std::vector<std::string>& settings, Vocabulary& vocabulary,
                  RuleNotes& notes);

  /// The value of the parameter whose own expression has just been read.
  Datum value_of(std::string_view name, const Expression& own);
  /// Evaluates an expression that depends on no variable, on the steps of the parameters.
  Datum evaluate_now(const Expression& expression);
  void need_all_used() const;

 private:
  Datum read_setting(std::string_view name, std::string_view setting, Sorts own);
  Datum read_graph(std::string_view path);

  Vocabulary& vocabulary_;
  RuleNotes& notes_;
  std::map<std::string_view, std::string_view> unused_;
  Number steps_left_ = most_work;
};

}  // namespace nimcert::checker
