#include "lines.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace nimcert::detail {
namespace {

bool is_blank(char c) { return c == ' ' || c == '\t'; }

std::size_t closing_bracket(std::string_view text, std::size_t open) {
  int depth = 0;
  for (std::size_t i = open; i < text.size(); ++i) {
    if (text[i] == '(' || text[i] == '[' || text[i] == '{') ++depth;
    if ((text[i] == ')' || text[i] == ']' || text[i] == '}') && --depth == 0) return i;
  }
  return npos;
}

/// Calls `visit(place, size)` for each separator, until that returns false.
template <class Visit>
void visit_outside(std::string_view text, std::string_view characters, Visit visit) {
  bool balanced = true;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c >= '0' && c <= '9') continue;
    if (c == '"') {
      i = std::min(text.find('"', i + 1), text.size());
    } else if (c == '(' || c == '[' || c == '{') {
      const std::size_t close = balanced ? closing_bracket(text, i) : npos;
      balanced = close != npos;
      if (balanced) i = close;
    } else if (std::ranges::find(characters, c) == characters.end()) {
      continue;
    } else if (c != '>' ? !visit(i, 1) : i > 0 && text[i - 1] == '-' && !visit(i - 1, 2)) {
      return;
    }
  }
}

bool is_comment(std::string_view text) {
  return text.starts_with('#') || text.starts_with("//") || text.starts_with("```") ||
         (text.starts_with('%') && (text.size() == 1 || text[1] == '%' || is_blank(text[1])));
}

bool is_error_cell(std::string_view text) {
  constexpr std::array errors{"#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"};
  return text.starts_with('#') &&
         std::ranges::any_of(errors, [&](const char* error) { return text.starts_with(error); });
}

/// Without what a spreadsheet or a typist may have added: capitals, ".0" and leading zeros.
std::string plain_form(std::string_view name) {
  const std::size_t last = name.find_last_not_of('0');
  if (last != npos && name[last] == '.') name = name.substr(0, last);
  while (name.size() > 1 && name[0] == '0' && is_natural(name)) name.remove_prefix(1);
  return text::lower_case(name);
}

}  // namespace

void note_lookalikes(const Names& names, const Reading& reading) {
  std::unordered_map<std::string, std::string_view> spellings;
  for (const bool plain : {false, true}) {
    for (std::size_t u = 0; u < names.size() && (!plain || !spellings.empty()); ++u) {
      const std::string_view name = names[position_at(u)];
      const std::string form = plain_form(name);
      if ((form == name) != plain) continue;
      if (const auto other = spellings.find(form); other != spellings.end())
        return reading.note(text::shown(name) + " and " + text::shown(other->second) +
                            " look alike, and are two positions");
      if (!plain) spellings.emplace(form, name);
    }
  }
}

Lines::Lines(const Reading& reading) : reading_(reading) {
  constexpr std::size_t window = 1000;
  for (Line line; ahead_.size() < window && read(line);) ahead_.push_back(line);
  all_ahead_ = ahead_.size() < window;
}

bool Lines::next(Line& line) {
  if (ahead_.empty()) return read(line);
  line = std::move(ahead_.front());
  ahead_.pop_front();
  return true;
}

bool Lines::read_raw(std::string& text) {
  text.clear();
  while (true) {
    if (at_ == buffer_.size()) {
      buffer_ = reading_.chunk();
      at_ = 0;
      if (buffer_.empty()) return !text.empty();
    }
    if (std::exchange(after_return_, false) && buffer_[at_] == '\n') ++at_;
    const std::size_t begin = at_;
    while (at_ < buffer_.size() && buffer_[at_] != '\n' && buffer_[at_] != '\r') ++at_;
    text.append(buffer_, begin, at_ - begin);
    if (at_ == buffer_.size()) continue;
    after_return_ = buffer_[at_++] == '\r';
    return true;
  }
}

bool Lines::read(Line& line) {
  std::string& text = line.text;
  while (read_raw(text)) {
    line.number = ++number_;
    // A no-break space looks like a space, and outside quotes was meant as one.
    for (std::size_t at = 0; text.find('"') == npos && (at = text.find("\xc2\xa0", at)) != npos;)
      text.replace(at, 2, " ");
    if (is_error_cell(text)) reading_.fail(number_, "this line starts with a spreadsheet's error");
    if (is_comment(trimmed(text))) {
      if (!started_) comments_.push_back(text::lower_case(trimmed(text)));
      continue;
    }
    if (const std::size_t hash = text.find('#') == npos ? npos : find_outside(text, "#");
        hash != npos) {
      if (!is_blank(text[hash - 1]))
        reading_.fail(number_,
                      "a name with '#' needs quotes, and a comment needs a space before it");
      text.resize(hash);
    }
    if (text.find_first_not_of(" \t,;") == npos) continue;
    text.erase(text.find_last_not_of(' ') + 1);
    text.erase(0, text.find_first_not_of(' '));
    return started_ = true;
  }
  return false;
}

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

bool is_natural(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

std::size_t find_outside(std::string_view text, std::string_view characters) {
  std::size_t found = npos;
  visit_outside(text, characters, [&](std::size_t place, std::size_t /*size*/) {
    found = place;
    return false;
  });
  return found;
}

void split_outside(std::string_view text, std::string_view characters,
                   std::vector<std::string_view>& parts) {
  parts.clear();
  std::size_t begin = 0;
  visit_outside(text, characters, [&](std::size_t place, std::size_t size) {
    parts.push_back(trimmed(text.substr(begin, place - begin)));
    begin = place + size;
    return true;
  });
  parts.push_back(trimmed(text.substr(begin)));
}

std::string name_in(std::string_view field, const Reading& reading, std::uint64_t line) {
  if (!field.starts_with('"')) {
    if (field.find('"') != npos)
      reading.fail(
          line, "the name " + text::shown(field) + " holds a quote; quote it, and double that one");
    if (field.find_first_of("<>") != npos || field == "--")
      reading.fail(line, "the only arrow is '->'; a name with '<' or '>' needs quotes");
    return std::string(field);
  }
  std::string name;
  for (std::size_t i = 1; i < field.size(); ++i) {
    if (field[i] == '"' && i + 1 == field.size()) return name;
    if (field[i] == '"' && field[++i] != '"')
      reading.fail(line, "text follows a closing quote; a quote inside a name is doubled");
    name += field[i];
  }
  reading.fail(line, "a quoted name is not closed");
}

bool is_formula(std::string_view name) {
  const std::size_t first = name.find_first_not_of('\'');
  return first != npos && std::string_view("=+-@").find(name[first]) != npos &&
         (name[first] != '-' || !is_natural(name.substr(first + 1)));
}

}  // namespace nimcert::detail
