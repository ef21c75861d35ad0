// Take a point of the region and a goal that holds there. Split the region by what the goal still
// needs in order to hold in all of it: an inequality, or a residue. A split that its part turns out
// not to need is dropped, and with it the other part. In the worst case the parts are the cells of
// all the hyperplanes of the condition, in each class of residues.
#include "cases/splitting.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "ask.hpp"
#include "cases/support.hpp"

namespace nimcert::props::cases {
namespace {

using By = Cases::By;

constexpr std::size_t deepest_case = 1'500;
constexpr Integer most_residues = 100'000;

struct NamedGoal {
  Goal goal;
  Id id;
};
using Goals = std::vector<NamedGoal>;

struct Result {
  Cases cases;
  std::set<Id> used{};
  bool is_open = false;

  [[nodiscard]] bool needs_its_gains() const {
    return is_open || std::ranges::any_of(gains, [&](Id id) { return used.contains(id); });
  }
  void adopt(Result part) {
    for (const Id id : part.gains) part.used.erase(id);
    used.merge(part.used);
    is_open = is_open || part.is_open;
    part.cases.gains = std::move(part.gains);
    cases.parts.push_back(std::move(part.cases));
  }

  std::vector<Id> gains{};
};

Integer least_prime_factor(Integer n) {
  for (Integer p = 2; p * p <= n && p <= most_residues; ++p) {
    if (n % p == 0) return p;
  }
  return n;
}

/// After it, one more prime factor of the modulus divides every coefficient of the form. An unknown
/// that is alone in the form takes all factors at once.
Substitution towards_a_residue(const Form& given, Integer given_modulus) {
  const Integer common = std::gcd(given.content(), given_modulus);
  const Form form = given.over(common);
  Integer modulus = given_modulus / common;
  const auto is_coprime = [&](Integer a) { return std::gcd(a, modulus) == 1; };
  if (std::ranges::none_of(form.coefficients, is_coprime)) modulus = least_prime_factor(modulus);
  if (modulus > most_residues) throw smt::Undecided("there are too many residues");
  // A coordinate is seldom bounded and a move's variable often is, which is worth keeping.
  const auto x = static_cast<std::size_t>(std::ranges::find_if(form.coefficients, is_coprime) -
                                          form.coefficients.begin());
  Integer inverse = 1;
  while (modulo(form.coefficients[x], modulus) * inverse % modulus != 1) ++inverse;
  Form replacement = Form::of(0, form.coefficients.size());
  for (std::size_t y = 0; y < form.coefficients.size(); ++y) {
    const Integer a = modulo(-modulo(form.coefficients[y], modulus) * inverse, modulus);
    replacement.coefficients[y] = 2 * a < modulus ? a : a - modulus;
  }
  replacement.coefficients[x] = modulus;
  return {x, replacement};
}

class Splitter {
 public:
  Splitter(Steps& steps, const std::function<bool(const Point&)>& at_failure)
      : steps_(steps), at_failure_(at_failure) {}

  std::optional<Cases> run(const logic::Expr& condition, std::size_t variables) {
    Result result = with_goal(Region(variables), {}, {condition}, nullptr);
    if (result.is_open) return std::nullopt;
    result.cases.gains = result.gains;
    return std::move(result.cases);
  }

 private:
  /// The sample may be null.
  Result prove(const Region& region, const Goals& goals, Sample* sample) {
    if (is_halted_) return {.cases = {By::open}, .is_open = true};
    if (++depth_ > deepest_case) throw smt::Undecided("the cases are nested too deep");
    const auto equation = region.equation();
    Result result = equation            ? solve(region, goals, *equation)
                    : sample != nullptr ? follow(region, goals, *sample)
                                        : take_a_sample(region, goals);
    --depth_;
    return result;
  }

