// Parses and types the expressions of a rule file, and keeps the names that are visible.
// The recursion is bounded by the limit on depth.
#pragma once

#include <map>

#include "tokens.hpp"

namespace nimcert::rules {

class Expressions {
 public:
  Expressions(Syntax& syntax, Tokens& tokens) : syntax_(syntax), tokens_(tokens) {}

  /// What a name stands for: an expression, or the members of a set.
  struct Meaning {
    Expr expr = 0;
    std::vector<Expr> members{};
    std::uint32_t depth = 1;
    bool is_let = false;
  };

  /// Of either type. Its depth is then last_depth().
  Expr any();
  Expr number(bool may_be_inf = false);
  Expr condition();
  /// Numbers with commas between, up to and with the closing bracket.
  std::vector<Expr> items(std::string_view close);
  [[nodiscard]] std::uint32_t last_depth() const { return last_depth_; }

  Expr leaf(Op op, Place place, std::int64_t value);
  /// Takes a name that may be declared.
  Token new_name();
  void declare(const Token& name, Meaning meaning);
  void forget(std::string_view name) { names_.erase(name); }
  [[nodiscard]] const Meaning* find(std::string_view name) const;
  /// The nodes read so far, with each use of a `let` counted in full.
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  struct Parsed {
    Expr expr;
    Place place;
    std::uint32_t depth;
  };
  class Nesting;

  Parsed item();
  Parsed binary(int level);
  Parsed unary(int level);
  Parsed atom();
  Parsed name(const Token& token);
  std::vector<Parsed> list(std::string_view close);
  Parsed node(Op op, Place place, const std::vector<Parsed>& parts);
  Parsed deeper(Parsed parsed);
  void count(Place place, std::uint64_t nodes);
  void require(const Parsed& parsed, bool condition, bool may_be_inf = false) const;

  Syntax& syntax_;
  Tokens& tokens_;
  std::map<std::string_view, Meaning> names_;
  std::uint64_t nodes_ = 0;
  std::uint32_t nesting_ = 0;
  std::uint32_t last_depth_ = 0;
};

}  // namespace nimcert::rules
