// Tables for LaTeX and Markdown, in which a name stays text.
#pragma once

#include "nimcert/render/report.hpp"

namespace nimcert::render {

/// `shown` is the cell as a plain table shows it.
std::string latex_text(const Cell& cell, const std::string& shown);
std::string markdown_text(const std::string& shown);

}  // namespace nimcert::render
