// The syntax of a certificate of PERIODS.md, the order of its conditions, and what its acceptance
// says. Linear in the text.
#include "subject.hpp"

#include "../games/rules/names.hpp"
#include "../kinds/nim_sum.hpp"
#include "../rule_account.hpp"
#include "../rule_scope.hpp"
#include "conditions.hpp"
#include "demands.hpp"

namespace nimcert::checker::periods {
namespace {

Entry read_entry(Text& text) {
  constexpr const char* what = R"(a value or "-")";
  if (!text.next_is('-')) return text.number(what);
  const std::string_view word = text.word(what);
  if (word != "-") text.fail(std::string("expected ") + what + ", found " + cite(word));
  return std::nullopt;
}

class PeriodSubject final : public Subject, private Claim {
 public:
  PeriodSubject(Rules& rules, const RuleDemands& demands) : rules_(rules), demands_(demands) {}

  void read(Certificate& certificate, const Game* /*target*/) override {
    Text& text = certificate.text();
    parameters_.read(certificate, *rules_.store);
    const std::string_view keyword = text.word(R"("heap")");
    if (keyword != "heap") text.fail(R"(expected "heap", found )" + cite(keyword));
    const Number heap = text.number("the number of a coordinate");
    lines_.emplace(rules_, heap, text.line());
    text.end_line();
    while (const std::optional<std::string_view> name = certificate.next_row(false)) {
      fit_ = read_position_word(*name, certificate, rules_, tuple_);
      read_row(text);
      text.end_line();
    }
    certificate.read_witness_and_end(*this);
  }

  std::vector<Position> check() override {
    parameters_.condition_parameters(rules_);
    lines_->condition_heaps();
    W_ = condition_form(rules_, lines_->outline());
    check_heaps_below(W_, *lines_, rules_);
    condition_least_period(*lines_);
    condition_least_preperiod(*lines_);
    return check_demands(demands_, *lines_, rules_);
  }

  const Claim& claim() const override { return *this; }
  const Game* game_file() const override { return nullptr; }
  std::string name(Position u) const override { return lines_->name(u); }

  Account account() const override {
    Account account = account_of(rules_, parameters_, false, demands_);
    account.scope = describe_scope();
    if (rules_.width > 1) account.not_covered = {"positions on any other line"};
    const std::string unread_marks = "faults of the terminal lines from the heap W on";
    if (rules_.notes.has_marks) account.not_covered.push_back(unread_marks);
    account.warnings += warning_on_start(rules_, [&](const Tuple& start) -> std::string {
      return lines_->line_of(start) != nullptr ? "" : "is on none of the lines";
    });
    account.warnings += warning_on_family_of_a_period(demands_);
    return account;
  }

 private:
  void read_row(Text& text) override {
    const Entry entry = read_entry(text);
    lines_->add_row(fit_ == Fit::coded ? &tuple_ : nullptr, entry, text.line());
  }

  bool read_witness(std::string_view keyword, Text& text) override {
    if (keyword != "preperiod") return false;
    const Number preperiod = text.number("a preperiod");
    const Number offset = text.number("an offset");
    lines_->add_preperiod(preperiod, offset, text.line());
    return true;
  }

  // The kind is not for a game file, so nothing calls this.
  void check(const Game& /*game*/) override {
    throw Violation{"rows", no_position, "this kind is not for a game file"};
  }

  std::optional<Sum> sum(std::span<const Position> tokens) const override {
    Number total = 0;
    for (const Position row : tokens) total ^= lines_->entry(row).value();
    return finite_sum(total);
  }

  std::string describe_scope() const {
    const std::size_t count = lines_->all().size();
    const std::string_view heap = rules_.vocabulary->coordinates[lines_->heap()];
    const std::string lines = count == 1 ? "1 line" : std::to_string(count) + " lines";
    return "scope: every position" + (rules_.width == 1 ? "" : " on " + lines) +
           ", however great its heap n, which is the coordinate " + cite(heap);
  }

  // A period is that of the values and the gaps together, so a line with gaps says so.
  std::string describe(const Line& line) const {
    Number early = 0;
    Number repeated = 0;
    for (Number n = 0; n < line.rows; ++n) {
      Number& positions = n < line.preperiod ? early : repeated;
      if (lines_->G(line, n)) ++positions;
    }
    std::string words = "line " + lines_->name(line) + ": period " + std::to_string(line.period()) +
                        " and preperiod " + std::to_string(line.preperiod);
    if (early + repeated == line.rows) return words;
    if (early + repeated == 0) return words + "; but it has no position at all";
    if (repeated == 0) return words + "; but it has no position from that heap on";
    return words + "; both count the heaps that are no positions too, and the positions are " +
           std::to_string(early) + " in the preperiod and " + std::to_string(repeated) +
           " in each period";
  }

  std::string remarks() const override {
    constexpr std::size_t most_shown = 20;
    const std::vector<Line>& all = lines_->all();
    std::string text = comment("bound W = " + std::to_string(W_) +
                               ": the heaps below it were checked, and the rest follow from the "
                               "form of the rules, with integers of any size");
    for (std::size_t i = 0; i < all.size() && i < most_shown; ++i)
      text += comment(describe(all[i]));
    if (all.size() > most_shown)
      text += comment("further lines: " + std::to_string(all.size() - most_shown));
    return text;
  }

  Rules& rules_;
  const RuleDemands& demands_;
  ParameterLines parameters_;
  std::optional<Lines> lines_;
  Integer W_ = 0;

  // The name of the row that is being read.
  Tuple tuple_;
  Fit fit_ = Fit::coded;
};

}  // namespace

std::unique_ptr<Subject> period_subject(Rules& rules, const RuleDemands& demands) {
  return std::make_unique<PeriodSubject>(rules, demands);
}

}  // namespace nimcert::checker::periods
