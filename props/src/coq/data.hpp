// Formulas and arguments as the data of checker/proof/checks/claims/Linear.v and Cases.v. What is
// shared or large gets a definition of its own, since Coq is slow to read one large term.
#pragma once

#include <string>

#include "cases/proof.hpp"
#include "logic/sharing.hpp"

namespace nimcert::props::coq {

/// "[a; b; c]".
std::string list_text(const std::vector<std::string>& items);
/// With brackets if it is negative.
std::string number_text(std::int64_t number);

/// Each function gives a term that may stand as an argument. It may use the definitions.
class DataWriter {
 public:
  explicit DataWriter(std::size_t width);

  std::string formula(const logic::Expr& formula);
  std::string term(const logic::Expr& term);
  std::string argument(const cases::Argument& argument);

  /// Those since the last call.
  std::string take_definitions();

 private:
  /// The newest last.
  struct Known {
    std::vector<cases::Id> facts{};
    std::vector<cases::Id> goals{};
  };

  std::string defined(const std::string& stem, const std::string& text);
  std::string short_or_defined(const std::string& stem, const std::string& text);
  std::string name_of(logic::Name name);
  std::string expression(const logic::Expr& expr, bool is_formula);
  std::string node(const logic::Expr& expr, bool is_formula);
  std::string witnesses(const cases::Witnesses& witnesses);
  std::string cases(const cases::Cases& whole, Known known, bool gains_goals);

  logic::Sharing sharing_;
  std::unordered_map<logic::Expr, std::string> shared_;
  std::map<logic::Name, std::size_t> variables_;
  std::string definitions_;
  std::unordered_map<std::string, std::string> names_;  // of the texts that are defined
};

}  // namespace nimcert::props::coq
