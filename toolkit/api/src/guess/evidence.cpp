// Solves boxes of four times as many positions each, for as long as the next seems affordable.
// Work is in the units of certs/RULES.md, so the same boxes are chosen on every machine.
#include "evidence.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <set>

#include "boxes.hpp"
#include "nimcert/api/variables.hpp"
#include "nimcert/rules/positions.hpp"
#include "nimcert/solvers/budgeted.hpp"

namespace nimcert::api {
namespace {

constexpr std::uint64_t smallest_plot = 16;
constexpr std::uint64_t largest_plot = 1 << 18;
constexpr std::uint64_t largest_fit = 1 << 14;
constexpr std::uint64_t affordable_work = std::uint64_t{1} << 31;
constexpr std::uint64_t any_work = ~std::uint64_t{0};

std::vector<std::string> names_in(const Subject& subject) {
  const Rules* rules = subject.rules();
  if (rules == nullptr)
    throw InputError(subject.title + " is a graph, and a closed form needs rules");
  if (const auto open = rules->syntax().open_range()) {
    throw InputError(rules->syntax().message(
        *open,
        "with this open range the game cannot be played, so there is no table to guess from"));
  }
  if (subject.scope.family) return rules::Choices(*rules, *subject.scope.family).variables();
  if (rules->syntax().all_coordinates_are_numbers()) return rules->syntax().coordinate_names();
  throw InputError("the positions of " + subject.title + " are not tuples of numbers",
                   {"name a family of them by numbers, with {} and {}", {{"for"}, {"at"}}});
}

std::uint64_t settled_rows(const Plot& plot) {
  return plot.rows() -
         static_cast<std::uint64_t>(std::ranges::count(plot.outcomes, std::optional<Outcome>()));
}

bool is_murky(const Plot& plot) { return 10 * settled_rows(plot) < 9 * plot.rows(); }

}  // namespace

Evidence::Evidence(Subject subject, Play play, Budget budget)
    : subject_(std::move(subject)),
      play_(play),
      budget_(std::move(budget)),
      names_(names_in(subject_)),
      largest_{std::vector<patterns::Column>(names_.size())} {
  if (names_.size() > patterns::most_variables)
    throw LimitError("a closed form is sought in at most 10 variables");
  budget_.report("solving");
  if (subject_.scope.family) {
    solve_family();
  } else if (subject_.scope.upto) {
    solve_around_the_box(*subject_.scope.upto);
  } else {
    solve_boxes();
    if (largest_.rows() == 0)
      throw InputError("no position of " + subject_.title + " was found near the origin");
    choose_inner_plots(is_whole_ ? largest_.rows() : largest_.rows() / 4);
  }
}

Evidence::Solved Evidence::solved(Scope scope, std::uint64_t further, std::uint64_t most_work,
                                  std::optional<std::uint64_t> first_choices) const {
  const auto space = std::make_shared<std::weak_ptr<detail::Space>>();
  Budget::Terms terms = budget_.terms();
  terms.further_positions = further;
  terms.further_work = affordable_work / 8;
  terms.interrupt = [space, most_work, outer = budget_] {
    outer.check();
    if (const auto played = space->lock(); played && played->work() > most_work)
      throw LimitError("even a small box takes too much work");
  };
  if (most_work != any_work) {
    terms.memory = std::min(terms.memory, std::uint64_t{1} << 28);
    scope.max_stored_arcs = std::uint64_t{1} << 25;
  }
  const detail::Request request =
      detail::request_for(*subject_.rules(), scope, Budget(terms), first_choices);
  *space = request.space;
  Plot plot{std::vector<patterns::Column>(names_.size())};
  if (request.roots.empty()) return {plot, 0};
  const auto solution = detail::enumerate(request, play_).solution;
  std::optional<Variables> variables;
  if (scope.family) variables.emplace(subject_, budget_, first_choices);
  for (std::size_t row = 0; row < solution->rows(); ++row) {
    Tuple point = variables ? Tuple() : parse_tuple(solution->position(row));
    for (std::size_t i = 0; variables && i < names_.size(); ++i) {
      const auto number = variables->number(row, i);
      if (!number) throw InputError("a closed form needs variables whose values are numbers");
      point.push_back(*number);
    }
    plot.add(point, *solution, row);
  }
  return {std::move(plot), request.space->work()};
}

/// Makes this the largest plot, if it can be solved. False if no larger one should be tried.
bool Evidence::climb(const Scope& scope, std::uint64_t size,
                     std::optional<std::uint64_t> first_choices) try {
  const std::uint64_t further = std::min<std::uint64_t>(64 * size + 20'000, 1 << 20);
  Solved next = solved(scope, further, affordable_work, first_choices);
  const bool gains =
      is_murky(largest_) ? settled_rows(next.plot) > settled_rows(largest_) : !is_murky(next.plot);
  if (!gains && largest_.rows() > 0) return false;
  const std::uint64_t growth = std::clamp<std::uint64_t>(next.work / (work_ + 1), 4, 16);
  largest_ = std::move(next.plot);
  work_ = next.work;
  return work_ < affordable_work / growth;
} catch (const LimitError&) {
  if (largest_.rows() == 0) throw;
  return false;
} catch (const detail::OutOfReach&) {
  if (largest_.rows() == 0) throw;
  return false;
}

void Evidence::solve_boxes() {
  GrowingBox box(*subject_.rules(), budget_);
  for (std::uint64_t size = smallest_plot; size <= largest_plot; size *= size < 64 ? 2 : 4) {
    box.grow_to(size);
    if (box.positions() <= largest_.rows()) continue;
    if (!climb({.upto = box.corner()}, size, std::nullopt)) break;
  }
  is_whole_ = box.is_whole() && box.positions() == largest_.rows();
}

void Evidence::solve_around_the_box(const Tuple& corner) {
  const Plot asked = solved(subject_.scope, budget_.terms().further_positions, any_work).plot;
  solve_boxes();
  const auto holds_the_box = [&] {
    const Tuple own = asked.range(Question::is_p).greatest;
    return std::ranges::equal(own, largest_.range(Question::is_p).greatest, std::less_equal());
  };
  if (largest_.rows() == 0 || !holds_the_box() || largest_.rows() < 4 * asked.rows()) {
    const double stretch = std::pow(4.0, 1 / static_cast<double>(corner.size()));
    Tuple larger = corner;
    for (std::int64_t& side : larger)
      side = std::llround(std::ceil(stretch * static_cast<double>(side + 1))) - 1;
    largest_ = asked;
    climb({.upto = larger}, 4 * asked.rows(), std::nullopt);
  }
  for (std::size_t rows = 4 * smallest_plot;
       2 * rows < std::min<std::uint64_t>(asked.rows(), 4 * largest_fit); rows *= 4)
    inner_.push_back(asked.nearest(rows));
  inner_.push_back(asked.nearest(4 * largest_fit));
}

void Evidence::solve_family() {
  is_whole_ = !rules::Choices(*subject_.rules(), *subject_.scope.family).has_open_end();
  if (is_whole_)
    largest_ = solved(subject_.scope, budget_.terms().further_positions, any_work).plot;
  for (std::uint64_t size = 4; !is_whole_ && size <= largest_plot / 4;) {
    if (!climb(subject_.scope, size, size)) break;
    // Each further row of a family may cost many times the last.
    size += size < 64 ? size / 3 : size < 1024 ? size : 3 * size;
    if (size > 64) size = std::bit_floor(size);
  }
  if (largest_.rows() == 0) throw InputError("no choice of the clauses gives a position");
  const bool is_short = largest_.rows() <= 256;
  choose_inner_plots(largest_.rows() / (is_short ? 2 : 4));
  if (is_short && is_whole_) inner_.push_back(largest_.nearest(largest_.rows() * 4 / 5));
}

void Evidence::choose_inner_plots(std::size_t most_rows) {
  most_rows = std::clamp<std::size_t>(most_rows, 1, largest_fit);
  const std::size_t first = names_.size() == 1 ? 64 : 256;
  for (std::size_t rows = first; inner_.empty() || inner_.back().rows() < most_rows; rows *= 4) {
    Plot plot = largest_.nearest(2 * rows > most_rows ? most_rows : rows);
    if (inner_.empty() || plot.rows() > inner_.back().rows()) inner_.push_back(std::move(plot));
  }
}

patterns::Sample Evidence::to_fit(const Plot& plot, Question question) const {
  patterns::Sample sample{std::vector<patterns::Column>(names_.size())};
  sample.is_whole = is_whole_ && plot.rows() == largest_.rows();
  plot.answer(question, sample);
  patterns::Sample further{std::vector<patterns::Column>(names_.size())};
  for (const Plot& window : windows_) window.answer(question, further);
  const Tuple corner = plot.range(question).greatest;
  std::set<Tuple> seen;
  for (std::size_t row = 0; row < further.rows(); ++row) {
    Tuple point;
    for (const patterns::Column& column : further.variables) point.push_back(column[row]);
    const bool is_inside = std::ranges::equal(point, corner, std::less_equal());
    if (!is_inside && seen.insert(point).second) sample.append(further, row);
  }
  return sample;
}

patterns::Sample Evidence::to_test(Question question) const {
  patterns::Sample sample{std::vector<patterns::Column>(names_.size())};
  largest_.answer(question, sample);
  for (const Plot& window : windows_) window.answer(question, sample);
  for (const Plot& outpost : outposts_) outpost.answer(question, sample);
  return sample;
}

std::optional<Plot> Evidence::window_at(const Tuple& position) const try {
  const std::int64_t radius = position.size() == 1   ? 200
                              : position.size() == 2 ? 12
                              : position.size() <= 4 ? 3
                                                     : 1;
  Tuple low;
  Tuple high;
  for (const std::int64_t number : position) {
    if (number >= patterns::greatest_number) return std::nullopt;
    low.push_back(number - radius);
    high.push_back(number + radius);
  }
  const Range known = largest_.range(Question::is_p);
  if (subject_.scope.family || std::ranges::equal(high, known.greatest, std::less_equal()))
    return largest_.between(low, high);
  for (std::int64_t& number : low) number = std::max<std::int64_t>(number, 0);
  const Scope scope{.tokens = positions_between(*subject_.rules(), low, high, budget_)};
  if (scope.tokens.empty()) return std::nullopt;
  return solved(scope, 1 << 22, affordable_work).plot;
} catch (const LimitError&) {
  return std::nullopt;
} catch (const detail::OutOfReach&) {
  return std::nullopt;
}

bool Evidence::look_around(const Tuple& position) {
  if (std::ranges::count(centres_, position) > 0) return false;
  centres_.push_back(position);
  std::optional<Plot> window = window_at(position);
  if (!window || settled_rows(*window) == 0) return false;
  windows_.push_back(std::move(*window));
  Tuple twice = position;
  for (std::int64_t& number : twice) number *= 2;
  if (std::optional<Plot> outpost = window_at(twice)) outposts_.push_back(std::move(*outpost));
  return true;
}

}  // namespace nimcert::api
