// Each query runs in a process of its own. Z3 cannot always be stopped, does not survive a lack of
// memory, and keeps state for the whole process; none of that reaches the caller or the next query.
#include "ask.hpp"

#include <z3.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <climits>
#include <sstream>

#include "apart.hpp"

namespace nimcert::props::smt {
namespace {

/// Z3 4.8 takes about 1 to 10 million steps a second on our linear queries.
constexpr double steps_a_second = 2e6;
/// So the steps run out first, even on a slower processor.
constexpr double slack = 3;
constexpr double seconds_to_start = 0.25;

// A reply is one of these, and then a model or a reason.
constexpr char is_sat = 's';
constexpr char is_unsat = 'u';
constexpr char is_unknown = '?';
constexpr char lacks_memory = 'm';
constexpr char is_an_error = 'e';

/// Nothing is freed, since the process ends with the query.
class Query {
 public:
  std::string reply(const Script& script, const Term& condition, Method method,
                    std::uint64_t steps) {
    if (z3_ == nullptr) throw std::bad_alloc();
    Z3_set_error_handler(z3_, nullptr);
    Z3_solver solver = solver_for(method, script.propositional());
    Z3_solver_inc_ref(z3_, solver);
    limit(solver, steps);
    const std::string text = script.text() + call("assert", {condition});
    Z3_solver_from_string(z3_, solver, text.c_str());
    require_success();
    const Z3_lbool answer = Z3_solver_check(z3_, solver);
    // Z3 swallows some failed allocations, and what it says after one counts for nothing.
    if (errno == ENOMEM) throw std::bad_alloc();
    if (const Z3_error_code error = Z3_get_error_code(z3_); error != Z3_OK)
      return unknown_for(Z3_get_error_msg(z3_, error));
    if (answer == Z3_L_FALSE) return {is_unsat};
    if (answer == Z3_L_TRUE) return is_sat + values_in(checked(Z3_solver_get_model(z3_, solver)));
    return unknown_for(Z3_solver_get_reason_unknown(z3_, solver));
  }

 private:
  static bool speaks_of_memory(const std::string& reason) {
    return reason.find("memory") != std::string::npos || reason.find("memout") != std::string::npos;
  }

  static std::string unknown_for(const std::string& reason) {
    if (speaks_of_memory(reason)) throw std::bad_alloc();
    return is_unknown + reason;
  }

  void require_success() const {
    const Z3_error_code error = Z3_get_error_code(z3_);
    if (error == Z3_OK) return;
    const std::string message = Z3_get_error_msg(z3_, error);
    if (errno == ENOMEM || speaks_of_memory(message)) throw std::bad_alloc();
    throw std::runtime_error(message.substr(0, 200));
  }

  template <class Object>
  Object checked(Object object) const {
    require_success();
    return object;
  }

  [[nodiscard]] Z3_solver from_tactics(std::initializer_list<const char*> names) const {
    Z3_tactic all = nullptr;
    for (const char* name : names) {
      Z3_tactic next = checked(Z3_mk_tactic(z3_, name));
      Z3_tactic_inc_ref(z3_, next);
      all = all == nullptr ? next : checked(Z3_tactic_and_then(z3_, all, next));
      Z3_tactic_inc_ref(z3_, all);
    }
    return checked(Z3_mk_solver_from_tactic(z3_, all));
  }

  [[nodiscard]] Z3_solver solver_for(Method method, bool propositional) const {
    if (method == Method::instantiation) return from_tactics({"smt"});
    if (method == Method::quantified_sat) return from_tactics({"simplify", "qsat"});
    if (!propositional) return checked(Z3_mk_simple_solver(z3_));
    return checked(Z3_mk_solver_for_logic(z3_, Z3_mk_string_symbol(z3_, "QF_FD")));  // for SAT
  }

  /// Z3 counts a limit in 32 bits, and takes 0 for none.
  void limit(Z3_solver solver, std::uint64_t steps) const {
    const auto most = steps > UINT_MAX ? 0U : std::max(static_cast<unsigned>(steps), 1U);
    Z3_params parameters = checked(Z3_mk_params(z3_));
    Z3_params_inc_ref(z3_, parameters);
    Z3_params_set_uint(z3_, parameters, Z3_mk_string_symbol(z3_, "rlimit"), most);
    require_success();
    Z3_params_set_bool(z3_, parameters, Z3_mk_string_symbol(z3_, "ctrl_c"), false);
    Z3_solver_set_params(z3_, solver, parameters);
    require_success();
  }

