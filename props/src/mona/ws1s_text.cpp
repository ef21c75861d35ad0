// Each node becomes a predicate of its free variables. That of a term has one more argument, the
// integer (r, R), and holds for exactly one value of it. So an operand can be named by an
// existential quantifier, under a negation too, and MONA removes it as soon as it has been used.
// The text is as long as the tree with its parts shared.
#include "mona/ws1s_text.hpp"

#include <functional>
#include <span>
#include <unordered_map>
#include <utility>

#include "logic/folding.hpp"
#include "mona/naturals.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::props::mona {
namespace {

using logic::as_number;
using logic::Expr;
using logic::Exprs;
using logic::Inexpressible;
using logic::Kind;
using Texts = std::vector<std::string>;

/// An integer variable is "x3, X3": its sign, and its digits.
std::string integer(char letter, std::size_t index) {
  const std::string suffix = std::to_string(index);
  return letter + suffix + ", " + static_cast<char>(letter - 'a' + 'A') + suffix;
}

std::string sign_of(const std::string& name) { return name.substr(0, name.find(',')); }
std::string digits_of(const std::string& name) { return name.substr(name.find(',') + 2); }

std::string applied(const std::string& predicate, const Texts& arguments) {
  return predicate + '(' + text::joined(arguments, ", ") + ')';
}

std::string for_some_integer(const std::string& name, const std::string& body) {
  const std::string digits = digits_of(name);
  const std::string sign = sign_of(name) == "false" ? "" : "ex0 " + sign_of(name) + ": ";
  return '(' + sign + "ex2 " + digits + ": valid(" + digits + ") & " + body + ')';
}

class Ws1sWriter {
 public:
  explicit Ws1sWriter(Numeration numeration) : numeration_(numeration) {}

  std::string write(const Expr& condition, const Exprs& unknowns) {
    std::string declarations;
    std::string validity;
    std::map<logic::Name, std::string> names;
    for (const Expr& unknown : unknowns) {
      const std::string name = integer('u', names.size());
      names[unknown->value] = name;
      declarations += "var0 " + sign_of(name) + "; var2 " + digits_of(name) + ";\n";
      validity += "valid(" + digits_of(name) + ") & ";
    }
    Texts arguments;
    for (const logic::Name name : condition->free) arguments.push_back(names.at(name));
    const std::string formula = applied(predicate_for(condition, {}), arguments);
    return "ws1s;\n" + arithmetic(numeration_) + definitions_ + declarations + validity + formula +
           ";\n";
  }

 private:
  inline static const std::string result = "r, R";
  inline static const std::string operand = "a, A";

  /// Predicates with the same text are one.
  std::string define(const Texts& parameters, const std::string& body) {
    Texts declared;
    for (const std::string& name : parameters)
      declared.push_back("var0 " + sign_of(name) + ", var2 " + digits_of(name));
    const std::string text = applied("", declared) + " = " + body + ";\n";
    const auto [entry, is_new] = by_text_.try_emplace(text, 'p' + std::to_string(by_text_.size()));
    if (is_new) definitions_ += "pred " + entry->second + text;
    return entry->second;
  }

  std::string name_of(logic::Name name) {
    return names_.try_emplace(name, integer('x', names_.size())).first->second;
  }

  Texts free_in(const Expr& expr) {
    Texts names;
    for (const logic::Name name : expr->free) names.push_back(name_of(name));
    return names;
  }

  /// It is right wherever these terms are natural.
  std::string predicate_for(const Expr& expr, const Naturals& known) {
    const std::pair key(expr, known.within(expr));
    if (const auto found = by_node_.find(key); found != by_node_.end()) return found->second;
    Naturals outer = std::exchange(naturals_, key.second);
    Texts parameters = free_in(expr);
    if (!expr->is_condition()) parameters.push_back(result);
    const std::string body = expr->is_condition() ? condition(expr) : term(expr);
    naturals_ = std::move(outer);
    return by_node_[key] = define(parameters, body);
  }

  /// That a condition holds, or that a term has the value.
  std::string use(const Expr& expr, const std::string& value = result) {
    Texts arguments = free_in(expr);
    if (!expr->is_condition()) arguments.push_back(value);
    return applied(predicate_for(expr, naturals_), arguments);
  }

  [[nodiscard]] std::string numeral(std::int64_t value) const {
    return constant(value, numeration_);
  }

