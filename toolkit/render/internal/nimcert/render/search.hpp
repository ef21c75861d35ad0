// What a search has found, or has found so far.
#pragma once

#include "nimcert/api/search.hpp"
#include "nimcert/api/search_family.hpp"
#include "nimcert/render/report.hpp"

namespace nimcert::render {

/// A table or JSON has no rows here: the summary or the fields say it all.
[[nodiscard]] Report search_report(const api::Found& found, Format format);

/// "3.1M nodes, 96 MiB, not 0, 1 or 2".
[[nodiscard]] std::string progress_words(const search::Standing& standing);

/// A line of text for each row of the board, or none.
[[nodiscard]] std::vector<std::string> picture_lines(const api::Found& found);

/// The rows of a sweep of searches: the variables, and then the value or the outcome.
class SearchRows {
 public:
  SearchRows(const api::SearchFamily& family, search::Goal goal, Format format);

  [[nodiscard]] static std::string result_of(const api::Found& found);
  /// Of the first rows, which have these results.
  [[nodiscard]] Report report(const std::vector<std::string>& results) const;

  /// The rest is for the formats in which each line stands on its own. A b-file has no titles.
  [[nodiscard]] bool are_lines() const;
  [[nodiscard]] std::optional<std::string> titles() const;
  [[nodiscard]] std::string line(std::size_t row, const std::string& result) const;
  /// None unless it is a line of that row.
  [[nodiscard]] std::optional<std::string> result_in(const std::string& text,
                                                     std::size_t row) const;

 private:
  [[nodiscard]] Report report(std::size_t first, const std::vector<std::string>& results) const;

  const api::SearchFamily& family_;
  search::Goal goal_;
  Format format_;
};

}  // namespace nimcert::render
