#include "nodes.hpp"

namespace nimcert::detail {
namespace {

std::string word_for(NodeNames kind) { return kind == NodeNames::name ? "name" : "label"; }

/// Without the white space around it, and with a space for each line break and its indentation.
std::string on_one_line(std::string_view text) {
  constexpr std::string_view white = " \t\r\n";
  std::string line;
  while (!text.empty()) {
    std::string_view piece = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
    const std::size_t first = piece.find_first_not_of(white);
    if (first == std::string_view::npos) continue;
    piece = piece.substr(first, piece.find_last_not_of(white) + 1 - first);
    (line += line.empty() ? "" : " ") += piece;
  }
  return line;
}

}  // namespace

char NodeAttributes::mark_in(std::string_view text) {
  const std::string mark = on_one_line(text);
  if (mark == "N" || mark == "P") return mark[0];
  if ((mark == "n" || mark == "p") && !std::exchange(warned_of_a_mark_, true))
    reading_.warn(0, "the mark " + text::shown(mark) + " is ignored; a mark is N or P");
  return no_mark;
}

void NodeAttributes::offer(std::string_view id, NodeNames kind, std::string_view text) {
  const bool is_chosen = reading_.options.names == kind;
  if (!is_chosen && unused_) return;
  std::string name = on_one_line(text);
  if (name.empty()) return;
  if (is_chosen) {
    chosen_.emplace(id, std::move(name));
  } else if (name != id) {
    unused_ = {kind, std::string(id), std::move(name)};
  }
}

Game NodeAttributes::named(Game game) const {
  const std::optional<NodeNames> kind = reading_.options.names;
  const Hint hint =
      unused_ ? Hint{"to use those, pass {}", {{"names", word_for(unused_->kind)}}} : Hint{};
  if (!kind && unused_) {
    reading_.note("the positions are the ids of the nodes, but nodes also have a " +
                      word_for(unused_->kind) + ", as " + text::shown(unused_->id) + " has " +
                      text::shown(unused_->text),
                  hint);
  }
  if (!kind || kind == NodeNames::id) return game;
  if (chosen_.empty()) {
    reading_.fail(0,
                  "no node has a " + word_for(*kind) +
                      (unused_ ? ", but some have a " + word_for(unused_->kind) : ""),
                  hint);
  }
  Names names = chosen_names(game.names);
  require_distinct(game.names, names);
  game.names = std::move(names);
  return game;
}

Names NodeAttributes::chosen_names(const Names& ids) const {
  Names names;
  bool warned = false;
  for (std::size_t u = 0; u < ids.size(); ++u) {
    reading_.budget.spend(8);
    const std::string id(ids[position_at(u)]);
    const auto found = chosen_.find(id);
    names.push_back(found == chosen_.end() ? id : found->second);
    if (found == chosen_.end() && !std::exchange(warned, true)) {
      reading_.warn(0, "a node without a " + word_for(*reading_.options.names) + ", such as " +
                           text::shown(id) + ", keeps its id");
    }
  }
  return names;
}

void NodeAttributes::require_distinct(const Names& ids, const Names& names) const {
  Builder builder(reading_);  // which knows what a name may be
  for (std::size_t u = 0; u < names.size(); ++u) builder.position(names[position_at(u)]);
  const Names& distinct = builder.names();
  if (distinct.size() == names.size()) return;
  std::size_t u = 0;
  while (u < distinct.size() && distinct[position_at(u)] == names[position_at(u)]) ++u;
  const std::string_view name = names[position_at(u)];
  reading_.fail(0,
                "the nodes " + text::shown(ids[*names.find(name)]) + " and " +
                    text::shown(ids[position_at(u)]) + " would both be called " + text::shown(name),
                {"rename one, or pass {}", {{"names", "id"}}});
}

}  // namespace nimcert::detail