  Result take_a_sample(const Region& region, const Goals& goals) {
    constexpr std::uint64_t steps_an_unknown = 20;
    steps_.take(steps_an_unknown * region.size());
    const auto found = region.sample();
    if (const auto* thin = std::get_if<Region::Thin>(&found))
      return split(region, goals, thin->fact.plus(-1), nullptr);
    if (const auto* weights = std::get_if<std::vector<Weight>>(&found)) {
      Result result{{.by = By::absurd, .weights = *weights}};
      for (const Weight& term : *weights) result.used.insert(term.fact);
      return result;
    }
    const Point point = region.variables_at(std::get<Point>(found));
    Sample sample{std::get<Point>(found), Evaluation(values_in_order(point))};
    const auto holds = [&](const NamedGoal& each) {
      return sample.of.is(each.goal.wanted, each.goal.formula);
    };
    const bool is_covered = std::ranges::count_if(goals, holds) > 0;
    steps_.take(sample.of.work() / 2);
    if (is_covered) return follow(region, goals, sample);
    is_halted_ = !at_failure_(point);
    return {.cases = {By::open}, .is_open = true};
  }

  struct Plan {
    const NamedGoal* goal = nullptr;  ///< none if no goal holds at the sample
    Support support{Support::hopeless + 1};
    bool is_to_be_halved = false;
  };

  Result follow(const Region& region, const Goals& goals, Sample& sample) {
    const auto [goal, support, is_to_be_halved] = plan(region, goals, sample);
    if (goal == nullptr) return take_a_sample(region, goals);
    if (support.missing >= Support::hopeless) throw smt::Undecided("the rules meet a fault");
    if (support.missing == 0) {
      Result result{{By::evident, goal->id}, {support.used.begin(), support.used.end()}};
      result.used.insert(goal->id);
      return result;
    }
    if (is_to_be_halved) return halve(region, goals, *goal, sample);
    const Obstacle& obstacle = support.first.value();
    if (obstacle.is != Obstacle::Is::residue) return split(region, goals, obstacle.form, &sample);
    return residues(region, goals, towards_a_residue(obstacle.form, obstacle.modulus));
  }

  Plan plan(const Region& region, const Goals& goals, Sample& sample) {
    Supports supports(region, sample);
    Plan best;
    for (const NamedGoal& each : goals) {
      if (best.support.missing == 0 || !sample.of.is(each.goal.wanted, each.goal.formula)) continue;
      const Support& support = supports.of(each.goal);
      if (support.missing < best.support.missing) best = {&each, support};
    }
    if (best.goal != nullptr && best.support.missing > 0) {
      best.is_to_be_halved = has_rival_cases(best.goal->goal, supports);
      if (const auto hypothesis = unused_hypothesis(goals, supports, sample)) best = *hypothesis;
    }
    steps_.take(supports.work() + goals.size());
    return best;
  }

  /// One side of a goal that is a single comparison costs nothing, and the other is worth knowing.
  static std::optional<Plan> unused_hypothesis(const Goals& goals, Supports& supports,
                                               Sample& sample) {
    for (const NamedGoal& each : goals) {
      const logic::Expr& formula = each.goal.formula;
      const bool is_an_equation = formula->kind == logic::Kind::equal && each.goal.wanted;
      if (each.goal.needs_all_parts() || is_an_equation) continue;
      const Support& support = supports.of({formula, sample.of.is(true, formula)});
      if (support.missing > 0 && support.missing < Support::hopeless &&
          support.first.value().is == Obstacle::Is::inequality)
        return Plan{&each, support};
    }
    return std::nullopt;
  }

  /// Whether the goal denies several cases. Each is better refuted alone than among the others.
  static bool has_rival_cases(const Goal& goal, Supports& supports) {
    const Support& whole = supports.of(goal);
    if (!whole.first || whole.first->is == Obstacle::Is::residue) return false;
    return open_cases(goal, supports) > 1;
  }

  static std::size_t open_cases(const Goal& goal, Supports& supports) {
    if (!goal.needs_all_parts())
      return goal.needs_one_part() && supports.of(goal).missing > 0 ? 1 : 0;
    std::size_t count = 0;
    for (std::size_t i = 0; i < goal.formula->parts.size(); ++i)
      count += open_cases(goal.part(i), supports);
    return count;
  }

