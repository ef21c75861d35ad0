// Prints the trees of a statement in Coq. The recursion is bounded by the limit on their levels.
#include <algorithm>

#include "theorem.hpp"

namespace nimcert::checker::theorem {
namespace {

/// How loosely a form binds. Coq's `&&` and `||` bind more tightly than its comparisons.
enum class Level : std::uint8_t { atom, application, product, sum, comparison, anything };

// A name such as `left`, `S` or `in` means something in Coq, and one such as `pick` is used here.
// That is so of no lower-case letter with at most one digit, and of nothing that ends in `_`.
std::string safe_name(std::string_view name) {
  const bool has_letter = name[0] >= 'a' && name[0] <= 'z';
  const bool has_digit = name.size() == 2 && name[1] >= '0' && name[1] <= '9';
  return std::string(name) + (has_letter && (name.size() == 1 || has_digit) ? "" : "_");
}

class Printer {
 public:
  explicit Printer(const VariableNames& names) : names_(names) {
    for (const std::string_view name : names.coordinates) variables_.push_back(safe_name(name));
  }

  std::string statement(const Statement& trees, Play play) {
    put("From Coq Require Import ZArith Bool List.\n"
        "From Nimcert Require Import Meaning Rules.\n"
        "Import ListNotations.\n"
        "Open Scope Z_scope.\n\n"
        "Definition the_rules : rules (" +
        type() + ") := {|\n");
    function("  is_position", trees.is_position, ";\n");
    function("  where_defined", trees.where_defined, ";\n");
    function("  moves_at", trees.moves_at, ";\n");
    function("  marked_N", trees.marked_n, ";\n");
    function("  marked_P", trees.marked_p, ";\n");
    function("  lines_defined", trees.lines_defined, " |}.\n");
    claim("claimed_infinite", "bool", trees.claimed_infinite);
    claim("claimed_value", "Z", trees.claimed_value);
    claim("claimed_P", "bool", trees.claimed_p);
    claim("claimed_D", "bool", trees.claimed_d);
    std::string in_play = play == Play::misere ? "Misere" : "Mixed";
    if (play == Play::normal) in_play = "Normal";
    put("Definition statement : Prop := well_defined the_rules");
    if (trees.claimed_value) put(" /\\\n  values_are the_rules claimed_infinite claimed_value");
    if (trees.claimed_p) put(" /\\\n  P_iff the_rules " + in_play + " claimed_P");
    if (trees.claimed_d) put(" /\\\n  D_iff the_rules " + in_play + " claimed_D");
    put(".\n");
    return text_;
  }

 private:
  void put(std::string_view words) {
    const std::size_t line_end = words.rfind('\n');
    if (line_end != words.npos) line_start_ = text_.size() + line_end + 1;
    text_ += words;
  }

  void new_line(std::size_t indent) {
    put('\n' + std::string(std::min<std::size_t>(indent, 40), ' '));
  }

  // A line ends at a good place if it can, such as after `&&`.
  void space(bool is_good_place = false) {
    if (text_.size() - line_start_ < (is_good_place ? 72U : 110U)) return put(" ");
    new_line(indent_ + 4);
  }

  std::string type() const {
    std::string words = "Z";
    for (std::size_t i = 1; i < names_.coordinates.size(); ++i) words += " * Z";
    return words;
  }

  void claim(const std::string& name, const std::string& result, const Tree& tree) {
    if (tree) function("Definition " + name + " : " + type() + " -> " + result, tree, ".\n");
  }

  void function(const std::string& head, const Tree& body, std::string_view end) {
    std::string all = variables_[0];
    for (std::size_t i = 1; i < variables_.size(); ++i) all += ", " + variables_[i];
    put(head + " := fun " + (variables_.size() == 1 ? all : "'(" + all + ')') + " =>");
    if (body->kind == Kind::both_moves)
      new_line(indent_);
    else
      space(true);
    write(body, Level::anything);
    put(end);
  }

  // Writes a form in brackets if it binds more loosely than is allowed.
  void form(Level own, Level allowed, auto write_it) {
    if (own > allowed) put("(");
    write_it();
    if (own > allowed) put(")");
  }

  void infix(const Term& term, std::string_view sign, Level own, Level allowed) {
    const bool is_logic = term.kind == Kind::both || term.kind == Kind::either;
    Level right = own == Level::comparison ? Level::sum : Level::application;
    if (own == Level::sum && !is_logic) right = Level::product;
    const bool goes_on =
        term.parts[0]->kind == term.kind || (!is_logic && own != Level::comparison);
    form(own, allowed, [&] {
      write(term.parts[0], goes_on ? own : right);
      put(sign);
      space(is_logic);
      write(term.parts[1], right);
    });
  }

