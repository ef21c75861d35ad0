#include "fields.hpp"

#include <algorithm>
#include <array>

#include "lines.hpp"

namespace nimcert::detail {
namespace {

/// Calls `visit(place, size)` for each separator, until that returns false.
template <class Visit>
void visit_outside(std::string_view text, std::string_view characters, Quotes quotes, Visit visit) {
  bool balanced = true;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c >= '0' && c <= '9') continue;
    if (c == '"') {
      i = std::min(text.find('"', i + 1), text.size());
    } else if (c == '\'' && quotes == Quotes::python) {
      if (const std::size_t close = closing_apostrophe(text, i); close != npos) i = close;
    } else if (c == '(' || c == '[' || c == '{') {
      const std::size_t close = balanced ? closing_bracket(text, i, quotes) : npos;
      balanced = close != npos;
      if (balanced) i = close;
    } else if (std::ranges::find(characters, c) == characters.end()) {
      continue;
    } else if (c != '>' ? !visit(i, 1) : i > 0 && text[i - 1] == '-' && !visit(i - 1, 2)) {
      return;
    }
  }
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

bool is_natural(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

std::size_t find_outside(std::string_view text, std::string_view characters, Quotes quotes) {
  std::size_t found = npos;
  visit_outside(text, characters, quotes, [&](std::size_t place, std::size_t /*size*/) {
    found = place;
    return false;
  });
  return found;
}

void split_outside(std::string_view text, std::string_view characters,
                   std::vector<std::string_view>& parts, Quotes quotes) {
  parts.clear();
  std::size_t begin = 0;
  visit_outside(text, characters, quotes, [&](std::size_t place, std::size_t size) {
    parts.push_back(trimmed(text.substr(begin, place - begin)));
    begin = place + size;
    return true;
  });
  parts.push_back(trimmed(text.substr(begin)));
}

std::size_t closing_bracket(std::string_view text, std::size_t open, Quotes quotes) {
  int depth = 0;
  for (std::size_t i = open; i < text.size(); ++i) {
    if (text[i] == '(' || text[i] == '[' || text[i] == '{') ++depth;
    if ((text[i] == ')' || text[i] == ']' || text[i] == '}') && --depth == 0) return i;
    if (quotes != Quotes::python) continue;
    const std::size_t close = text[i] == '"' ? text.find('"', i + 1) : closing_apostrophe(text, i);
    if (close != npos) i = close;
  }
  return npos;
}

/// The primes of "a' b'" start no string.
std::size_t closing_apostrophe(std::string_view text, std::size_t open) {
  const auto is_one_of = [](char c, std::string_view signs) { return signs.find(c) != npos; };
  if (text[open] != '\'' || (open > 0 && !is_one_of(text[open - 1], " \t,;:>([{"))) return npos;
  std::size_t i = open + 1;
  while (i < text.size() && text[i] != '\'') i += text[i] == '\\' ? 2U : 1U;
  if (i >= text.size()) return npos;
  return i + 1 == text.size() || is_one_of(text[i + 1], " \t,;:-)]}") ? i : npos;
}

void require_name(const Cell& cell, const Reading& reading, std::uint64_t line) {
  if (cell.is_broken) {
    reading.fail(line,
                 "a quoted name is not closed, or text follows its closing quote; a quote inside "
                 "a name is doubled");
  }
  if (cell.is_quoted) return;
  const std::string& name = cell.text;
  if (is_error_cell(name)) reading.fail(line, text::shown(name) + " is a spreadsheet's error");
  if (cell.is_doubtful) ask_about_hash(reading, line);
  for (const char c : name) {
    if (c == '"') {
      reading.fail(
          line, "the name " + text::shown(name) + " holds a quote; quote it, and double that one");
    }
    if (c == '<' || c == '>' || (c == '-' && name == "--"))
      reading.fail(line, "the only arrow is '->'; a name with '<' or '>' needs quotes");
  }
}

bool is_formula(std::string_view name) {
  const std::size_t first = name.find_first_not_of('\'');
  return first != npos && std::string_view("=+-@").find(name[first]) != npos &&
         (name[first] != '-' || !is_natural(name.substr(first + 1)));
}

bool is_error_cell(std::string_view text) {
  constexpr std::array errors{"#N/A",  "#REF!",  "#VALUE!", "#DIV/0!", "#NAME?",
                              "#NUM!", "#NULL!", "#SPILL!", "#CALC!",  "#ERROR!"};
  return text.starts_with('#') &&
         std::ranges::any_of(errors, [&](const char* error) { return text.starts_with(error); });
}

bool is_missing_value(std::string_view text) {
  using namespace std::string_view_literals;
  constexpr std::array words{"NA"sv,   "N/A"sv,  "n/a"sv,    "NaN"sv,    "nan"sv,
                             "NULL"sv, "null"sv, "None"sv,   "none"sv,   "nil"sv,
                             "\\N"sv,  "-"sv,    "\u2013"sv, "\u2014"sv, "\u2205"sv};
  return text.size() <= 4 && std::ranges::find(words, text) != words.end();
}

}  // namespace nimcert::detail
