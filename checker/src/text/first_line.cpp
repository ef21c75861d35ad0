// The last paragraph of "Graphs from files" in RULES.md. Constant time for each name.
#include "first_line.hpp"

#include <algorithm>

#include "rule_tokens.hpp"
#include "spelling.hpp"

namespace nimcert::checker {
namespace {

// In lower case, without spaces and underscores.
std::string plain_spelling(std::string_view name) {
  std::string word;
  for (const char c : name) {
    if (c >= 'A' && c <= 'Z')
      word += std::bit_cast<char>(narrow<unsigned char>(c - 'A' + 'a'));
    else if (c != ' ' && c != '_')
      word += c;
  }
  return word;
}

bool are_titles(std::string_view tail, std::string_view head) {
  return is_among(plain_spelling(tail), {"from", "source", "src", "tail", "parent", "position",
                                         "node1", "fromnodeid", "origin"}) &&
         is_among(plain_spelling(head), {"to", "target", "dst", "dest", "head", "child", "option",
                                         "node2", "tonodeid", "destination"});
}

std::optional<Number> number_named(std::string_view name) {
  Tuple numbers;
  if (!read_numbers(name, numbers) || numbers.size() != 1) return std::nullopt;
  return narrow<Number>(numbers[0]);
}

}  // namespace

void FirstLine::add_name(const std::string& name, Number vertex) {
  if (!has_edge_) names_.push_back(name);
  if (vertex == is_named_later_.size()) is_named_later_.push_back(false);
  if (first_line_ != 0) is_named_later_[narrow<std::size_t>(vertex)] = true;
}

void FirstLine::end_line(const Text& text) {
  if (first_line_ == 0) {
    first_line_ = text.line();
    first_names_ = names_;
  } else {
    ++later_lines_;
  }
  if (names_.size() == 2) {
    if (are_titles(names_[0], names_[1]) || are_titles(names_[1], names_[0]))
      text.fail("this line is a header, and a list of edges has none; put a # before it");
    has_edge_ = true;
  }
  names_.clear();
}

// It has a name that is no number, and no later line has any of its names.
bool FirstLine::may_be_title() const {
  const bool has_two = first_names_.front() != first_names_.back();
  if (is_named_later_[0] || (has_two && is_named_later_[1])) return false;
  return !number_named(first_names_.front()) || !number_named(first_names_.back());
}

// Enough vertices for the later lines, and then perhaps the number of those.
bool FirstLine::may_be_count() const {
  const std::optional<Number> vertices = number_named(first_names_[0]);
  if (!vertices || *vertices < narrow<Number>(std::ranges::count(is_named_later_, true)))
    return false;
  return first_names_.size() == 1 || number_named(first_names_[1]) == later_lines_;
}

std::string FirstLine::warning_for(const std::string& file) const {
  if (later_lines_ == 0 || (!may_be_title() && !may_be_count())) return {};
  return warning(place(file, first_line_) +
                 "this line may be a header or a count, but is read as " +
                 (first_names_.size() == 1 ? "a vertex" : "an edge"));
}

}  // namespace nimcert::checker
