#include "padding.hpp"

#include <algorithm>

namespace nimcert::detail {

Padding::Padding(const std::deque<Row>& first_rows, const Table& table) {
  for (const std::size_t end : {0U, 1U}) {
    const std::size_t column = end == 0 ? table.from : table.to;
    std::optional<Spaces> least;
    for (std::size_t row = table.skipped; row < first_rows.size(); ++row) {
      Cells cells = first_rows[row].cells;
      table.drop_alignment(cells);
      if (column >= cells.size() || cells[column].is_quoted) continue;
      const Spaces own{cells[column].spaces_before, cells[column].spaces_after};
      least = {std::min(own.before, least.value_or(own).before),
               std::min(own.after, least.value_or(own).after)};
    }
    usual_.at(end) = least.value_or(Spaces{});
  }
}

void Padding::add(const Cell& from, const Cell& to, bool both_ways) {
  const auto beyond = [](const Cell& cell, Spaces usual) {
    return Spaces{static_cast<std::uint8_t>(std::max(cell.spaces_before - usual.before, 0)),
                  static_cast<std::uint8_t>(std::max(cell.spaces_after - usual.after, 0))};
  };
  const Ends ends{beyond(from, usual_[0]), beyond(to, usual_[1])};
  if (ends != Ends{}) {
    unusual_.resize(arcs_);
    unusual_.push_back(ends);
    if (both_ways) unusual_.push_back({ends[1], ends[0]});
  }
  arcs_ += both_ways ? 2 : 1;
}

void Padding::warn_of_merged_names(Builder& builder, const Reading& reading) const {
  if (unusual_.empty()) return;
  const auto& arcs = builder.arcs();
  const Names& names = builder.names();
  std::vector<std::optional<Spaces>> first(names.size());
  for (std::size_t arc = 0; arc < arcs.size(); ++arc) {
    const Ends ends = arc < unusual_.size() ? unusual_[arc] : Ends{};
    for (const auto& [u, spaces] :
         {std::pair(arcs[arc].first, ends[0]), std::pair(arcs[arc].second, ends[1])}) {
      std::optional<Spaces>& earlier = first[index_of(u)];
      if (!earlier) earlier = spaces;
      if (*earlier == spaces) continue;
      const std::string name(names[u]);
      const auto shown = [&](Spaces around) {
        return text::shown(std::string(around.before, ' ') + name + std::string(around.after, ' '));
      };
      return reading.warn(0, shown(*earlier) + " and " + shown(spaces) +
                                 " are one position; to keep the spaces, quote the names");
    }
  }
}

}  // namespace nimcert::detail