  void applied(std::string_view name, std::span<const Tree> arguments, Level allowed, auto then) {
    form(Level::application, allowed, [&] {
      put(name);
      for (const Tree& argument : arguments) {
        space();
        write(argument, Level::atom);
      }
      then();
    });
  }

  void listed(std::string_view open, std::span<const Tree> items, std::string_view separator,
              std::string_view close) {
    put(open);
    for (std::size_t i = 0; i < items.size(); ++i) {
      if (i > 0) put(separator);
      if (i > 0) space(true);
      write(items[i], Level::comparison);
    }
    put(close);
  }

  void write_conditional(const Term& term) {
    put("if ");
    write(term.parts[0], Level::comparison);
    space(true);
    put("then ");
    write(term.parts[1], Level::comparison);
    space(true);
    put("else ");
    write(term.parts[2], Level::anything);
  }

  // A chain of them has a line for each link.
  void write_both(const Term& term) {
    put("Both ");
    indent_ += 2;
    write(term.parts[0], Level::atom);
    indent_ -= 2;
    new_line(indent_);
    write(term.parts[1], Level::atom);
  }

  void write_loop(const Tree& loop) {
    variables_.push_back(safe_name(names_.loops.at(loop)));
    put(" (fun " + variables_.back() + " =>");
    space(true);
    write(loop->parts.back(), Level::anything);
    put(")");
    variables_.pop_back();
  }

  void write(const Tree& tree, Level allowed) {
    const Term& term = *tree;
    const std::span<const Tree> parts = term.parts;
    const auto no_more = [] {};
    switch (term.kind) {
      case Kind::number:
        return form(term.value < 0 ? Level::anything : Level::atom, allowed,
                    [&] { put(std::to_string(term.value)); });
      case Kind::variable:
        return put(variables_.at(narrow<std::size_t>(term.value)));
      case Kind::add:
        return infix(term, " +", Level::sum, allowed);
      case Kind::subtract:
        return infix(term, " -", Level::sum, allowed);
      case Kind::multiply:
        return infix(term, " *", Level::product, allowed);
      case Kind::divide:
        return infix(term, " /", Level::product, allowed);
      case Kind::remainder:
        return infix(term, " mod", Level::product, allowed);
      case Kind::min:
        return applied("Z.min", parts, allowed, no_more);
      case Kind::max:
        return applied("Z.max", parts, allowed, no_more);
      case Kind::conditional:
        return form(Level::anything, allowed, [&] { write_conditional(term); });
      case Kind::pick:
        return applied("pick", parts.first(1), allowed,
                       [&] { listed(" [", parts.subspan(1), ";", "]"); });
      case Kind::truth:
        return put(term.value != 0 ? "true" : "false");
      case Kind::equal:
        return infix(term, " =?", Level::comparison, allowed);
      case Kind::less:
        return infix(term, " <?", Level::comparison, allowed);
      case Kind::less_equal:
        return infix(term, " <=?", Level::comparison, allowed);
      case Kind::both:
        return infix(term, " &&", Level::product, allowed);
      case Kind::either:
        return infix(term, " ||", Level::sum, allowed);
      case Kind::negation:
        return applied("negb", parts, allowed, no_more);
      case Kind::to:
        if (parts.size() == 1) return applied("To", parts, allowed, no_more);
        return applied("To", {}, allowed, [&] { listed(" (", parts, ",", ")"); });
      case Kind::nothing:
        return put("Nothing");
      case Kind::fault:
        return put("Fault");
      case Kind::both_moves:
        return form(Level::application, allowed, [&] { write_both(term); });
      case Kind::when:
        return applied("When", parts, allowed, no_more);
      case Kind::range:
        return applied("For", parts.first(2), allowed, [&] { write_loop(tree); });
      case Kind::open_range:
        return applied("From", parts.first(1), allowed, [&] { write_loop(tree); });
    }
  }

  const VariableNames& names_;
  std::vector<std::string> variables_;  // by their values
  std::string text_;
  std::size_t line_start_ = 0;
  std::size_t indent_ = 4;
};

}  // namespace

std::string print(const Statement& statement, const VariableNames& names, Play play) {
  return Printer(names).statement(statement, play);
}

}  // namespace nimcert::checker::theorem
