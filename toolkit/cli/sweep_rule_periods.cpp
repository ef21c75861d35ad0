// `sweep --for --period`: a period for each choice.
#include <algorithm>
#include <filesystem>

#include "nimcert/program/searching.hpp"
#include "nimcert/support/words.hpp"
#include "sweep_rows.hpp"

namespace nimcert::cli {
namespace {

class Periods final : public RowSolver {
 public:
  explicit Periods(const Arguments& arguments)
      : RowSolver(arguments, api::SearchFamily::Question::period),
        limit_(arguments.natural("--limit", 1, max_heap)) {}

  std::string result(std::size_t row) override {
    const api::RulePeriod found = api::rule_period(family().member(row).subject, limit_, budget());
    if (const auto path = certificate_of(row); path && found.proof) {
      Output out(*path);
      found.write_certificate(out.stream());
      out.commit();
    }
    return render::SweepRows::result_of(found);
  }

  [[nodiscard]] bool lacks_certificate(std::size_t row, const std::string& result) const override {
    const std::optional<std::string> path = certificate_of(row);
    return path && render::SweepRows::says_proved(result) && !std::filesystem::exists(*path);
  }

  [[nodiscard]] std::string identity() const override {
    return family().identity_of_periods(limit_);
  }

 private:
  std::optional<std::uint64_t> limit_;
};

}  // namespace

Exit sweep_rule_periods(const Arguments& arguments) {
  for (const Parameter& parameter : search_parameters()) {
    if (arguments.has(parameter.name))
      throw InputError(parameter.name + " is for searches, and not for --period");
  }
  require_distinct_files(arguments, {});
  Periods periods(arguments);
  const std::vector<std::string> results =
      sweep_rows(arguments, periods, render::SweepRows::Answer::period);
  const auto proved =
      static_cast<std::size_t>(std::ranges::count_if(results, render::SweepRows::says_proved));
  if (!results.empty())
    note(text::grouped(proved) + " of " + text::counted(results.size(), "period") + " proved");
  return proved == results.size() ? Exit::done : Exit::unsettled;
}

}  // namespace nimcert::cli
