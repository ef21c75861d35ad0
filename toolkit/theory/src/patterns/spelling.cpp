// Writes a formula in the rule language. It has the brackets that the grammar needs, and those that
// a reader wants: around bit operations, and around `and` inside `or`.
#include <algorithm>
#include <map>

#include "nimcert/support/words.hpp"
#include "nimcert/theory/formula.hpp"

namespace nimcert::patterns {
namespace {

/// From the loosest to the tightest.
enum class Binding : std::uint8_t { conditional, logic, relation, bits, sum, product, atom };

struct Notation {
  const char* sign;
  Binding binding;  // `atom` for a function
};

Notation notation_of(Op op) {
  using enum Binding;
  static const std::map<Op, Notation> all{{Op::add, {" + ", sum}},
                                          {Op::subtract, {" - ", sum}},
                                          {Op::multiply, {" * ", product}},
                                          {Op::divide, {" / ", product}},
                                          {Op::remainder, {" % ", product}},
                                          {Op::shift_right, {" >> ", bits}},
                                          {Op::bit_and, {" & ", bits}},
                                          {Op::bit_or, {" | ", bits}},
                                          {Op::exclusive_or, {"xor", atom}},
                                          {Op::min, {"min", atom}},
                                          {Op::max, {"max", atom}},
                                          {Op::abs, {"abs", atom}},
                                          {Op::popcount, {"popcount", atom}},
                                          {Op::isqrt, {"isqrt", atom}},
                                          {Op::times_phi, {"times_phi", atom}},
                                          {Op::truth, {"", relation}},
                                          {Op::equal, {" == ", relation}},
                                          {Op::unequal, {" != ", relation}},
                                          {Op::less, {" < ", relation}},
                                          {Op::less_equal, {" <= ", relation}},
                                          {Op::greater, {" > ", relation}},
                                          {Op::greater_equal, {" >= ", relation}},
                                          {Op::member, {" in ", relation}},
                                          {Op::non_member, {" not in ", relation}},
                                          {Op::both, {" and ", logic}},
                                          {Op::either, {" or ", logic}},
                                          {Op::conditional, {"", conditional}}};
  const auto found = all.find(op);
  return found != all.end() ? found->second : Notation{"", atom};
}

bool holds_infinity(const Formula& formula) {
  return formula.number == infinite || std::ranges::any_of(formula.parts, holds_infinity);
}

class Speller {
 public:
  explicit Speller(const std::vector<std::string>& names) : names_(names) {}

  [[nodiscard]] std::string whole(const Formula& formula) const {
    const std::vector<Formula>& parts = formula.parts;
    const auto [sign, binding] = notation_of(formula.op);
    switch (formula.op) {
      case Op::number:
        return formula.number == infinite ? "inf" : std::to_string(formula.number);
      case Op::truth:
        return formula.number != 0 ? "0 == 0" : "0 == 1";
      case Op::variable:
        return names_[static_cast<std::size_t>(formula.number)];
      case Op::set:
        return '{' + items(parts) + '}';
      case Op::bit_length:
        return "len(digits(" + items(parts) + ", 2))";
      case Op::ranked:
        return "sorted([" + items(parts) + "])[" + std::to_string(formula.number) + ']';
      case Op::table:
        return table(formula);
      case Op::conditional:
        return operand(parts[1], Binding::relation) + " if " + operand(parts[0], Binding::logic) +
               " else " + whole(parts[2]);
      default:
        return binding == Binding::atom ? sign + ('(' + items(parts) + ')') : infix(formula);
    }
  }

 private:
  [[nodiscard]] std::string operand(const Formula& formula, Binding least) const {
    const Binding own = notation_of(formula.op).binding;
    return own < least || own == Binding::bits ? '(' + whole(formula) + ')' : whole(formula);
  }

  [[nodiscard]] std::string items(const std::vector<Formula>& parts) const {
    std::vector<std::string> texts;
    texts.reserve(parts.size());
    for (const Formula& part : parts) texts.push_back(whole(part));
    return text::joined(texts, ", ");
  }

  [[nodiscard]] std::string infix(const Formula& formula) const {
    const auto [sign, binding] = notation_of(formula.op);
    const Binding right = binding == Binding::bits
                              ? Binding::atom
                              : static_cast<Binding>(static_cast<int>(binding) + 1);
    const Binding left = binding >= Binding::sum ? binding : right;
    std::vector<std::string> texts;
    texts.reserve(formula.parts.size());
    for (const Formula& part : formula.parts)
      texts.push_back(operand(part, texts.empty() ? left : right));
    return text::joined(texts, sign);
  }

  /// Each inner list is followed by the indices from `depth` on, if `indexed`.
  [[nodiscard]] std::string rows(const Formula& list, const Formula& table, std::size_t depth,
                                 bool indexed) const {
    if (list.op != Op::list) return whole(list);
    std::vector<std::string> texts;
    texts.reserve(list.parts.size());
    for (const Formula& part : list.parts) texts.push_back(rows(part, table, depth + 1, indexed));
    const std::string index = indexed ? '[' + whole(table.parts[depth]) + ']' : "";
    return '[' + text::joined(texts, ", ") + ']' + index;
  }

  /// The language allows `inf` only in a list that its index follows directly.
  [[nodiscard]] std::string table(const Formula& formula) const {
    const bool indexed = holds_infinity(formula.parts[0]);
    std::string text = rows(formula.parts[0], formula, 1, indexed);
    for (std::size_t i = 1; !indexed && i < formula.parts.size(); ++i)
      text += '[' + whole(formula.parts[i]) + ']';
    return text;
  }

  const std::vector<std::string>& names_;
};

}  // namespace

std::string spell(const Formula& formula, const std::vector<std::string>& names) {
  return Speller(names).whole(formula);
}

}  // namespace nimcert::patterns
