// The rows of a sweep over choices: the variables, and then the cells of a result.
#pragma once

#include "nimcert/api/rule_period.hpp"
#include "nimcert/api/search.hpp"
#include "nimcert/api/search_family.hpp"
#include "nimcert/render/report.hpp"

namespace nimcert::render {

class SweepRows {
 public:
  enum class Answer : std::uint8_t { value, outcome, period };

  SweepRows(const api::SearchFamily& family, Answer answer, Format format);

  /// A result is its cells, with spaces between.
  [[nodiscard]] static std::string result_of(const api::Found& found);
  [[nodiscard]] static std::string result_of(const api::RulePeriod& found);
  [[nodiscard]] static bool says_proved(const std::string& result);

  /// Of the first rows, which have these results.
  [[nodiscard]] Report report(const std::vector<std::string>& results) const;

  /// The rest is for the formats in which each line stands on its own. A b-file has no titles.
  [[nodiscard]] bool are_lines() const;
  [[nodiscard]] std::optional<std::string> titles() const;
  [[nodiscard]] std::string line(std::size_t row, const std::string& result) const;

  /// What an earlier run has written. Before its first line, `missing_titles` is titles().
  struct Earlier {
    std::optional<std::string> missing_titles;
    std::vector<std::string> results{};
  };
  /// Takes the next line of the file `path`. Throws InputError if this sweep would not write it.
  void read(const std::string& text, const std::string& path, Earlier& earlier) const;
  /// Throws InputError unless a row of that file has the result that is now found.
  void require_same(std::size_t row, const std::string& earlier, const std::string& found,
                    const std::string& path) const;

 private:
  /// None unless it is a line of that row.
  [[nodiscard]] std::optional<std::string> result_in(const std::string& text,
                                                     std::size_t row) const;
  [[nodiscard]] std::vector<std::string> titles_of_a_result() const;
  [[nodiscard]] Report report(std::size_t first, const std::vector<std::string>& results) const;

  const api::SearchFamily& family_;
  Answer answer_;
  Format format_;
};

}  // namespace nimcert::render
