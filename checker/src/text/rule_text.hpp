// The lines of a rule file. They are kept, since a message shows the line at which a rule fails.
#pragma once

#include "text.hpp"

namespace nimcert::checker {

/// Both are counted from 1.
struct Place {
  std::size_t line = 1;
  std::size_t column = 1;
};

class RuleText {
 public:
  /// Takes all of a text of which nothing has been taken.
  explicit RuleText(Text& text);

  std::size_t lines() const { return lines_.size(); }
  /// Without its line end, and with its comment.
  std::string_view line(std::size_t number) const { return lines_[number - 1]; }
  Failure failure(Place place, const std::string& cause, Status status) const;

 private:
  std::string file_;
  std::vector<std::string> lines_;
};

}  // namespace nimcert::checker