  [[nodiscard]] std::string values_in(Z3_model model) const {
    Z3_model_inc_ref(z3_, model);
    std::string lines;
    for (unsigned i = 0; i < Z3_model_get_num_consts(z3_, model); ++i) {
      Z3_func_decl constant = checked(Z3_model_get_const_decl(z3_, model, i));
      Z3_ast value = nullptr;
      Z3_model_eval(z3_, model, checked(Z3_mk_app(z3_, constant, 0, nullptr)), true, &value);
      require_success();
      const bool is_number = Z3_get_ast_kind(z3_, value) == Z3_NUMERAL_AST;
      if (!is_number && Z3_get_bool_value(z3_, value) != Z3_L_TRUE) continue;
      lines += checked(Z3_get_symbol_string(z3_, Z3_get_decl_name(z3_, constant)));
      (lines += ' ') += is_number ? checked(Z3_get_numeral_string(z3_, value)) : "true";
      lines += '\n';
    }
    return lines;
  }

  Z3_context z3_ = Z3_mk_context(nullptr);
};

}  // namespace

Allowance Allowance::of_seconds(double seconds) {
  const double bounded = std::clamp(seconds, 0.0, 1e7);
  return {static_cast<std::uint64_t>(bounded * steps_a_second), bounded * slack};
}

Model::Model(const std::string& text) {
  std::istringstream lines(text);
  for (std::string name, value; lines >> name >> value;) values_.emplace(name, value);
}

bool Model::holds(const Term& name) const { return name == "true" || values_.contains(name); }

std::optional<std::int64_t> Model::number(const Term& name) const {
  const auto found = values_.find(name);
  if (found == values_.end()) return 0;
  const std::string& text = found->second;
  std::int64_t number = 0;
  const bool fits =
      std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc();
  return fits ? std::optional(number) : std::nullopt;
}

std::optional<Model> find_model(const Script& script, const Term& condition, Method method,
                                Allowance allowance) {
  const auto work = [&]() -> std::string {
    try {
      errno = 0;
      return Query().reply(script, condition, method, allowance.steps);
    } catch (const std::bad_alloc&) {
      return {lacks_memory};
    } catch (const std::exception& error) {
      return is_an_error + std::string(error.what());
    }
  };
  const auto [ending, reply] = run_apart(work, allowance.seconds + seconds_to_start);
  if (ending == Ending::out_of_time) throw Undecided("Z3 used up its processor time");
  if (ending == Ending::out_of_memory || (ending == Ending::replied && reply[0] == lacks_memory))
    throw std::bad_alloc();
  if (ending != Ending::replied)
    throw Halted("Z3 ended without an answer, perhaps for lack of memory");
  if (reply[0] == is_sat) return Model(reply.substr(1));
  if (reply[0] == is_unsat) return std::nullopt;
  if (reply[0] != is_unknown) throw std::runtime_error("Z3: " + reply.substr(1));
  const bool is_spent =
      reply.find("resource") != std::string::npos || reply.find("canceled") != std::string::npos;
  throw Undecided(is_spent ? "Z3 used up its steps" : "Z3 gave up");
}

/// Each method gets a short turn first, since one that is going to succeed usually does so at once.
/// The turns grow fourfold, and together they stay within the allowance.
std::optional<Model> find_model_in_turns(const Script& script, const Term& condition,
                                         Allowance allowance) {
  constexpr std::uint64_t least_steps = 200'000;
  std::vector<Allowance> turns{allowance.share(3)};
  while (turns.back().share(4).steps >= least_steps) turns.push_back(turns.back().share(4));
  std::string reason;
  for (; !turns.empty(); turns.pop_back()) {
    for (const Method method : {Method::instantiation, Method::quantified_sat}) {
      try {
        return find_model(script, condition, method, turns.back());
      } catch (const Undecided& undecided) {
        reason = undecided.what();
      }
    }
  }
  throw Undecided(reason);
}

}  // namespace nimcert::props::smt