  /// The formula that `body` makes of the values of the terms.
  std::string with(const Exprs& terms, const std::function<std::string(const Texts&)>& body) {
    Texts values;
    for (const Expr& term : terms) {
      if (term->kind == Kind::number) {
        values.push_back(numeral(term->value));
      } else {
        const std::string name =
            term->kind == Kind::variable ? name_of(term->value) : integer('t', values.size());
        values.push_back(naturals_.has(term) ? "false, " + digits_of(name) : name);
      }
    }
    std::string formula = body(values);
    for (std::size_t i = 0; i < terms.size(); ++i) {
      if (terms[i]->parts.empty()) continue;
      formula = for_some_integer(values[i], use(terms[i], values[i]) + " & " += formula);
    }
    return formula;
  }

  std::string relation(const std::string& predicate, const Exprs& terms) {
    return with(terms, [&](const Texts& values) { return applied(predicate, values); });
  }

  std::string function(const std::string& predicate, const Exprs& terms) {
    return with(terms, [&](Texts values) {
      values.push_back(result);
      return applied(predicate, values);
    });
  }

  std::string call(const Expr& expr) {
    const Expr& body = expr->parts[0];
    Exprs arguments;
    for (const logic::Name i : body->free)
      arguments.push_back(expr->parts.at(static_cast<std::size_t>(i) + 1));
    const std::string predicate = predicate_for(body, naturals_.in_body_of(expr));
    // MONA builds an automaton anew for each order of its variables, and copies have one order.
    for (Expr& argument : arguments) {
      if (body->has_quantifier && argument->kind == Kind::variable)
        argument = logic::make(Kind::max, {argument, argument});
    }
    return body->is_condition() ? relation(predicate, arguments) : function(predicate, arguments);
  }

  std::string condition(const Expr& expr) {
    const Exprs& parts = expr->parts;
    Texts each;
    switch (expr->kind) {
      case Kind::truth:
        return is_true(expr) ? "true" : "false";
      case Kind::equal:
        return relation("equal", parts);
      case Kind::less:
        return relation("less", parts);
      case Kind::less_equal:
        return relation("~less", {parts[1], parts[0]});
      case Kind::negation:
        return '~' + use(parts[0]);
      case Kind::both:
      case Kind::either:
        for (const Expr& part : parts) {
          each.push_back(use(part));
          naturals_.assume(part, expr->kind == Kind::both);  // or else the rest does not matter
        }
        return text::joined(each, expr->kind == Kind::both ? " & " : " | ");
      case Kind::exists:
        return for_some_integer(name_of(expr->value), use(parts[0]));
      case Kind::call:
        return call(expr);
      default:
        throw std::logic_error("a formula for MONA is not folded");
    }
  }

  std::string term(const Expr& expr) {
    const Exprs& parts = expr->parts;
    switch (expr->kind) {
      case Kind::number:
      case Kind::variable:
        return function("equal", {expr});
      case Kind::add:
        return function("plus", parts);
      case Kind::subtract:
        return with(parts, [](const Texts& x) { return applied("plus", {result, x[1], x[0]}); });
      case Kind::multiply:
        return product(parts[0], parts[1]);
      case Kind::divide:
        return function(quotient(divisor(parts[1])), {parts[0]});
      case Kind::remainder:
        return remainder(parts[0], divisor(parts[1]));
      case Kind::min:
        if (parts[0]->kind == Kind::popcount && as_number(parts[1]) >= 0)
          return count(parts[0], ones_up_to, parts[1]->value);
        return function("least", parts);
      case Kind::max:
        return function("most", parts);
      case Kind::conditional:
        return use(parts[0]) + " & " + use(parts[1]) + " | ~" + use(parts[0]) + " & " +
               use(parts[2]);
      case Kind::pick:
        return table(parts[0], std::span(parts).subspan(1));
      case Kind::times_phi:
        return function("times_phi", parts);
      case Kind::call:
        return call(expr);
      default:
        return of_binary_digits(expr);
    }
  }

  void require_binary() const {
    if (numeration_ != Numeration::binary)
      throw Inexpressible("binary digits and times_phi at once");
  }

  std::string of_binary_digits(const Expr& expr) {
    require_binary();
    const Exprs& parts = expr->parts;
    switch (expr->kind) {
      case Kind::bit_and:
        return function("bit_and", parts);
      case Kind::bit_or:
        return function("bit_or", parts);
      case Kind::bit_xor:
        return function("bit_xor", parts);
      case Kind::two_to:
        return power(parts[0]);
      default:
        throw Inexpressible("this use of a number of digits, or of an exponent");
    }
  }

