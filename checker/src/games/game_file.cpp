// Reads a game file in one pass and expected linear time.
#include "game_file.hpp"

#include "../containers/line_numbers.hpp"
#include "../containers/named_lines.hpp"

namespace nimcert::checker {
namespace {

class GameReader {
 public:
  explicit GameReader(Text text) : text_(std::move(text)) {}

  Game read() {
    try {
      while (text_.next_line()) read_line();
    } catch (const Failure&) {
      lines_.catch_up();
      check_lines();  // of two defects, the earlier is reported
      throw;
    }
    if (game_.marks.empty()) text_.fail("the game has no positions");
    const std::optional<NamedLines::Unknown> unknown = lines_.resolve();
    check_lines();
    if (unknown)
      text_.fail_at(line_of_[unknown->line],
                    "the option " + cite(unknown->name) + " has no line of its own");
    game_.arcs = lines_.take();
    game_.warnings = text_.warnings();
    return std::move(game_);
  }

 private:
  void read_line() {
    const bool may_be_header = text_.line() == 1 && !text_.next_is('"');
    name_ = text_.name();
    const bool marked = text_.next_is('=');
    if (!text_.take(marked ? '=' : ':')) {
      if (may_be_header && name_ == "nimcert") return read_header();
      text_.expected(R"(":" or "=" after )" + cite(name_));
    }
    game_.marks.push_back(marked ? read_mark() : Mark::none);
    game_.names.add(name_);
    line_of_.push_back(text_.line());
    lines_.start_line(name_);
    while (!marked && !text_.at_line_end()) lines_.refer_to(text_.name());
    text_.end_line();
    check_lines();
  }

  void read_header() {
    const Number version = text_.number("a version");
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

  void check_lines() const {
    if (const auto& repeat = lines_.first_repeat())
      text_.fail_at(line_of_[repeat->line], "a second line for " + cite(game_.name(repeat->line)) +
                                                "; the first is line " +
                                                std::to_string(line_of_[repeat->earlier]));
    if (lines_.names() > most_positions || lines_.references() > most_arcs)
      text_.fail_at(line_of_[line_of_.size() - 1], "the game passes the limit on positions or arcs",
                    Status::undecided);
  }

  Text text_;
  Game game_;
  NamedLines lines_;
  LineNumbers line_of_;  // by position
  std::string name_;     // of the line that is being read
};

}  // namespace

Game read_game(Text text) { return GameReader(std::move(text)).read(); }

}  // namespace nimcert::checker
