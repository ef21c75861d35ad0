// What the attributes of a node mean, in JSON, DOT and GraphML alike: its mark and its other names.
#pragma once

#include <unordered_map>

#include "reading.hpp"

namespace nimcert::detail {

inline constexpr char no_mark = '-';

/// One for each file.
class NodeAttributes {
 public:
  explicit NodeAttributes(const Reading& reading) : reading_(reading) {}

  /// 'N', 'P' or no_mark, for the text of an attribute "mark". Warns once of a near miss.
  char mark_in(std::string_view text);

  /// The node with this id has a name or a label.
  void offer(std::string_view id, NodeNames kind, std::string_view text);
  /// Gives the positions the names that the options ask for, or notes that there is a choice.
  [[nodiscard]] Game named(Game game) const;

 private:
  struct Example {
    NodeNames kind;
    std::string id;
    std::string text;
  };

  [[nodiscard]] Names chosen_names(const Names& ids) const;
  void require_distinct(const Names& ids, const Names& names) const;

  const Reading& reading_;
  bool warned_of_a_mark_ = false;
  std::optional<Example> unused_;                        // one that differs from its id
  std::unordered_map<std::string, std::string> chosen_;  // by id
};

}  // namespace nimcert::detail
