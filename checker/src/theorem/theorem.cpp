// Writes out each statement of a rule file, as the paragraphs "Positions", "Moves" and "Marks" of
// RULES.md read it. The recursion is bounded by the limit on clauses.
#include "theorem.hpp"

#include <sstream>

#include "../games/rules/names.hpp"
#include "walker.hpp"

namespace nimcert::checker::theorem {
namespace {

constexpr Number most_copies = 64;  // of a move, for a constant range

class Writer {
 public:
  explicit Writer(const Statements& file)
      : file_(file),
        walker_(*file.vocabulary->store, file.slots, file.position),
        names_{file.vocabulary->coordinates},
        variables_(file.coordinates.size()) {}

  Statement write(Play play) {
    return reporting(walker_.place, [&] {
      const Allowance allowance(*file_.vocabulary->store, most_work,
                                "a theorem cannot state what takes so long to write out");
      write_positions();
      write_moves();
      statement_.marked_n = marked(Mark::N).tree;
      statement_.marked_p = marked(Mark::P).tree;
      if (file_.claim_value) write_value(*file_.claim_value, play);
      if (file_.claim_p) statement_.claimed_p = line(*file_.claim_p->claimed).tree;
      if (file_.claim_d) statement_.claimed_d = line(*file_.claim_d->claimed).tree;
      statement_.lines_defined = all_of(lines_defined_).tree;
      statement_.header = header_of(play) + '\n';
      statement_.text = print(statement_, names_, play);
      return statement_;
    });
  }

 private:
  // Nothing is evaluated at a tuple with a negative coordinate.
  void write_positions() {
    Formulas natural;
    for (std::size_t i = 0; i < file_.coordinates.size(); ++i) {
      if (file_.coordinates[i] != Sort::number) cannot_state("a position that has a list or a set");
      Formula coordinate = term(Kind::variable, {}, narrow<Integer>(i));
      natural.push_back(at_most(number(0), coordinate));
      coordinate.least = 0;
      walker_.variables[i] = of_number(coordinate);
    }
    std::vector<Partial> conjuncts;
    for (const Conjunct& conjunct : file_.where) {
      conjuncts.push_back(walker_.condition(*conjunct.condition));
      if (conjuncts.back().holds.is_false()) break;
    }
    const Partial where = lazily(false, conjuncts);
    statement_.is_position = both(all_of(natural), where.holds).tree;
    statement_.where_defined = implies(all_of(natural), where.defined).tree;
  }

  void write_moves() {
    Formulas lines;
    for (const MoveRule& move : file_.moves) {
      walker_.place = move.place;
      if (move.parts.size() != 1) cannot_state("a game with sums");
      lines.push_back(guarded(move, move.clauses.guards, 0));
    }
    statement_.moves_at = all_moves(lines).tree;
  }

  // The moves that `write` gives, and a fault where its own evaluation has one.
  Formula with_faults(const std::function<Formula()>& write) {
    Formula moves = term(Kind::nothing);
    const Formula defined = algebra_.apart([&] { moves = write(); });
    return both_moves(when(negation(defined), term(Kind::fault)), moves);
  }

  // These guards, then the loops from `depth` on, and then the option.
  Formula guarded(const MoveRule& move, std::span<const Node* const> guards, std::size_t depth) {
    algebra_.spend();
    return with_faults([&] {
      if (guards.empty())
        return depth < move.clauses.loops.size() ? looped(move, depth) : option(move.parts[0]);
      const Formula kept = as_condition(walker_.value(*guards[0]));
      return kept.is_false() ? term(Kind::nothing)
                             : when(kept, guarded(move, guards.subspan(1), depth));
    });
  }

  Formula looped(const MoveRule& move, std::size_t depth) {
    const Loop& loop = move.clauses.loops[depth];
    if (loop.collection == nullptr) {
      const Formula low = as_number(walker_.value(*loop.low));
      if (loop.is_open) return ranged(move, depth, {low});
      return ranged(move, depth, {low, as_number(walker_.value(*loop.high))});
    }
    const Symbol range = walker_.value(*loop.collection);
    if (!range.ends.empty()) return ranged(move, depth, range.ends);
    Formulas copies;
    for (const Member& member : algebra_.members(range))
      copies.push_back(when(member.present, chosen(move, depth, member.item)));
    return all_moves(copies);
  }

