// The general machine. It keeps its calls on the heap, so no input can overflow the stack.
//
// Each turn of a loop frees what the last turn made, unless a generator has taken some of it.
#pragma once

#include "general/compiler.hpp"
#include "general/stack.hpp"

namespace nimcert::rules {

class Evaluator {
 public:
  /// Takes the values at one choice. They are valid until it returns, and it may throw Trouble.
  using Receiver = std::function<void(std::span<const Datum> values)>;

  /// The syntax may still grow.
  explicit Evaluator(const Syntax& syntax) : syntax_(syntax), compiler_(syntax, program_) {}
  Evaluator(const Evaluator&) = delete;
  Evaluator& operator=(const Evaluator&) = delete;

  Address compile(const Clauses& clauses, const std::vector<Expr>& exprs, Place place) {
    return compiler_.compile(clauses, exprs, place);
  }
  Address compile(Expr expr) { return compile({}, {expr}, syntax_[expr].place); }

  /// Frees all values, and counts the steps from 0.
  void reset(std::uint64_t steps = max_steps);
  [[nodiscard]] std::span<Datum> coordinates() {
    return std::span(program_.registers).first(syntax_.coordinates.size());
  }
  [[nodiscard]] Arena& arena() { return arena_; }

  /// These throw Trouble, with its place and the variables.
  void run(Address entry, const Receiver& receiver);
  /// For a receiver: run() makes no further choice.
  void halt() { is_halted_ = true; }
  /// Of one expression, which must be of the sort if one is given. It is valid until reset().
  Datum value(Address entry, std::optional<Sort> sort = {});

 private:
  using Code = Step::Code;

  struct Call {
    Address from;
    std::uint64_t earlier_depth;
  };

  /// A step with its registers and its target looked up, which saves up to a tenth of the time.
  /// Where a field of the step is a count, the pointer means nothing.
  struct Wired : Step {
    Datum* at_r;
    Datum* at_a;
    Datum* at_b;
    const Wired* target;
  };

  void wire();
  void execute(Address entry, const Receiver& receiver);
  std::span<Datum> push_operands(const Step& step);
  void pop(std::span<const Datum> values) { stack_.lower_to(stack_.height() - values.size()); }
  void push_item(const Datum& item);
  void end_generator(const Step& step);
  void end_turn(const Step& step, const Datum* state);
  void unpack(const Step& step);
  void begin_partitions(const Datum& n, Datum* state);
  bool next_partition(Datum* state, Datum& partition);
  bool unreached(const Step& call);
  bool unreached_in_words(const Datum& graph, const Datum& among, const Datum& from, Datum& result);
  Address enter(const Step& step, Address from);
  Address leave(const Datum& value);
  void locate(Trouble& trouble, Address at) const;

  const Syntax& syntax_;
  Program program_;
  Compiler compiler_;
  std::vector<Wired> wired_;
  const Datum* wired_to_ = nullptr;  // where the registers lay when the steps were wired
  Arena arena_;
  Arena constant_items_;
  std::size_t taken_ = 0;  // the arena's top when a generator last took something that lies there
  Stack stack_;            // the items of unfinished generators, and saved registers
  std::vector<Call> calls_;
  std::uint64_t depth_ = 0;
  bool is_halted_ = false;
};

}  // namespace nimcert::rules
