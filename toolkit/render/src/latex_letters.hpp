// Characters beyond ASCII, in a table that must compile under pdfLaTeX with no package.
#pragma once

#include <string>
#include <string_view>

namespace nimcert::render {

/// Of one well-formed character of UTF-8.
std::string latex_letter(std::string_view character);

/// What must come before a table that has this text, which is often nothing.
std::string_view latex_definitions(std::string_view latex);

}  // namespace nimcert::render
