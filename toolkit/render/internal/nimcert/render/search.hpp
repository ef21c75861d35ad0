// What a search has found, or has found so far.
#pragma once

#include "nimcert/api/search.hpp"
#include "nimcert/render/report.hpp"

namespace nimcert::render {

/// A table or JSON has no rows here: the summary or the fields say it all.
[[nodiscard]] Report search_report(const api::Found& found, Format format);

/// "3.1M nodes, 96 MiB, not 0, 1 or 2".
[[nodiscard]] std::string progress_words(const search::Standing& standing);

/// A line of text for each row of the board, or none.
[[nodiscard]] std::vector<std::string> picture_lines(const api::Found& found);

}  // namespace nimcert::render