  std::string power(const Expr& exponent) {
    constexpr std::int64_t highest = 1'000;
    if (exponent->kind == Kind::bit_length) return function("power_above", exponent->parts);
    const auto place = as_number(exponent);
    if (!place || *place > highest) throw Inexpressible("this power of 2");
    return "~r & R = {" + std::to_string(std::max<std::int64_t>(*place, 0)) + '}';
  }

  std::string count(const Expr& popcount, std::string (*ones)(std::int64_t), std::int64_t limit) {
    constexpr std::int64_t highest = 128;
    require_binary();
    if (limit > highest) throw Inexpressible("a count of so many digits");
    return function(define({operand, result}, ones(limit)), popcount->parts);
  }

  /// The last item also stands for an index outside the table.
  std::string table(const Expr& index, std::span<const Expr> items) {
    return with({index}, [&](const Texts& values) {
      Texts cases;
      std::string otherwise = use(items.back());
      for (const Expr& item : items.first(items.size() - 1)) {
        const std::string is_here = applied("equal", {values[0], numeral(std::ssize(cases))});
        cases.push_back(is_here + " & " + use(item));
        otherwise += " & ~" + is_here;
      }
      cases.push_back(otherwise);
      return '(' + text::joined(cases, " | ") + ')';
    });
  }

  /// The automaton has about as many states as the factor is large, so that is the smaller number.
  std::string product(const Expr& a, const Expr& b) {
    const auto size = [](const Expr& x) { return x->value < 0 ? -(x->value + 1) : x->value; };
    const bool is_first = as_number(a) && (!as_number(b) || size(a) <= size(b));
    const auto factor = as_number(is_first ? a : b);
    if (!factor) throw Inexpressible("a product of variables beside digits");
    return function(multiple(*factor), {is_first ? b : a});
  }

  /// The predicate for r = factor a, by doubling.
  std::string multiple(std::int64_t factor) {
    const std::string part = integer('t', 0);
    const auto from = [&](std::int64_t smaller, const Texts& sum) {
      const std::string first = applied(multiple(smaller), {operand, part});
      return define({operand, result},
                    for_some_integer(part, first + " & " + applied("plus", sum)));
    };
    if (factor == 0) return define({operand, result}, applied("equal", {numeral(0), result}));
    if (factor == 1) return "equal";
    if (factor % 2 == 0) return from(factor / 2, {part, part, result});
    return factor > 0 ? from(factor - 1, {part, operand, result})
                      : from(factor + 1, {result, operand, part});
  }

  static std::int64_t divisor(const Expr& term) {
    const std::int64_t value = as_number(term).value_or(0);
    if (value == 0) throw Inexpressible("this division or shift by a variable beside digits");
    return value;
  }

  /// That `rest` is the remainder and `whole` the quotient of a, if the other is quantified.
  std::string division(std::int64_t by, const std::string& whole, const std::string& rest,
                       const std::string& quantified) {
    const std::string part = integer('t', 0);
    const std::string is_small =
        by > 0
            ? applied("~less", {rest, numeral(0)}) + " & " + applied("less", {rest, numeral(by)})
            : applied("~less", {numeral(0), rest}) + " & " + applied("less", {numeral(by), rest});
    std::string is_multiple = applied(multiple(by), {whole, part});
    std::string adds_up = is_small + " & " + applied("plus", {part, rest, operand});
    std::string& hidden = quantified == whole ? is_multiple : adds_up;
    hidden = for_some_integer(quantified, hidden);
    return define({operand, result}, for_some_integer(part, is_multiple + " & " + adds_up));
  }

  std::string quotient(std::int64_t by) {
    return division(by, result, integer('t', 1), integer('t', 1));
  }

  std::string remainder(const Expr& dividend, std::int64_t by) {
    if (dividend->kind == Kind::popcount && by > 0) return count(dividend, ones_modulo, by);
    if (numeration_ == Numeration::binary && by > 0 && (by & (by - 1)) == 0)
      return function("bit_and", {dividend, logic::number(by - 1)});
    return function(division(by, integer('t', 1), result, integer('t', 1)), {dividend});
  }

  Numeration numeration_;
  std::string definitions_;
  std::map<logic::Name, std::string> names_;
  std::unordered_map<std::string, std::string> by_text_;
  std::map<std::pair<Expr, Naturals>, std::string> by_node_;
  Naturals naturals_;  // at the node that is being written
};

}  // namespace

std::string program_for(const Expr& condition, const Exprs& unknowns, Numeration numeration) {
  return Ws1sWriter(numeration).write(condition, unknowns);
}

}  // namespace nimcert::props::mona
