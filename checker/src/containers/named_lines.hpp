// Lines that each have a name and refer to other lines by name, turned into lists of line indices.
// Expected linear time. Names are looked up in batches, so that their cache misses overlap.
#pragma once

#include <array>
#include <optional>

#include "name_table.hpp"

namespace nimcert::checker {

class NamedLines {
 public:
  using Index = std::uint32_t;  ///< Of a line, counted from 0.

  /// A line with the name of an earlier one.
  struct Repeat {
    Index line;
    Index earlier;
  };
  /// A reference to a name that no line has.
  struct Unknown {
    Index line;
    std::string name;
  };

  void start_line(std::string_view name) { enqueue(name, true); }
  /// Adds a reference to the last line. A repeated one counts once.
  void refer_to(std::string_view name) { enqueue(name, false); }

  /// The next three may miss the latest names, unless catch_up() comes first.
  void catch_up();
  const std::optional<Repeat>& first_repeat() const { return repeat_; }
  Number names() const { return line_of_.size(); }
  Number references() const { return references_.items().size(); }

  /// Ends the last line, of which there is one. Gives the first unknown reference, if any.
  std::optional<Unknown> resolve();
  /// After resolve() has found none: for each line, the lines it refers to, in its own order.
  Lists<Index> take() { return std::move(references_); }

 private:
  using Id = NameTable::Id;
  static constexpr std::size_t batch_size = 256;
  static constexpr Index no_line = UINT32_MAX;

  void enqueue(std::string_view name, bool starts_line) {
    const std::uint64_t key = table_.key_of(name);
    table_.prefetch_slots(key);
    keys_[waiting_] = key;
    starts_line_[waiting_] = starts_line;
    if (NameTable::is_long(name)) {
      long_names_.pad_to(waiting_);
      long_names_.add(name);
    }
    ++waiting_;
    if (waiting_ == batch_size) catch_up();
  }
  void look_up(std::size_t i);
  void define(Id id);

  // The batch.
  std::size_t waiting_ = 0;
  std::array<std::uint64_t, batch_size> keys_{};
  std::array<bool, batch_size> starts_line_{};
  Lists<char> long_names_;  // up to the last long one; a short one is left empty
  std::vector<Id> line_ids_;

  NameTable table_;
  Index started_ = 0;           // the lines that have been looked up
  Index defined_ = 0;           // and those that are in line_of_
  std::vector<Index> line_of_;  // by id
  Lists<Index> references_;     // ids, until resolve()
  std::optional<Repeat> repeat_;
};

}  // namespace nimcert::checker
