// The state of a loop is two registers. The first is what it goes through. The second has the
// arena's top at the start as its head, and how far the loop has come as its bits.
//
// The state of a generator is two registers. The first has the height of the stack at the start as
// its head, and the earlier `taken_` as its bits. The second is the mask of the members below 64.
#include "general/evaluator.hpp"

#include <algorithm>

#include "values/lists.hpp"
#include "values/numbers.hpp"
#include "values/operations.hpp"
#include "values/sets.hpp"

namespace nimcert::rules {
namespace {

bool are_numbers(const Datum& a, const Datum& b) { return a.is_number() && b.is_number(); }
bool are_masks(const Datum& a, const Datum& b) { return a.is_mask() && b.is_mask(); }

inline const Datum& of_sort(Sort sort, const Datum& value) {
  const bool fits =
      sort == Sort::set ? value.is_set() : value.form() == static_cast<Datum::Form>(sort);
  if (!fits) wrong_sort(sort, value);
  return value;
}

[[noreturn]] void refuse_range(const Datum& value) {
  fault("'for' goes through a..b, a list or a set, but this is " + described(value));
}

inline const Datum& range_of_a_loop(const Datum& value) {
  if (!value.is_collection()) refuse_range(value);
  return value;
}

}  // namespace

/// Only the new steps, unless the registers have moved or the wired steps have to.
void Evaluator::wire() {
  if (wired_to_ != program_.registers.data() || wired_.capacity() < program_.steps.size()) {
    wired_.clear();
    wired_.reserve(program_.steps.capacity());
    wired_to_ = program_.registers.data();
  }
  const auto at = [&](Register r) {
    return r < program_.registers.size() ? &program_.registers[r] : nullptr;
  };
  for (const Step& step : std::span(program_.steps).subspan(wired_.size())) {
    const Wired* const target = step.to < program_.steps.size() ? wired_.data() + step.to : nullptr;
    wired_.push_back({step, at(step.r), at(step.a), at(step.b), target});
  }
}

void Evaluator::reset(std::uint64_t steps) {
  arena_.release(0);
  arena_.allow(steps);
}

void Evaluator::run(Address entry, const Receiver& receiver) {
  if (wired_to_ != program_.registers.data() || wired_.size() != program_.steps.size()) wire();
  taken_ = 0;
  depth_ = 0;
  is_halted_ = false;
  stack_.lower_to(0);
  calls_.clear();
  execute(entry, receiver);
}

Datum Evaluator::value(Address entry, std::optional<Sort> sort) {
  Datum result{};
  run(entry, [&](std::span<const Datum> values) {
    result = sort ? of_sort(*sort, values[0]) : values[0];
  });
  return result;
}

inline std::span<Datum> Evaluator::push_operands(const Step& step) {
  const std::span values = stack_.raise(step.b);
  const Register* operand = program_.operands.data() + step.a;
  for (Datum& value : values) value.become(program_.registers[*operand++]);
  return values;
}

inline void Evaluator::push_item(const Datum& item) {
  if (item.points_into_arena()) taken_ = arena_.top();
  stack_.raise(1)[0].become(item);
}

inline void Evaluator::end_turn(const Step& step, const Datum* state) {
  arena_.spend(step.b);
  if (arena_.top() != state[1].head) arena_.release(std::max<std::size_t>(state[1].head, taken_));
}

inline void Evaluator::end_generator(const Step& step) {
  const Datum* const state = &program_.registers[step.a];
  const std::span items = stack_.above(state[0].head);
  taken_ = state[0].bits;
  Datum& result = program_.registers[step.r];
  if (step.code == Code::end_list) {
    result = list_of(items, arena_);
  } else {
    result = items.empty() ? Datum::of_mask(state[1].bits) : set_of(items, state[1].bits, arena_);
  }
  pop(items);
}

void Evaluator::unpack(const Step& step) {
  const Datum value = program_.registers[step.a];
  if (!value.is_collection() || value.size() != step.b) {
    fault("the pattern takes a list or a set of " + std::to_string(step.b) + " items, but finds " +
          described(value));
  }
  Register next = step.r;
  value.for_each([&](const Datum& item) { program_.registers[next++] = item; });
}

inline Address Evaluator::enter(const Step& step, Address from) {
  const Program::Routine& routine = program_.routines[step.to];
  if (depth_ + routine.depth > max_recursion)
    over_limit("the calls in progress are nested more than 16,384 expressions deep");
  arena_.spend(routine.steps);
  Datum* const own = program_.registers.data() + routine.first;
  if (step.code == Code::call_self) {
    const std::span saved = stack_.raise(routine.end - routine.first);
    std::copy_n(own, saved.size(), saved.begin());
  }
  if (step.code != Code::call_last) calls_.push_back({from, depth_});
  depth_ += routine.depth;
  const std::span arguments = push_operands(step);
  for (std::size_t i = 0; i < arguments.size(); ++i) own[i].become(arguments[i]);
  pop(arguments);
  return routine.entry;
}

inline Address Evaluator::leave(const Datum& value) {
  Datum result{};
  result.become(value);
  const auto [from, earlier_depth] = calls_.back();
  calls_.pop_back();
  depth_ = earlier_depth;
  const Step& call = program_.steps[from];
  if (call.code == Code::call_self) {
    const Program::Routine& routine = program_.routines[call.to];
    const std::span saved = stack_.above(stack_.height() - (routine.end - routine.first));
    std::ranges::copy(saved, &program_.registers[routine.first]);
    pop(saved);
  }
  program_.registers[call.r].become(result);
  return from + 1;
}

/// It is flattened, since one lambda that is called keeps `step` in memory for all the others.
[[gnu::flatten]] void Evaluator::execute(Address entry, const Receiver& receiver) {
  const Wired* step = &wired_[entry];
  const auto address = [&] { return static_cast<Address>(step - wired_.data()); };
  try {
    for (;; ++step) {
      const auto r = [&]() -> Datum& { return *step->at_r; };
      const auto a = [&]() -> Datum& { return *step->at_a; };
      const auto b = [&]() -> Datum& { return *step->at_b; };
      const auto in_general = [&] { return apply(step->op, a(), b(), arena_); };
      const auto arithmetic = [&](auto operation) {
        r() = are_numbers(a(), b()) ? Datum::of_number(operation(a().number, b().number))
                                    : in_general();
      };
      // No jump goes to the first step of all, so this stays within the program.
      const auto go_to = [&](Address to) { step = &wired_[to - 1]; };
      const auto jump_if = [&](bool taken) {
        if (taken) step = step->target - 1;
      };
      switch (step->code) {
        case Code::apply:
          r() = in_general();
          break;
        case Code::add:
          arithmetic(numbers::add);
          break;
        case Code::subtract:
          if (are_masks(a(), b())) {
            r() = Datum::of_mask(a().bits & ~b().bits);
          } else {
            arithmetic(numbers::subtract);
          }
          break;
        case Code::multiply:
          arithmetic(numbers::multiply);
          break;
        case Code::divide:
          arithmetic(numbers::divide);
          break;
        case Code::remainder:
          arithmetic(numbers::remainder);
          break;
        case Code::bit_and:
          if (are_masks(a(), b())) {
            r() = Datum::of_mask(a().bits & b().bits);
          } else {
            arithmetic(std::bit_and());
          }
          break;
        case Code::bit_or:
          if (are_masks(a(), b())) {
            r() = Datum::of_mask(a().bits | b().bits);
          } else {
            arithmetic(std::bit_or());
          }
          break;
        case Code::index:
          r() = a().is_list() && b().is_number() && b().bits < a().items().size()
                    ? a().first_item[b().bits]
                    : in_general();
          break;
        case Code::length:
          r() = a().is_collection() ? Datum::of_number(static_cast<std::int64_t>(a().size()))
                                    : in_general();
          break;
        case Code::least:
          r() = a().is_mask() && a().bits != 0 ? Datum::of_number(std::countr_zero(a().bits))
                                               : in_general();
          break;
        case Code::copy:
          r().become(a());
          break;
        case Code::slice: {
          const Register* const operands = &program_.operands[step->a];
          const std::vector<Datum>& registers = program_.registers;
          r() = slice(of_sort(Sort::list, registers[operands[0]]),
                      of_sort(Sort::number, registers[operands[1]]).number,
                      of_sort(Sort::number, registers[operands[2]]).number, arena_);
          break;
        }
        case Code::list:
        case Code::set: {
          const std::span items = push_operands(*step);
          r() = step->code == Code::list ? list_of(items, arena_) : set_of(items, 0, arena_);
          pop(items);
          break;
        }
        case Code::unpack:
          unpack(*step);
          break;

        case Code::jump:
          jump_if(true);
          break;
        case Code::jump_condition:
          jump_if((of_sort(Sort::condition, a()).number != 0) == step->when);
          break;
        case Code::jump_relation:
          if (are_numbers(a(), b())) {
            const int order =
                (a().number >= b().number ? 1 : 0) + (a().number > b().number ? 1 : 0);
            jump_if((step->orders >> order & 1) != 0);
          } else {
            jump_if((in_general().number != 0) == step->when);
          }
          break;
        case Code::jump_member:
          jump_if((a().is_number() && b().has_words() ? has_number(b(), a().number)
                                                      : in_general().number != 0) == step->when);
          break;
        case Code::jump_table:
          if (of_sort(Sort::number, a()).bits >= step->b)
            numbers::outside_the_list(a().number, step->b);
          step += a().bits;
          break;

        case Code::begin_generator:
          r() = {stack_.height(), {.bits = taken_}};
          step->at_r[1] = Datum::of_mask(0);
          break;
        case Code::add_item:
          push_item(a());
          break;
        case Code::add_member:
          if (a().is_number() && a().bits < 64) {
            step->at_r[1].bits |= std::uint64_t{1} << a().bits;
          } else {
            push_item(a());
          }
          break;
        case Code::add_members:
          if (a().is_mask()) {
            step->at_r[1].bits |= a().bits;
          } else {
            arena_.spend(range_of_a_loop(a()).size());
            a().for_each([this](const Datum& item) { push_item(item); });
          }
          break;
        case Code::end_list:
        case Code::end_set:
          end_generator(*step);
          break;
        case Code::try_sieve:
          if (const auto set = program_.sieves[step->a].run(program_.registers.data(), arena_)) {
            r() = *set;
            jump_if(true);
          }
          break;

        case Code::begin_interval:
          // The first register holds the last number, or a condition once there is none left.
          of_sort(Sort::number, a());
          r() = a().number <= of_sort(Sort::number, b()).number ? Datum::of_number(b().number)
                                                                : Datum::of_condition(false);
          step->at_r[1] = {arena_.top(), {.bits = a().bits}};
          step = step->target;
          [[fallthrough]];
        case Code::next_in_interval: {
          Datum* const state = &r();
          end_turn(*step, state);
          if (!state[0].is_number()) break;
          a() = Datum::of_number(state[1].number);
          if (state[1].bits++ == state[0].bits) state[0] = Datum::of_condition(false);
          jump_if(true);
          break;
        }
        case Code::begin_items:
          r().become(range_of_a_loop(a()));
          step->at_r[1] = {arena_.top(), {.bits = 0}};
          step = step->target;
          [[fallthrough]];
        case Code::next_item: {
          Datum* const state = &r();
          end_turn(*step, state);
          if (!state[0].is_mask()) {
            jump_if(state[0].next(state[1].bits, a()));
          } else if (state[0].bits != 0) {
            a() = Datum::of_number(std::countr_zero(state[0].bits));
            state[0].bits &= state[0].bits - 1;
            jump_if(true);
          }
          break;
        }
        case Code::begin_partitions:
          begin_partitions(of_sort(Sort::number, a()), &r());
          jump_if(true);
          break;
        case Code::next_partition:
          end_turn(*step, &r());
          jump_if(next_partition(&r(), a()));
          break;

        case Code::recall:
          if (const std::optional<Datum>& kept = program_.constants[step->b]) {
            r() = *kept;
            jump_if(true);
          }
          break;
        case Code::keep:
          r() = program_.constants[step->b].emplace(constant_items_.keep(a()));
          break;
        case Code::try_unreached:
          if (unreached(step[1])) ++step;
          break;
        case Code::call:
        case Code::call_self:
        case Code::call_last:
          go_to(enter(*step, address()));
          break;
        case Code::leave:
          go_to(leave(a()));
          break;
        case Code::deliver: {
          const std::span values = push_operands(*step);
          receiver(values);
          pop(values);
          if (is_halted_) return;
          break;
        }
        case Code::stop:
          return;
        default:
          __builtin_unreachable();
      }
    }
  } catch (Trouble& trouble) {
    locate(trouble, address());
    throw;
  }
}

}  // namespace nimcert::rules
