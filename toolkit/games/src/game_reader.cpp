// Reads a `.game` file in one pass. Names are numbered as they are first mentioned, and at the end
// renumbered in the order of the lines.
#include <algorithm>

#include "interner.hpp"
#include "nimcert/games/game.hpp"
#include "scanner.hpp"

namespace nimcert {
namespace {

using detail::is_name;
using detail::shown;
using detail::Token;

class GameReader {
 public:
  GameReader(std::istream& in, const std::string& source)
      : scanner_(in, source), interner_(scanner_.file_size()) {}

  Game read() {
    for (line_ = 1;; line_ = scanner_.line()) {
      const Token token = scanner_.next();
      if (token == Token::file_end) break;
      if (token != Token::line_end) read_line(token);
    }
    flush();
    if (lines_.empty()) scanner_.fail(1, "the file has no positions");
    first_.push_back(static_cast<std::uint32_t>(heads_.size()));
    renumber();
    game_.graph = Graph(std::move(first_), std::move(heads_));
    return std::move(game_);
  }

 private:
  static constexpr Position undefined{~std::uint32_t{0}};

  void read_line(Token token) {
    if (!is_name(token)) fail("a line must start with the name of a position");
    const bool magic = line_ == 1 && token == Token::word && scanner_.name() == "nimcert";
    subject_ = scanner_.name();
    const std::size_t size = subject_.size();
    subject_.append(8, '\0');
    const std::string_view name(subject_.data(), size);
    token = scanner_.next();
    if (magic && token == Token::word) return read_header();
    if (token != Token::colon && token != Token::equals) {
      fail("expected ':' after the name " + shown(name) +
           (lines_.empty() ? "; for another format, such as edges, rules or dot, pass it to --from"
                           : ""));
    }
    const Position u = position_at(lines_.size());
    lines_.push_back(line_);
    game_.names.push_back(name);
    subjects_.push_back(queued_);
    queue(name);
    if (token == Token::equals) return read_mark(u);
    while (is_name(token = scanner_.next())) queue(scanner_.name());
    if (token != Token::line_end) fail("a second ':' or '='; a name that holds one needs quotes");
  }

  void read_header() {
    const std::string version(scanner_.name());
    const bool game = scanner_.next() == Token::word && scanner_.name() == "game" &&
                      scanner_.next() == Token::line_end;
    if (game && version == "1") return;
    if (game && version[0] != '0' && version.find_first_not_of("0123456789") == std::string::npos) {
      throw LimitError(scanner_.place(1) +
                       "the file is of a newer version than this nimcert reads");
    }
    fail("this is not a game file: the only header of one is 'nimcert 1 game'");
  }

  void read_mark(Position u) {
    const bool word = scanner_.next() == Token::word;
    const bool n = word && scanner_.name() == "N";
    const bool p = word && scanner_.name() == "P";
    if (!(n || p) || scanner_.next() != Token::line_end)
      fail("'=' must be followed by N or P alone");
    (n ? game_.n_terminals : game_.p_terminals).push_back(u);
  }

  void queue(std::string_view name) {
    interner_.queue(name);
    ++queued_;
    if (interner_.full()) flush();
  }

  void flush() {
    const std::vector<std::uint32_t>& numbers = interner_.resolve();
    position_of_.resize(interner_.size(), undefined);
    const auto add_options = [&](std::size_t begin, std::size_t end) {
      for (std::size_t i = begin; i < end; ++i) heads_.push_back(Position{numbers[i]});
      if (heads_.size() > max_arcs) {
        throw LimitError(scanner_.place(line_) + "the game has more than 4,294,967,295 arcs");
      }
    };
    std::size_t begin = 0;
    for (const std::size_t subject : subjects_) {
      add_options(begin, subject);
      define(numbers[subject]);
      begin = subject + 1;
    }
    add_options(begin, numbers.size());
    subjects_.clear();
    queued_ = 0;
  }

  void define(std::uint32_t number) {
    const Position u = position_at(first_.size());
    const Position before = std::exchange(position_of_[number], u);
    if (before != undefined) {
      scanner_.fail(lines_[index_of(u)], "a second line for " + shown(game_.names[u]) +
                                             "; the first is line " +
                                             std::to_string(lines_[index_of(before)]));
    }
    first_.push_back(static_cast<std::uint32_t>(heads_.size()));
  }

  void renumber() {
    for (std::size_t arc = 0; arc < heads_.size(); ++arc) {
      const Position v = position_of_[index_of(heads_[arc])];
      if (v == undefined) {
        const auto tail = std::ranges::upper_bound(first_, arc) - first_.begin() - 1;
        scanner_.fail(lines_[static_cast<std::size_t>(tail)],
                      "the option " + shown(interner_.name_of(index_of(heads_[arc]))) +
                          " has no line of its own; a terminal needs one too, as 'NAME:'");
      }
      heads_[arc] = v;
    }
  }

  [[noreturn]] void fail(const std::string& cause) { scanner_.fail(line_, cause); }

  detail::Scanner scanner_;
  detail::Interner interner_;
  Game game_;
  std::uint64_t line_ = 1;
  std::string subject_;
  std::size_t queued_ = 0;
  std::vector<std::size_t> subjects_;  // which of the queued names start a line
  std::vector<Position> position_of_;
  std::vector<std::uint64_t> lines_;
  std::vector<std::uint32_t> first_;
  std::vector<Position> heads_;
};

}  // namespace

Game read_game(std::istream& in, const std::string& source) {
  return GameReader(in, source).read();
}

}  // namespace nimcert
