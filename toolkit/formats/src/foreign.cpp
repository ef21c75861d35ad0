// Refuses what only looks like a list, and the extensions of formats that nimcert does not read.
#include <array>
#include <regex>

#include "reading.hpp"

namespace nimcert::detail {
namespace {

constexpr const char* what_is_read =
    "it reads game files, rules, edge and adjacency lists, JSON, DOT, GraphML and digraph6";

}  // namespace

void refuse_foreign_extension(const std::string& path, const std::string& extension) {
  constexpr std::string_view foreign =
      ".aut .dimacs .col .mtx .gml .gexf .net .g6 .s6 .tgf .pg .xls .xlsx .ods .gz .zip ";
  if (extension.empty() || foreign.find(extension + ' ') == std::string_view::npos) return;
  throw InputError(text::printable(path) + ": nimcert does not handle " + extension + " files; " +
                   what_is_read);
}

/// Lists take almost any text, so the marks of other formats are looked for first.
void require_list(const Reading& reading, std::string head) {
  struct Sign {
    Sign(const char* expression, const char* name, const char* from)
        : pattern(expression), format(name), flag(from) {}
    std::regex pattern;
    const char* format;
    const char* flag;
  };
  static const std::array signs{
      Sign{R"(^\s*nimcert\s+\d+\s+game\b)", "a game file", "game"},
      Sign{R"((^|\n)\s*(strict\s+)?(di)?graph\b[^\n]*\s*\{)", "DOT", "dot"},
      Sign{R"(^\s*(\{\s*"|\[\s*[\[{]))", "JSON", "json"},
      Sign{R"(^\s*<(\?xml|graphml))", "GraphML", "graphml"},
      Sign{R"(^(>>digraph6<<|&[?-~]+\s*(\n|$)))", "digraph6", "digraph6"},
      Sign{R"(^%%matrixmarket)", "Matrix Market", nullptr},
      Sign{R"((^|\n)p\s+\w+\s+\d+\s+\d+\s*\n)", "DIMACS", nullptr},
      Sign{R"(^\s*des\s*\()", "Aldebaran", nullptr},
      Sign{R"((^|\n)\*(vertices|network)\b)", "Pajek", nullptr},
      Sign{R"((^|\n)\s*graph\s*\[)", "GML", nullptr},
      Sign{R"(^\s*parity\s+\d+\s*;)", "a parity game", nullptr},
      Sign{R"(^(pk\x03\x04|\x1f|%pdf|\{\\rtf))", "a document or an archive", nullptr}};
  head = text::lower_case(head);
  for (const auto& [pattern, format, flag] : signs) {
    if (!std::regex_search(head, pattern)) continue;
    const std::string cause = std::string("this looks like ") + format;
    if (flag != nullptr) reading.fail(0, cause, {"pass {}", {{"format", flag}}});
    reading.fail(0, cause + ", which nimcert does not read; " + what_is_read);
  }
}

}  // namespace nimcert::detail
