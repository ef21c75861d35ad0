// Reads a game file in one pass and expected linear time. Names are looked up in batches, so that
// their cache misses overlap; at the end, their ids are replaced by positions.
#include "game.hpp"

#include <array>

#include "name_table.hpp"

namespace nimcert::checker {
namespace {

constexpr std::size_t batch_size = 256;

class GameReader {
 public:
  explicit GameReader(Text text) : text_(std::move(text)) {}

  Game read() {
    try {
      while (text_.next_line()) read_line();
    } catch (const Failure&) {
      if (!failed_in_batch_) look_up_batch();  // it may hold an earlier defect
      throw;
    }
    look_up_batch();
    if (game_.size() == 0) text_.fail("the game has no positions");
    game_.arcs.close();
    resolve_options();
    return std::move(game_);
  }

 private:
  void read_line() {
    const bool may_be_header = text_.line() == 1 && !text_.next_is('"');
    name_ = text_.name();
    const bool marked = text_.next_is('=');
    if (!text_.take(marked ? '=' : ':')) {
      if (may_be_header && name_ == "nimcert") return read_header();
      text_.expected("\":\" or \"=\" after " + cite(name_));
    }
    lines_.push_back(text_.line());
    game_.names.add(name_);
    game_.marks.push_back(marked ? read_mark() : Mark::none);
    mention(name_, true);
    while (!marked && !text_.at_line_end()) mention(text_.name(), false);
    text_.end_line();
  }

  void read_header() {
    const std::uint64_t version = text_.number("a version");
    if (version == 0) text_.fail("the version must be at least 1");
    if (text_.word("\"game\"") != "game") text_.fail("not the header of a game; GAME comes first");
    if (version > 1) text_.fail("the file is of a newer version than 1", Status::undecided);
    text_.end_line();
  }

  Mark read_mark() {
    const std::string_view mark = text_.word("N or P");
    if (mark != "N" && mark != "P") text_.fail("expected N or P, found " + cite(mark));
    return mark == "N" ? Mark::N : Mark::P;
  }

  void mention(std::string_view name, bool starts_line) {
    batch_.push_back(table_.key_of(name));
    table_.prefetch_slots(batch_.back());
    starts_line_[batch_.size() - 1] = starts_line;
    NameTable::is_long(name) ? batch_names_.add(name) : batch_names_.close();
    if (batch_.size() == batch_size) look_up_batch();
  }

  void look_up_batch() {
    if (!batch_names_.items.empty()) table_.prefetch_long_names(batch_);
    for (std::size_t i = 0; i < batch_.size(); ++i) {
      NameTable::Slot& slot = table_.find(batch_[i], batch_names_[i]);
      if (slot.id == position_of_.size()) position_of_.push_back(no_position);
      if (starts_line_[i]) {
        if (++current_ > 0) game_.arcs.close();
        line_ids_.push_back(slot.id);
      } else if (std::exchange(slot.last_parent, current_) != current_) {
        game_.arcs.items.push_back(slot.id);
      }
    }
    for (const std::uint32_t id : line_ids_) __builtin_prefetch(&position_of_[id]);
    for (const std::uint32_t id : line_ids_) define(id);
    if (position_of_.size() > most_positions || game_.arcs.items.size() > most_arcs)
      fail(current_, "the game passes the limit on positions or arcs", Status::undecided);
    batch_.clear();
    line_ids_.clear();
    batch_names_.clear();
  }

  void define(std::uint32_t id) {
    if (position_of_[id] != no_position)
      fail(defined_, "a second line for " + cite(table_.name(id)) + "; the first is line " +
                         std::to_string(lines_[position_of_[id]]));
    position_of_[id] = defined_++;
  }

  void resolve_options() {
    for (const Position u : game_.positions())
      for (std::size_t arc = game_.arcs.starts[u]; arc < game_.arcs.starts[u + 1]; ++arc) {
        const std::uint32_t id = game_.arcs.items[arc];
        game_.arcs.items[arc] = position_of_[id];
        if (position_of_[id] == no_position)
          fail(u, "the option " + cite(table_.name(id)) + " has no line of its own");
      }
  }

  [[noreturn]] void fail(Position u, const std::string& cause, Status status = Status::malformed) {
    failed_in_batch_ = true;
    throw Failure{status, text_.place(lines_[u]) + cause};
  }

  Text text_;
  Game game_;
  NameTable table_;
  std::string name_;
  std::vector<std::uint64_t> batch_;  // keys
  std::array<bool, batch_size> starts_line_{};
  Lists<char> batch_names_;              // only the long ones
  std::vector<std::uint32_t> line_ids_;  // of the names in the batch that start a line
  bool failed_in_batch_ = false;
  Position defined_ = 0;
  Position current_ = no_position;     // whose line is being looked up; wraps to 0 at the first
  std::vector<Position> position_of_;  // by id
  LineNumbers lines_;                  // by position
};

}  // namespace

Game read_game(Text text) { return GameReader(std::move(text)).read(); }

}  // namespace nimcert::checker
