// What a region lacks for a condition to be evidently true, or false, in all of it. Evident means
// that `shows` of checker/proof/checks/claims/Cases.v sees it. A sample point says which way to
// look.
#pragma once

#include "cases/evaluation.hpp"
#include "cases/goals.hpp"
#include "cases/region.hpp"

namespace nimcert::props::cases {

struct Obstacle {
  enum class Is : std::uint8_t {
    inequality,  ///< it holds at the sample, and is not known
    index,       ///< the same, on the way to fixing the index of a table
    residue      ///< of the form, by the modulus
  } is;
  Form form;
  Integer modulus = 0;
};

struct Support {
  /// No further case would make it evident.
  static constexpr std::size_t hopeless = std::size_t{1} << 32;

  std::size_t missing = 0;  ///< about so many cases must be told apart
  std::optional<Obstacle> first{};
  std::vector<Id> used{};

  void add(const Support& other);
};

/// A point of a region.
struct Sample {
  Point unknowns;
  Evaluation of;  ///< the formulas there
};

class Supports {
 public:
  Supports(const Region& region, Sample& sample)
      : region_(region), unknowns_(sample.unknowns), sample_(sample.of) {}

  /// The goal is as wanted at the sample.
  const Support& of(const Goal& given);

  [[nodiscard]] std::size_t work() const { return terms_.size() + conditions_.size(); }

 private:
  struct Term {
    std::optional<Form> form{};  ///< if nothing is missing
    Support support{};
  };

  Support of_comparison(const Goal& goal);
  Support of_inequality(const Form& inequality, Obstacle::Is is = Obstacle::Is::inequality);
  const Term& term(const logic::Expr& expr);
  Term of_node(const logic::Node& node);
  Term of_operation(const logic::Node& node, const Form& a, const Form& b);
  Term of_division(const logic::Node& node, const Form& a, Integer m);
  Term of_table(const logic::Node& node);

  const Region& region_;
  const Point& unknowns_;
  Evaluation& sample_;
  std::unordered_map<const logic::Node*, Term> terms_;
  std::unordered_map<const logic::Node*, Support> conditions_;
};

}  // namespace nimcert::props::cases
