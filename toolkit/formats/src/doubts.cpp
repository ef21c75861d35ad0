#include "doubts.hpp"

#include <algorithm>

namespace nimcert::detail {

void Doubts::warn(Sort sort, std::uint64_t line, const std::string& text, const Hint& hint) {
  const unsigned bit = 1U << static_cast<unsigned>(sort);
  if ((std::exchange(warned_, warned_ | bit) & bit) == 0) reading_.warn(line, text, hint);
}

void Doubts::comment_like_data(const Line& line, std::string_view first) {
  if (line.number == 1) name_in_line_1_ = first;
  if (line.number > 1 && comment_line_ == 0) comment_line_ = line.number;
}

void Doubts::comment_like_name(const Line& line) {
  if (reading_.options.comments != Comments::ask) return;
  warn(Sort::comment, line.number, text::shown(line.comment) + " is skipped as a comment",
       comments_hint());
}

void Doubts::check_name(const Cell& cell, std::uint64_t line) {
  require_name(cell, reading_, line);
  if (cell.is_quoted ? !cell.text.empty() : !is_missing_value(cell.text)) return;
  warn(Sort::missing_value, line,
       (cell.is_quoted ? "an empty name" : text::shown(cell.text)) +
           " is read as a position; if it stands for no option, leave it out");
}

void Doubts::ask_about_comments() const {
  if (comment_line_ == 0 && name_in_line_1_.empty()) return;
  reading_.fail(std::max<std::uint64_t>(comment_line_, 1),
                "the file has no arcs, as this line is read as a comment",
                {"if it is data, pass {}", {{"comments", "none"}}});
}

/// The first line of a file is often a title, so more must speak for it being data.
void Doubts::finish(const Names& names) {
  if (!name_in_line_1_.empty() && names.find(name_in_line_1_)) comment_line_ = 1;
  if (comment_line_ == 0) return;
  reading_.warn(comment_line_, "this line is skipped as a comment, but looks like an arc",
                comments_hint());
}

bool says_undirected(const Lines& lines) {
  return std::ranges::any_of(lines.comments(), [](std::string_view comment) {
    if (comment.starts_with("% sym")) return true;
    comment.remove_prefix(std::min(comment.find_first_not_of("#%/ \t"), comment.size()));
    return comment.starts_with("undirected");
  });
}

}  // namespace nimcert::detail
