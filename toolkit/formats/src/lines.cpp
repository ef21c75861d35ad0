#include "lines.hpp"

#include <algorithm>
#include <filesystem>

namespace nimcert::detail {
namespace {

bool is_fence(std::string_view text) {
  return text.starts_with("```") && std::ranges::all_of(text, [](char c) {
           return c == '`' || c == ' ' || (c >= 'a' && c <= 'z');
         });
}

bool is_without_names(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return is_blank(c) || c == ',' || c == ';'; });
}

bool has_odd_quotes(std::string_view text) { return std::ranges::count(text, '"') % 2 == 1; }

bool opens_quoted_cell(std::string_view text) {
  if (!has_odd_quotes(text)) return false;
  const std::size_t quote = text.find('"');
  return quote == 0 || std::string_view(" \t,;").find(text[quote - 1]) != npos;
}

/// By its extension, a person rather than a spreadsheet wrote it.
bool is_typed(const Reading& reading) {
  if (reading.options.format == GameFormat::csv || reading.options.format == GameFormat::tsv)
    return false;
  const std::string extension =
      text::lower_case(std::filesystem::path(reading.source).extension().string());
  return !extension.empty() && extension != ".csv" && extension != ".tsv";
}

}  // namespace

Hint comments_hint() {
  return {"pass {} if '#' is part of the names, or else {}",
          {{"comments", "none"}, {"comments", "skip"}}};
}

void ask_about_hash(const Reading& reading, std::uint64_t line) {
  reading.fail(line, "a '#' may end a name or start a comment", comments_hint());
}

Lines::Lines(const Reading& reading) : reading_(reading), is_typed_(is_typed(reading)) {
  constexpr std::size_t window = 1000;
  std::size_t with_names = 0;
  for (Line line; with_names < window && read(line);) {
    ahead_.push_back(line);
    if (!is_comment(line.text) && !is_without_names(line.text)) ++with_names;
  }
  for (auto line = ahead_.begin(); line != ahead_.end(); ++line) {
    if (is_comment(line->text)) {
      if (sample_.empty()) comments_.push_back(text::lower_case(trimmed(line->text)));
      continue;
    }
    if (is_without_names(line->text)) continue;
    std::string text = sample_of(line->text);
    // A cell of several lines counts as one line.
    if (opens_quoted_cell(text)) {
      const auto last = std::find_if(line + 1, ahead_.end(),
                                     [](const Line& later) { return has_odd_quotes(later.text); });
      while (last != ahead_.end() && line != last) text += (++line)->text;
    }
    sample_.push_back(sample_of(text));
  }
}

std::string Lines::sample_of(std::string_view text) const {
  for (std::size_t at = 0; reading_.options.comments != Comments::none;) {
    const std::size_t hash = find_outside(text.substr(at), "#");
    if (hash == npos) break;
    at += hash + 1;
    const bool is_apart = at == text.size() || is_blank(text[at]);
    if (at > 1 && is_blank(text[at - 2]) && (is_typed_ || is_apart))
      return std::string(trimmed(text.substr(0, at - 1)));
  }
  text = text.substr(0, text.find_last_not_of(' ') + 1);
  return std::string(text.substr(std::min(text.find_first_not_of(' '), text.size())));
}

bool Lines::is_comment(std::string_view text) const {
  if (reading_.options.comments == Comments::none) return false;
  text = trimmed(text);
  return (text.starts_with('#') && !is_error_cell(text)) || text.starts_with("//") ||
         is_fence(text) ||
         (text.starts_with('%') && (text.size() == 1 || text[1] == '%' || is_blank(text[1])));
}

bool Lines::next(Line& line) {
  while (next_as_it_is(line)) {
    std::string& text = line.text;
    if (is_comment(text)) {
      if (on_comment && reading_.options.comments == Comments::ask) on_comment(line);
      continue;
    }
    line.comment.clear();
    line.doubtful_hash = npos;
    if (reading_.options.comments != Comments::none && text.find('#') != npos) cut_comment(line);
    if (is_without_names(text)) continue;
    if (cell_separator != '\0') return true;
    text.erase(text.find_last_not_of(' ') + 1);
    text.erase(0, text.find_first_not_of(' '));
    return true;
  }
  return false;
}

void Lines::cut_comment(Line& line) const {
  std::string& text = line.text;
  const bool asks = reading_.options.comments == Comments::ask;
  for (std::size_t hash = 0;; ++hash) {
    const std::size_t offset = find_outside(std::string_view(text).substr(hash), "#", quotes);
    if (offset == npos) return;
    hash += offset;
    if (is_error_cell(std::string_view(text).substr(hash))) continue;
    const bool follows_blank = hash > 0 && is_blank(text[hash - 1]);
    if (cell_separator == '\0') {
      if (!follows_blank && asks) ask_about_hash(reading_, line.number);
      break_off(line, hash);
      return;
    }
    const bool precedes_space =
        hash + 1 == text.size() || (is_blank(text[hash + 1]) && text[hash + 1] != cell_separator);
    const bool is_in_word = !follows_blank && hash > 0 && text[hash - 1] != cell_separator;
    if (precedes_space && is_in_word && asks) {
      line.doubtful_hash = std::min(line.doubtful_hash, hash);
    } else if (precedes_space || (follows_blank && is_typed_)) {
      break_off(line, hash);
      return;
    }
  }
}

void Lines::break_off(Line& line, std::size_t hash) {
  line.comment = line.text.substr(hash);
  while (hash > 0 && line.text[hash - 1] == ' ') --hash;
  line.text.resize(hash);
}

bool Lines::next_as_it_is(Line& line) {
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
  if (!read_raw(text)) return false;
  line.number = ++number_;
  // A no-break space looks like a space, and outside quotes was meant as one.
  if (text.find('\xa0') == npos || text.find('"') != npos) return true;
  for (std::size_t at = 0; (at = text.find("\xc2\xa0", at)) != npos;) text.replace(at, 2, " ");
  return true;
}

}  // namespace nimcert::detail
