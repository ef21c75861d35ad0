#include "nimcert/render/sweep_rows.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>

#include "nimcert/render/periods.hpp"
#include "nimcert/support/text.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::render {
namespace {

Cell cell_of_variable(const std::string& spelling) {
  return {detail::numbers_in(spelling) ? Cell::Type::number : Cell::Type::text, spelling};
}

std::vector<std::string> words_in(const std::string& text) {
  std::istringstream in(text);
  return {std::istream_iterator<std::string>(in), {}};
}

}  // namespace

SweepRows::SweepRows(const api::SearchFamily& family, Answer answer, Format format)
    : family_(family), answer_(answer), format_(format) {
  if (format != Format::bfile) return;
  if (answer != Answer::value || family.variables().size() != 1)
    throw InputError("a b-file has one variable, and values in normal play");
  for (std::size_t row = 0; row < family.size(); ++row) {
    if (!detail::numbers_in(family.values(row)[0]))
      throw InputError("a b-file holds numbers only, and here " + text::shown(family.label(row)));
  }
}

std::string SweepRows::result_of(const api::Found& found) {
  return found.standing.value ? std::to_string(*found.standing.value)
                              : std::string(1, static_cast<char>(found.standing.outcome.value()));
}

std::string SweepRows::result_of(const api::RulePeriod& found) {
  if (!found.pattern) return "? ? unknown ?";
  return text::joined({std::to_string(found.pattern->from), std::to_string(found.pattern->period),
                       status_of(found), std::to_string(found.pattern->saltus)},
                      " ");
}

bool SweepRows::says_proved(const std::string& result) {
  return result.find(" proved ") != std::string::npos;
}

std::vector<std::string> SweepRows::titles_of_a_result() const {
  if (answer_ == Answer::period) return {"preperiod", "period", "status", "saltus"};
  return {answer_ == Answer::value ? "value" : "outcome"};
}

Report SweepRows::report(std::size_t first, const std::vector<std::string>& results) const {
  std::vector<std::string> titles = family_.variables();
  std::ranges::copy(titles_of_a_result(), std::back_inserter(titles));
  std::vector<std::vector<Cell>> rows;
  for (const std::string& result : results) {
    std::vector<Cell> cells;
    for (const std::string& value : family_.values(first + rows.size()))
      cells.push_back(cell_of_variable(value));
    for (const std::string& word : words_in(result)) {
      const bool is_a_number = answer_ == Answer::period && detail::numbers_in(word);
      cells.push_back({is_a_number ? Cell::Type::number : Cell::Type::text, word});
    }
    rows.push_back(std::move(cells));
  }
  const bool are_settled = answer_ != Answer::period || std::ranges::all_of(results, says_proved);
  Report table{.status = results.size() == family_.size() && are_settled ? "complete" : "partial"};
  set_table(table, titles, std::move(rows));
  return table;
}

Report SweepRows::report(const std::vector<std::string>& results) const {
  return report(0, results);
}

bool SweepRows::are_lines() const {
  return format_ == Format::tsv || format_ == Format::csv || format_ == Format::bfile;
}

std::optional<std::string> SweepRows::titles() const {
  if (format_ == Format::bfile) return std::nullopt;
  std::ostringstream out;
  write(out, report({}), format_);
  return out.str().substr(0, out.str().size() - 1);
}

std::string SweepRows::line(std::size_t row, const std::string& result) const {
  std::ostringstream out;
  write(out, report(row, {result}), format_);
  std::string lines = out.str();
  lines.pop_back();
  return lines.substr(lines.rfind('\n') + 1);
}

void SweepRows::read(const std::string& text, const std::string& path, Earlier& earlier) const {
  if (text.starts_with('#')) return;
  if (text == earlier.missing_titles) return earlier.missing_titles.reset();
  const std::size_t row = earlier.results.size();
  const auto result = earlier.missing_titles ? std::nullopt : result_in(text, row);
  if (!result) {
    throw InputError(text::printable(path) +
                     " is not the output of this sweep, and is left as it is: it has " +
                     text::shown(text) +
                     (row == family_.size() ? " after the last row"
                                            : " before the row for " + family_.label(row)));
  }
  earlier.results.push_back(*result);
}

void SweepRows::require_same(std::size_t row, const std::string& earlier, const std::string& found,
                             const std::string& path) const {
  if (found == earlier) return;
  throw InputError(text::printable(path) + " has " + earlier + " for " + family_.label(row) +
                   ", but this run finds " + found);
}

std::optional<std::string> SweepRows::result_in(const std::string& text, std::size_t row) const {
  std::string spaced = text;
  std::ranges::replace(spaced, ',', ' ');
  std::vector<std::string> cells = words_in(spaced);
  const auto wanted = std::ssize(titles_of_a_result());
  if (std::ssize(cells) < wanted) return std::nullopt;
  cells.erase(cells.begin(), cells.end() - wanted);
  const std::string result = text::joined(cells, " ");
  const bool is_a_result =
      answer_ == Answer::period
          ? cells[2] == "proved" || cells[2] == "observed" || cells[2] == "unknown"
      : answer_ == Answer::value ? result.find_first_not_of("0123456789") == std::string::npos
                                 : result == "P" || result == "N";
  if (row < family_.size() && is_a_result && line(row, result) == text) return result;
  return std::nullopt;
}

}  // namespace nimcert::render
