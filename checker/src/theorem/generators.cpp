// Writes out a generator, with a copy of its item for each choice that may be made. The recursion
// is bounded by the limits on clauses and on the depth of a pattern.
#include "walker.hpp"

namespace nimcert::checker::theorem {

void Walker::bind(const Pattern& pattern, const Symbol& item) {
  if (pattern.parts.empty()) {
    variables[pattern.slot] = item;
    return;
  }
  const Symbols parts = algebra.items(item);
  if (parts.size() != pattern.parts.size()) throw CertainFault{};
  for (std::size_t i = 0; i < parts.size(); ++i) bind(pattern.parts[i], parts[i]);
}

// One that gathers has the range of its last loop in the place of that loop and its item.
Symbol Walker::generated(const Node& node, Sort sort, bool gathers) {
  Members all;
  const auto test = [&](const Formula& defined) {
    algebra.require(defined);
    return true;
  };
  const auto add = [&](const Formula& reached) {
    const Symbol item = value(*node.operands[0]);
    if (!gathers) return all.push_back({item, reached});
    const bool needs_order = sort == Sort::list;
    for (const Member& x : needs_order ? algebra.members_in_order(item) : algebra.members(item))
      all.push_back({x.item, both(reached, x.present)});
  };
  const auto visit = [&](const Formula& reached) {
    if (all.size() > most_terms) cannot_state("a collection of over 1000000 items");
    return test(implies(reached, algebra.apart([&] { add(reached); })));
  };
  Visitor visitor{node.clauses->loops, sort == Sort::list, visit, test};
  choose(visitor, 0, truth(true));
  return algebra.collection(sort, all);
}

// A clause counts as a condition that may fault, and never decides.
Symbol Walker::quantified(const Node& node, bool decides) {
  std::vector<Partial> conditions;
  bool is_decided = false;
  const auto add = [&](const Partial& next) {
    const bool is_neutral = decides ? next.holds.is_false() : next.holds.is_true();
    if (!is_neutral || !next.defined.is_true()) conditions.push_back(next);
    is_decided = next.defined.is_false() || (next.holds.is(Kind::truth) && !is_neutral);
  };
  Visitor visitor{node.clauses->loops, false, {}, {}};
  const auto goes_on = [&] { return !is_decided || visitor.is_unordered; };
  visitor.test = [&](const Formula& defined) {
    add({truth(!decides), defined});
    return goes_on();
  };
  visitor.visit = [&](const Formula& reached) {
    const Partial item = condition(*node.operands[0]);
    add({decides ? both(reached, item.holds) : implies(reached, item.holds),
         implies(reached, item.defined)});
    return goes_on();
  };
  choose(visitor, 0, truth(true));
  note_place(node);
  return algebra.decide(decides, conditions, visitor.is_unordered);
}

// The loops from `depth` on. It gives false once the visitor has said so.
bool Walker::choose(Visitor& visitor, std::size_t depth, const Formula& reached) {
  if (depth == visitor.loops.size()) return visitor.visit(reached);
  const Loop& loop = visitor.loops[depth];
  Members members;
  Integer first = 1;
  Integer last = 0;
  const Formula defined = algebra.apart([&] {
    if (loop.collection != nullptr) {
      const Symbol range = value(*loop.collection);
      if (range.is_unordered() && !visitor.needs_order) visitor.is_unordered = true;
      members = visitor.needs_order ? algebra.members_in_order(range) : algebra.members(range);
      return;
    }
    const Formula low = as_number(value(*loop.low));
    const Formula high = as_number(value(*loop.high));
    if (!low.is(Kind::number) || !high.is(Kind::number))
      cannot_state("a generator over a range that depends on the position");
    first = low.tree->value;
    last = high.tree->value;
  });
  if (!visitor.test(implies(reached, defined))) return false;
  for (const Member& member : members)
    if (!choose_item(visitor, depth, both(reached, member.present), member.item)) return false;
  for (Integer k = first; k <= last; ++k) {
    if (!choose_item(visitor, depth, reached, of_number(number(k)))) return false;
    if (k == last) break;
  }
  return true;
}

bool Walker::choose_item(Visitor& visitor, std::size_t depth, Formula reached, const Symbol& item) {
  algebra.spend();
  const Loop& loop = visitor.loops[depth];
  const Formula fits = algebra.apart([&] { bind(loop.pattern, item); });
  if (!visitor.test(implies(reached, fits))) return false;
  if (fits.is_false()) return true;
  for (const Node* guard : loop.guards) {
    const Partial kept = condition(*guard);
    if (!visitor.test(implies(reached, kept.defined))) return false;
    reached = both(reached, kept.holds);
    if (reached.is_false()) return true;
  }
  return choose(visitor, depth + 1, reached);
}

}  // namespace nimcert::checker::theorem