  // With one end, the range is open.
  Formula ranged(const MoveRule& move, std::size_t depth, Formulas ends) {
    const bool is_open = ends.size() == 1;
    if (!is_open && ends[0].is(Kind::number) && ends[1].is(Kind::number)) {
      const Integer first = ends[0].tree->value;
      const Integer last = ends[1].tree->value;
      if (last < first) return term(Kind::nothing);
      if (bits(last) - bits(first) < most_copies) {
        Formulas copies;
        for (Integer i = 0; i <= last - first; ++i)
          copies.push_back(chosen(move, depth, of_number(number(first + i))));
        return all_moves(copies);
      }
    }
    const auto index = narrow<Integer>(variables_);
    Formula k = term(Kind::variable, {}, index);
    k.least = ends[0].least;
    if (!is_open) k.greatest = ends[1].greatest;
    ++variables_;
    ends.push_back(chosen(move, depth, of_number(k)));
    --variables_;
    if (ends.back().is(Kind::nothing)) return ends.back();
    Formula moves = term(is_open ? Kind::open_range : Kind::range, ends, index);
    names_.loops[moves.tree] = move.clauses.loops[depth].pattern.name;
    return moves;
  }

  Formula chosen(const MoveRule& move, std::size_t depth, const Symbol& item) {
    const Loop& loop = move.clauses.loops[depth];
    return with_faults([&] {
      walker_.bind(loop.pattern, item);
      return guarded(move, loop.guards, depth + 1);
    });
  }

  Formula option(const TupleRule& rule) {
    Symbols tuple;
    for (const Node* item : rule.items) tuple.push_back(walker_.value(*item));
    if (tuple.size() != file_.coordinates.size()) {
      if (tuple[0].sort != Sort::list) throw CertainFault{};
      tuple = algebra_.items(tuple[0]);
      if (tuple.size() != file_.coordinates.size()) throw CertainFault{};
    }
    for (const Symbol& coordinate : tuple)
      if (coordinate.sort != Sort::number) throw CertainFault{};
    Formulas coordinates;
    for (const Symbol& coordinate : rule.sorted ? algebra_.sorted(tuple) : tuple)
      coordinates.push_back(coordinate.formula);
    return term(Kind::to, coordinates);
  }

  // The condition of a `terminal` or a `claim`.
  Formula line(const Node& node) {
    const Partial condition = walker_.condition(node);
    lines_defined_.push_back(condition.defined);
    return condition.holds;
  }

  Formula marked(Mark mark) {
    Formulas lines;
    for (const TerminalRule& terminal : file_.terminals)
      if (terminal.mark == mark) lines.push_back(line(*terminal.condition));
    return any_of(lines);
  }

  void write_value(const ClaimRule& claim, Play play) {
    walker_.place = claim.place;
    if (play != Play::normal) cannot_state("a value in any but normal play");
    Symbols pair{of_condition(truth(false)), of_number(number(0))};
    lines_defined_.push_back(
        algebra_.apart([&] { pair = algebra_.items(walker_.claimed_value(*claim.claimed)); }));
    statement_.claimed_infinite = pair[0].formula.tree;
    statement_.claimed_value = pair[1].formula.tree;
  }

  const Statements& file_;
  Walker walker_;
  Algebra& algebra_ = walker_.algebra;
  VariableNames names_;
  std::size_t variables_;  // the coordinates, and the loops around what is being written
  Formulas lines_defined_;
  Statement statement_;
};

}  // namespace

std::string kind_of(Play play) {
  if (play == Play::normal) return "claim-normal";
  return play == Play::misere ? "claim-misere" : "claim-mixed";
}

std::string header_of(Play play) { return "(* nimcert 1 " + kind_of(play) + " *)"; }

Statement state(const Statements& file, Play play) {
  if (!file.claim_value && !file.claim_p && !file.claim_d)
    throw Failure{Status::malformed,
                  file.position.text->name() + R"(: the file has no "claim" line to be proved)"};
  return Writer(file).write(play);
}

Statement statement_of(const std::string& rules, const std::vector<std::string>& settings,
                       Play play) try {
  std::istringstream in(rules);
  return state(read_statements(Text(Source{in, "rules"}), settings), play);
} catch (const Failure& failure) {
  throw Unstatable(failure.message);
}

}  // namespace nimcert::checker::theorem
