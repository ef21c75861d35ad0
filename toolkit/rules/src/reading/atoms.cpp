// The atoms of an expression: numbers, names, what stands in brackets, and calls.
#include <algorithm>
#include <array>

#include "nimcert/support/text.hpp"
#include "nimcert/support/words.hpp"
#include "reading/advice.hpp"
#include "reading/expressions.hpp"

namespace nimcert::rules {
namespace {

struct BuiltIn {
  std::string_view name;
  const char* takes;
  std::optional<Op> of_one;
  std::optional<Op> of_several{};
  std::optional<Op> of_none{};
  Op generator = Op::list_generator;  // any other stands for the whole call
};

constexpr const char* one_collection = "one list or set";
constexpr const char* one_or_several = "one list or set, or two or more values";

const std::array<BuiltIn, 15> built_ins{
    {{"min", one_or_several, Op::least, Op::min},
     {"max", one_or_several, Op::greatest, Op::max},
     {"xor", one_or_several, Op::xor_of, Op::exclusive_or},
     {"gcd", "two numbers", {}, Op::gcd},
     {"abs", "one number", Op::abs},
     {"isqrt", "one number", Op::isqrt},
     {"popcount", "one number", Op::popcount},
     {"len", one_collection, Op::length},
     {"sum", one_collection, Op::sum},
     {"sorted", one_collection, Op::sorted},
     {"reversed", one_collection, Op::reversed},
     {"any", one_collection, Op::any, {}, {}, Op::any_generator},
     {"all", one_collection, Op::all, {}, {}, Op::all_generator},
     {"list", one_collection, Op::to_list, {}, Op::list},
     {"set", one_collection, Op::to_set, {}, Op::set}}};

const BuiltIn* find_built_in(std::string_view name) {
  const auto found = std::ranges::find(built_ins, name, &BuiltIn::name);
  return found == built_ins.end() ? nullptr : &*found;
}

bool is_keyword(std::string_view word) {
  constexpr std::array keywords{"and", "or", "not", "if", "else", "for", "in", "where", "iff"};
  return std::ranges::count(keywords, word) > 0;
}

}  // namespace

bool is_reserved(std::string_view word) {
  constexpr std::array names{"inf", "sorted", "min", "max", "gcd", "abs", "isqrt", "popcount"};
  return is_keyword(word) || std::ranges::count(names, word) > 0;
}

Parsed Expressions::atom() {
  const Token token = tokens_.peek();
  const Nesting nesting(*this);
  if (token.text == "(") return round_brackets();
  if (token.text == "[" || token.text == "{") return collection(token.text == "{");
  if (tokens_.accept("inf")) {
    nodes_.count(token.place, 1);
    return {nodes_.leaf(Op::infinity, token.place, Sort::number, 0), token.place, 1};
  }
  if (token.type == Token::Type::name && !is_keyword(token.text)) return name();
  if (token.type != Token::Type::number) tokens_.expected("a number, a name or a bracket");
  const auto value = number_in(tokens_.take().text);
  if (!value) tokens_.fail(token.place, "the number is greater than 2^63 - 1");
  return number(*value, token.place);
}

Parsed Expressions::number(std::int64_t value, Place place) {
  nodes_.count(place, 1);
  return {nodes_.leaf(Op::number, place, Sort::number, value), place, 1, Parsed::Look::literal};
}

Parsed Expressions::round_brackets() {
  const Token open = tokens_.peek();
  const bool ends_with_a_comma = tokens_.statement()[open.closer - 1].text == ",";
  const std::vector<Parsed> items = items_in_brackets();
  if (items.size() != 1 || ends_with_a_comma) return nodes_.make(Op::list, open.place, items);
  const bool is_literal = items[0].look == Parsed::Look::literal;
  return nodes_.deeper({items[0].expr, open.place, items[0].depth,
                        is_literal ? Parsed::Look::literal : Parsed::Look::other});
}

Parsed Expressions::collection(bool is_set) {
  const Place place = tokens_.take().place;
  const char* const close = is_set ? "}" : "]";
  const Op op = is_set ? Op::set : Op::list;
  if (tokens_.accept(close)) return nodes_.make(op, place, {});
  if (const auto made = generator(is_set ? Op::set_generator : Op::list_generator, place))
    return *made;
  const Parsed first = item();
  if (tokens_.accept("..")) {
    const Parsed last = item();
    tokens_.expect(close);
    return nodes_.make(is_set ? Op::set_range : Op::list_range, place, {first, last});
  }
  std::vector<Parsed> items = items_after(first);
  tokens_.expect(close);
  if (!is_set && tokens_.accept("[")) {
    if (!tokens_.find({":"})) {
      items.insert(items.begin(), item());
      tokens_.expect("]");
      return nodes_.make(Op::choice, place, items);
    }
    tokens_.seek(tokens_.index() - 1);
  }
  Parsed made = nodes_.make(op, place, items);
  const auto is_number = [&](const Parsed& parsed) {
    return nodes_.sort_of(parsed) == Sort::number;
  };
  if (is_set && std::ranges::all_of(items, is_number)) made.look = Parsed::Look::set_of_numbers;
  return made;
}

std::vector<Parsed> Expressions::items_after(const Parsed& first) {
  std::vector<Parsed> items{first};
  while (tokens_.accept(",")) {
    const std::string_view next = tokens_.peek().text;
    if (next == ")" || next == "]" || next == "}") break;
    items.push_back(item());
  }
  return items;
}

std::vector<Parsed> Expressions::items_in_brackets() {
  const Place place = tokens_.peek().place;
  tokens_.expect("(");
  if (tokens_.accept(")")) return {};
  if (const auto made = generator(Op::list_generator, place)) return {*made};
  std::vector<Parsed> items = items_after(item());
  tokens_.expect(")");
  return items;
}

Parsed Expressions::name() {
  const Token token = tokens_.take();
  const auto found = syntax_.names.find(token.text);
  if (found == syntax_.names.end() && find_built_in(token.text) == nullptr) refuse_name(token);
  const bool is_function =
      found == syntax_.names.end() || found->second.kind >= Meaning::Kind::function;
  const bool is_called = tokens_.peek().text == "(";
  if (is_function && !is_called) {
    tokens_.fail(token.place, text::shown(token.text) + " is a function, and needs brackets: " +
                                  std::string(token.text) + "(...)");
  }
  if (is_called && !is_function) {
    tokens_.fail(token.place, text::shown(token.text) +
                                  " is no function here; a product needs *, and an index is p[i]");
  }
  if (found == syntax_.names.end()) return built_in(token);
  const Meaning& meaning = found->second;
  if (is_function) return call(token, meaning.index);
  const Node& node = syntax_[meaning.index];
  if (!without_coordinates_.empty() && node.least_slot < syntax_.coordinates.size()) {
    tokens_.fail(token.place,
                 "a " + text::shown(without_coordinates_) +
                     " line must not depend on the coordinates" +
                     (without_coordinates_ == "def" ? "; pass this as an argument" : ""));
  }
  nodes_.count(token.place, node.size + (meaning.kind == Meaning::Kind::let ? 1 : 0));
  return {meaning.index, token.place, meaning.depth,
          meaning.is_set_of_numbers ? Parsed::Look::set_of_numbers : Parsed::Look::other};
}

Parsed Expressions::call(const Token& token, std::uint32_t function) {
  const std::vector<Parsed> given = items_in_brackets();
  std::vector<std::string> wanted;
  for (const Pattern& argument : syntax_.functions[function].arguments)
    wanted.push_back(argument.name);
  if (given.size() != wanted.size()) {
    tokens_.fail(token.place, std::string(token.text) + '(' + text::joined(wanted, ", ") +
                                  ") takes " + text::counted(wanted.size(), "argument") + ", not " +
                                  std::to_string(given.size()));
  }
  return nodes_.make(Op::call, token.place, given, function);
}

Parsed Expressions::built_in(const Token& token) {
  const BuiltIn& function = *find_built_in(token.text);
  tokens_.take();
  if (function.generator != Op::list_generator) {
    if (const auto made = generator(function.generator, token.place)) return *made;
  }
  tokens_.seek(tokens_.index() - 1);
  const std::vector<Parsed> given = items_in_brackets();
  const std::optional<Op> op = given.empty()       ? function.of_none
                               : given.size() == 1 ? function.of_one
                                                   : function.of_several;
  if (!op || (op == Op::gcd && given.size() != 2))
    tokens_.fail(token.place, std::string(token.text) + " takes " + function.takes);
  return nodes_.make(*op, token.place, given);
}

void Expressions::refuse_name(const Token& token) const {
  std::vector<std::string_view> known;
  known.reserve(syntax_.names.size() + built_ins.size());
  for (const auto& entry : syntax_.names) known.emplace_back(entry.first);
  for (const BuiltIn& function : built_ins) known.push_back(function.name);
  tokens_.fail(token.place, "the name " + text::shown(token.text) + " is not declared" +
                                advice_on_name(tokens_.statement(), token.text, known));
}

}  // namespace nimcert::rules
