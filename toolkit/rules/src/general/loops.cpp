// The code for clauses, and for the generators that are made of them.
#include <utility>

#include "general/compiler.hpp"

namespace nimcert::rules {
namespace {

/// As in {w for v in s, w in G[v]}, which is a union.
bool ends_with_its_item(const Clauses& clauses, const Node& item) {
  const Clause& last = clauses.back();
  return last.kind == Clause::Kind::collection && last.pattern.parts.empty() &&
         item.op == Op::variable && item.value == last.pattern.slot;
}

}  // namespace

Register Compiler::emit_generator(const Node& node) {
  const Clauses& clauses = syntax_.generators[static_cast<std::size_t>(node.value)];
  const bool is_set = node.op == Op::set_generator;
  const Register result = new_registers();
  Jumps sifted;
  if (auto sieve = Sieve::of(syntax_, node, [this](Expr leaf) { return emit_anew(leaf); })) {
    const auto index = static_cast<Register>(program_.sieves.size());
    program_.sieves.push_back(std::move(*sieve));
    sifted.push_back(add({.code = Code::try_sieve, .r = result, .a = index}, node.place));
  }
  const Register state = new_registers(2);
  add({.code = Code::begin_generator, .r = state}, node.place);
  if (is_set && ends_with_its_item(clauses, syntax_[node.parts[0]])) {
    emit_clauses(std::span(clauses).first(clauses.size() - 1), [&] {
      const Clause& last = clauses.back();
      add({.code = Code::add_members, .r = state, .a = emit(last.first)}, last.place);
    });
  } else {
    emit_clauses(clauses, [&] {
      const Code code = is_set ? Code::add_member : Code::add_item;
      add({.code = code, .r = state, .a = emit(node.parts[0])}, node.place);
    });
  }
  add({.code = is_set ? Code::end_set : Code::end_list, .r = result, .a = state}, node.place);
  land(sifted);
  return result;
}

void Compiler::emit_quantifier(const Node& node, bool when, Jumps& jumps) {
  const bool decisive = node.op == Op::any_generator;
  Jumps decided;
  emit_clauses(syntax_.generators[static_cast<std::size_t>(node.value)],
               [&] { emit_test(node.parts[0], decisive, decisive == when ? jumps : decided); });
  if (decisive != when) jumps.push_back(add({Code::jump}, node.place));
  land(decided);
}

void Compiler::emit_clauses(std::span<const Clause> clauses, const Body& body) {
  if (clauses.empty()) return body();
  if (clauses[0].kind != Clause::Kind::test) return emit_loop(clauses, body);
  Jumps dropped;
  emit_test(clauses[0].first, false, dropped);
  emit_clauses(clauses.subspan(1), body);
  land(dropped);
}

void Compiler::emit_loop(std::span<const Clause> clauses, const Body& body) {
  const Clause& clause = clauses[0];
  const Node& range = syntax_[clause.first];
  Step begin{.code = Code::begin_items, .r = new_registers(2)};
  Step next{.code = Code::next_item, .r = begin.r, .a = new_registers()};
  if (clause.kind != Clause::Kind::collection) {
    begin.code = Code::begin_interval;
    begin.a = emit(clause.first);
    begin.b =
        clause.kind == Clause::Kind::interval ? emit(clause.last) : number_register(INT64_MAX);
    next.code = Code::next_in_interval;
  } else if (calls_the_library(range, "partitions")) {
    begin.code = Code::begin_partitions;
    begin.a = emit(range.parts[0]);
    next.code = Code::next_partition;
  } else {
    begin.a = emit(clause.first);
  }
  const Address entry = add(begin, clause.place);
  const std::uint32_t outer_binding = binding_;
  const bool ran_once = std::exchange(runs_once_, false);
  next.to = here();
  bind(clause.pattern, next.a);
  emit_clauses(clauses.subspan(1), body);
  binding_ = outer_binding;
  runs_once_ = ran_once;
  next.b = here() - entry;
  land({entry});
  add(next, clause.place);
}

void Compiler::bind(const Pattern& pattern, Register value) {
  if (pattern.parts.empty()) {
    variables_[pattern.slot] = value;
    program_.bindings.push_back({pattern.name, value, binding_});
    binding_ = static_cast<std::uint32_t>(program_.bindings.size() - 1);
    return;
  }
  const auto count = static_cast<Register>(pattern.parts.size());
  Register item = new_registers(count);
  add({.code = Code::unpack, .r = item, .a = value, .b = count}, pattern.place);
  for (const Pattern& part : pattern.parts) bind(part, item++);
}

}  // namespace nimcert::rules
