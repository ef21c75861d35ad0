// A list of edges has no title line. This looks for one that would pass for an edge or a vertex.
#pragma once

#include "text.hpp"

namespace nimcert::checker {

class FirstLine {
 public:
  /// Takes each name in the file, with the number that the vertex got when it first appeared.
  void add_name(const std::string& name, Number vertex);
  /// Comes after the names of a line. Fails if the first edge is a pair of usual titles.
  void end_line(const Text& text);
  /// At the end of the file: a `c` line if the first line may be a title or a count.
  std::string warning_for(const std::string& file) const;

 private:
  bool may_be_title() const;
  bool may_be_count() const;

  std::vector<std::string> names_;  // of the line that is being read, up to the first edge
  bool has_edge_ = false;
  std::vector<std::string> first_names_;
  Number first_line_ = 0;
  Number later_lines_ = 0;
  std::vector<bool> is_named_later_;  // by vertex
};

}  // namespace nimcert::checker