  Result with_fact(Region region, const Goals& goals, const Form& fact, Sample* sample) {
    const Id id = next_id_++;
    region.assume(fact, id);
    Result result = prove(region, goals, sample);
    result.gains = {id};
    return result;
  }

  Result with_goal(const Region& region, Goals goals, const Goal& goal, Sample* sample) {
    std::vector<Id> gains;
    for (const Goal& each : alternatives(goal)) {
      gains.push_back(next_id_++);
      goals.push_back({each, gains.back()});
    }
    Result result = prove(region, goals, sample);
    result.gains = gains;
    return result;
  }

  /// The whole with both parts, or one part alone if that needs nothing which it gained.
  template <class First, class Second>
  static Result either_way(Result whole, First prove_first, Second prove_second) {
    Result first = prove_first();
    if (!first.needs_its_gains()) return first;
    Result second = prove_second();
    if (!second.needs_its_gains()) return second;
    whole.adopt(std::move(first));
    whole.adopt(std::move(second));
    return whole;
  }

  Result split(const Region& region, const Goals& goals, const Form& fact, Sample* sample) {
    return either_way(
        {{.by = By::split, .form = fact}}, [&] { return with_fact(region, goals, fact, sample); },
        [&] { return with_fact(region, goals, fact.opposite(), nullptr); });
  }

  Result halve(const Region& region, Goals goals, const NamedGoal& whole, Sample& sample) {
    std::erase_if(goals, [&](const NamedGoal& each) { return each.id == whole.id; });
    const Halves two = halves(whole.goal);
    return either_way(
        {{By::halve, whole.id}, {whole.id}},
        [&] { return with_goal(region, goals, two.first, &sample); },
        [&] { return with_goal(region, goals, two.second, &sample); });
  }

  Result after(Region region, const Goals& goals, const Substitution& substitution) {
    region.substitute(substitution);
    Result result = prove(region, goals, nullptr);
    result.gains.clear();
    return result;
  }

  Result residues(const Region& region, const Goals& goals, const Substitution& first) {
    const auto& [x, form] = first;
    Result whole{{.by = By::residues, .unknown = x, .form = form}};
    for (Integer r = 0; r < form.coefficients[x]; ++r)
      whole.adopt(after(region, goals, {x, form.plus(r)}));
    return whole;
  }

  /// Without a coefficient 1 or -1, a step of Euclid's algorithm comes first.
  Result solve(const Region& region, const Goals& goals, const Region::Equation& equation) {
    const Point& coefficients = equation.form.coefficients;
    std::size_t x = 0;
    for (std::size_t y = 0; y < coefficients.size(); ++y) {
      const Integer size = std::abs(coefficients[y]);
      if (size != 0 && (coefficients[x] == 0 || size <= std::abs(coefficients[x]))) x = y;
    }
    Form form = Form::unknown(x, coefficients.size()).plus(equation.form.over(coefficients[x]), -1);
    if (std::abs(coefficients[x]) != 1) {
      form.coefficients[x] = 1;
      return residues(region, goals, {x, form});
    }
    Result whole{{.by = By::solve, .unknown = x, .form = form}};
    whole.used.insert(equation.facts.begin(), equation.facts.end());
    whole.adopt(after(region, goals, {x, form}));
    return whole;
  }

  Steps& steps_;
  const std::function<bool(const Point&)>& at_failure_;
  Id next_id_ = 0;
  std::size_t depth_ = 0;
  bool is_halted_ = false;
};

}  // namespace

void Steps::take(std::uint64_t count) {
  if (count >= left_) throw smt::Undecided("the proof by cases used up its steps");
  left_ -= count;
}

std::optional<Cases> by_cases(const logic::Expr& condition, std::size_t variables, Steps& steps,
                              const std::function<bool(const Point&)>& at_failure) {
  return Splitter(steps, at_failure).run(condition, variables);
}

}  // namespace nimcert::props::cases
