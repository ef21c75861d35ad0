#include "coq/statement.hpp"

#include <unordered_map>

namespace nimcert::props::coq {
namespace {

using checker::theorem::Tree;

logic::Kind kind_for(checker::theorem::Kind kind) {
  using From = checker::theorem::Kind;
  using To = logic::Kind;
  static const std::map<From, To> kinds{{From::number, To::number},
                                        {From::variable, To::variable},
                                        {From::add, To::add},
                                        {From::subtract, To::subtract},
                                        {From::multiply, To::multiply},
                                        {From::divide, To::divide},
                                        {From::remainder, To::remainder},
                                        {From::min, To::min},
                                        {From::max, To::max},
                                        {From::conditional, To::conditional},
                                        {From::pick, To::pick},
                                        {From::truth, To::truth},
                                        {From::equal, To::equal},
                                        {From::less, To::less},
                                        {From::less_equal, To::less_equal},
                                        {From::both, To::both},
                                        {From::either, To::either},
                                        {From::negation, To::negation},
                                        {From::to, To::to},
                                        {From::nothing, To::nothing},
                                        {From::fault, To::fault},
                                        {From::both_moves, To::both_moves},
                                        {From::when, To::when},
                                        {From::range, To::range},
                                        {From::open_range, To::open_range}};
  return kinds.at(kind);
}

class Copier {
 public:
  logic::Expr operator()(const Tree& tree) {
    if (!tree) return nullptr;
    if (const auto found = copies_.find(tree); found != copies_.end()) return found->second;
    logic::Exprs parts;
    for (const Tree& part : tree->parts) parts.push_back((*this)(part));
    return copies_[tree] = logic::make(kind_for(tree->kind), parts, tree->value);
  }

 private:
  std::unordered_map<Tree, logic::Expr> copies_;
};

}  // namespace

logic::Description description_of(const checker::theorem::Statement& statement, std::size_t width) {
  Copier copy;
  return {.width = width,
          .is_position = copy(statement.is_position),
          .where_defined = copy(statement.where_defined),
          .moves = copy(statement.moves_at),
          .marked_n = copy(statement.marked_n),
          .marked_p = copy(statement.marked_p),
          .lines_defined = copy(statement.lines_defined),
          .infinite = copy(statement.claimed_infinite),
          .value = copy(statement.claimed_value),
          .p = copy(statement.claimed_p),
          .d = copy(statement.claimed_d)};
}

}  // namespace nimcert::props::coq
