// Fits the inner plots from the smallest on, and tests each formula on all that was solved. A small
// plot is quick to fit, and a formula that is shortest there and right everywhere is shortest
// everywhere. Where a formula fails only far out, the surroundings of that position join the fit.
#include "nimcert/api/guess.hpp"

#include <algorithm>
#include <numeric>

#include "evidence.hpp"
#include "nimcert/api/rule_period.hpp"
#include "nimcert/rules/positions.hpp"

namespace nimcert::api {
namespace {

using patterns::Formula;

Question main_question(Conjecture::About about) {
  return about == Conjecture::About::values ? Question::value : Question::is_p;
}

struct Fit {
  Formula formula;
  const Plot* plot;
};

/// The nearest position at which play contradicts the formula.
std::optional<Tuple> contradiction(const Evidence& evidence, const Formula& formula,
                                   Question question) {
  const patterns::Sample all = evidence.to_test(question);
  const std::optional<std::size_t> row = patterns::first_miss(formula, all);
  if (!row) return std::nullopt;
  Tuple position;
  for (const patterns::Column& column : all.variables) position.push_back(column[*row]);
  return position;
}

/// Whether a formula for the plot has held so far beyond it that the game seems to change there.
bool is_far_beyond(const Tuple& position, const Plot& plot) {
  const Range range = plot.range(Question::is_p);
  const std::int64_t factor = position.size() == 1 ? 8 : 3;
  return std::ranges::max(position) > factor * std::ranges::max(range.greatest);
}

std::optional<Fit> fit_and_test(Evidence& evidence, Question question) {
  constexpr int most_windows = 3;
  const auto fit = question == Question::value ? patterns::fit_values : patterns::fit_condition;
  int windows = 0;
  for (const Plot& plot : evidence.inner()) {
    while (const auto formula = fit(evidence.to_fit(plot, question), evidence.budget())) {
      const std::optional<Tuple> miss = contradiction(evidence, *formula, question);
      if (!miss) return Fit{*formula, &plot};
      if (windows == most_windows || !is_far_beyond(*miss, plot)) break;
      if (!evidence.look_around(*miss)) break;
      ++windows;
    }
  }
  return std::nullopt;
}

bool is_well_tested(const Conjecture& conjecture, bool is_whole) {
  const Range& tested = conjecture.tested;
  const std::uint64_t settled = tested.positions - tested.unsettled;
  const bool goes_beyond = 2 * settled >= 3 * conjecture.fitted.positions;
  return settled >= 8 && 10 * tested.unsettled <= tested.positions && (goes_beyond || is_whole);
}

}  // namespace

std::vector<std::string> Conjecture::claims(const std::vector<std::string>& names) const {
  if (about == About::values) return {"claim value = " + patterns::spell(formula, names)};
  const auto after_iff = [&](const Formula& condition) {
    // The language has no words for true and false.
    if (condition.op == patterns::Op::truth && tested.least[0] >= 0)
      return names[0] + (condition.number != 0 ? " >= 0" : " < 0");
    const std::string text = patterns::spell(condition, names);
    return condition.op == patterns::Op::conditional ? '(' + text + ')' : text;
  };
  std::vector<std::string> lines{"claim P iff " + after_iff(formula)};
  if (draws) lines.push_back("claim D iff " + after_iff(*draws));
  return lines;
}

Guesser::Guesser(Subject subject, Play play, const Budget& budget)
    : evidence_(std::make_unique<Evidence>(std::move(subject), play, budget)) {}

Guesser::~Guesser() = default;

const std::vector<std::string>& Guesser::names() const { return evidence_->names(); }

Range Guesser::range(Conjecture::About about) const {
  return evidence_->largest().range(main_question(about));
}

std::vector<Guesser::Row> Guesser::rows() const {
  constexpr std::size_t first_rows = 256;
  const Plot& plot = evidence_->largest();
  std::vector<Row> rows(evidence_->is_whole() ? plot.rows() : std::min(plot.rows(), first_rows));
  for (std::size_t row = 0; row < rows.size(); ++row) {
    rows[row] = {plot.point(row), std::nullopt, plot.outcomes[row]};
    if (plot.values[row] != patterns::faulty) rows[row].value = plot.values[row];
  }
  return rows;
}

std::optional<Conjecture> Guesser::guess(Conjecture::About about) {
  const Question question = main_question(about);
  evidence_->budget().report(question == Question::value ? "guessing the values"
                                                         : "guessing the outcomes");
  const std::optional<Fit> fit = fit_and_test(*evidence_, question);
  if (!fit) return std::nullopt;
  Conjecture conjecture{about, fit->formula};
  conjecture.fitted = fit->plot->range(question);
  conjecture.tested = range(about);
  conjecture.is_observed = is_well_tested(conjecture, evidence_->is_whole());
  if (question == Question::is_p &&
      contradiction(*evidence_, patterns::truth(false), Question::is_draw)) {
    if (const auto draws = fit_and_test(*evidence_, Question::is_draw))
      conjecture.draws = draws->formula;
  }
  return conjecture;
}

void Guesser::look_around(const Tuple& position) { evidence_->look_around(position); }

bool Guesser::agrees_with_play(const Conjecture& conjecture) const {
  if (conjecture.draws && contradiction(*evidence_, *conjecture.draws, Question::is_draw))
    return false;
  return !contradiction(*evidence_, conjecture.formula, main_question(conjecture.about));
}

/// Two sequences that are periodic from somewhere are equal if they agree until a common period
/// has passed.
bool Guesser::follows_from_a_period(const Conjecture& conjecture) const {
  Subject subject = evidence_->subject();
  subject.scope.upto.reset();
  const Range& tested = conjecture.tested;
  if (names().size() != 1 || evidence_->play() != Play::normal || conjecture.draws) return false;
  const std::optional<patterns::Repetition> own = patterns::repetition_of(conjecture.formula);
  if (!own || tested.unsettled > 0) return false;
  const auto& family = subject.scope.family;
  if (family && !rules::Choices(*subject.rules(), *family).progression()) return false;
  const RulePeriod found = rule_period(
      subject, std::min<std::uint64_t>(4 * tested.positions + 1000, 1 << 16), evidence_->budget());
  if (!found.proof || !found.pattern) return false;
  const std::int64_t from = std::max({own->from, found.pattern->from, tested.least[0]});
  const auto period = static_cast<std::int64_t>(found.pattern->period);
  return from + std::lcm(own->period, period) <= tested.greatest[0] + 1;
}

}  // namespace nimcert::api
