// Looks up a batch of names, and at the end replaces their ids by the indices of their lines.
#include "named_lines.hpp"

namespace nimcert::checker {

inline void NamedLines::look_up(std::size_t i) {
  const auto name = i < long_names_.size() ? long_names_[i] : std::span<const char>();
  NameTable::Slot& slot = table_.find(keys_[i], name);
  if (slot.id == line_of_.size()) line_of_.push_back(no_line);
  if (starts_line_[i]) {
    if (started_ > 0) references_.close();
    started_ = narrow<Index>(Number{started_} + 1);
    line_ids_.push_back(slot.id);
  } else if (slot.last_line != started_ - 1) {
    slot.last_line = started_ - 1;
    references_.push_back(slot.id);
  }
}

inline void NamedLines::define(Id id) {
  if (line_of_[id] == no_line)
    line_of_[id] = defined_;
  else if (!repeat_)
    repeat_ = Repeat{defined_, line_of_[id]};
  ++defined_;
}

void NamedLines::catch_up() {
  if (long_names_.size() > 0) table_.prefetch_long_names(std::span(keys_).first(waiting_));
  for (std::size_t i = 0; i < waiting_; ++i) look_up(i);
  for (const Id id : line_ids_) __builtin_prefetch(&line_of_[id]);
  for (const Id id : line_ids_) define(id);
  waiting_ = 0;
  long_names_.clear();
  line_ids_.clear();
}

std::optional<NamedLines::Unknown> NamedLines::resolve() {
  catch_up();
  references_.close();
  const std::span<Index> all = references_.items();
  std::size_t at = 0;
  for (Index line = 0; line < started_; ++line)
    for (const Id id : references_[line]) {
      if (line_of_[id] == no_line) return Unknown{line, table_.name(id)};
      all[at] = line_of_[id];
      ++at;
    }
  return std::nullopt;
}

}  // namespace nimcert::checker
