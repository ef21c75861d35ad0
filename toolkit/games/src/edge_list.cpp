// Reads an edge list: two names a line, with white space, a comma, a semicolon or "->" between.
// Whatever else a line holds is an error, and a first line that may be no arc is never guessed at.
#include <algorithm>
#include <cctype>

#include "interner.hpp"
#include "nimcert/games/game.hpp"
#include "scanner.hpp"

namespace nimcert {
namespace {

using detail::Token;

bool is_number(std::string_view name) {
  return !name.empty() && name.find_first_not_of("0123456789") == std::string_view::npos;
}

bool is_column_title(std::string_view name) {
  std::string lower;
  for (const char c : name) lower += static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  constexpr std::array titles{"from",     "to",    "source", "target",     "src",   "dst",
                              "dest",     "tail",  "head",   "parent",     "child", "option",
                              "position", "node1", "node2",  "destination"};
  return std::ranges::find(titles, lower) != titles.end();
}

class EdgeListReader {
 public:
  EdgeListReader(std::istream& in, const std::string& source)
      : scanner_(in, source, ",;"), interner_(scanner_.file_size()) {}

  Game read(FirstLine first_line) {
    bool skip = first_line == FirstLine::header;
    while (read_fields()) {
      if (fields_.size() == 0 || std::exchange(skip, false)) continue;
      if (fields_.size() != 2) {
        scanner_.fail(line_, "an edge list has two names a line, but this line has " +
                                 std::to_string(fields_.size()) +
                                 (first_arc_line_ == 0 && first_line == FirstLine::ask
                                      ? "; to skip it, pass --first-line header"
                                      : ""));
      }
      if (first_arc_line_ == 0) first_arc_line_ = line_;
      for (const Position i : {Position{0}, Position{1}}) {
        queued_.push_back(fields_[i]);
        const std::string padded = std::string(fields_[i]) + std::string(8, '\0');
        interner_.queue({padded.data(), fields_[i].size()});
      }
      if (interner_.full()) flush();
    }
    flush();
    if (arcs_.empty()) scanner_.fail(1, "the file has no arcs");
    if (first_line == FirstLine::ask) require_first_line_is_arc();
    game_.graph = Graph::from_arcs(game_.names.size(), arcs_);
    return std::move(game_);
  }

 private:
  bool read_fields() {
    fields_ = {};
    line_ = scanner_.line();
    std::size_t before_separator = 0;  // the fields read when a comma or semicolon first came
    bool separated = false;
    for (Token token{}; (token = scanner_.next()) != Token::line_end;) {
      if (token == Token::file_end) return false;
      if (token == Token::colon || token == Token::equals) {
        scanner_.fail(line_,
                      "':' and '=' need quotes in an edge list; for a game file, pass --from game");
      }
      if (token == Token::separator && !std::exchange(separated, true))
        before_separator = fields_.size();
      if (token == Token::quoted) fields_.push_back(scanner_.name());
      if (token == Token::word) add_word(scanner_.name());
    }
    if (separated && !arrow_ && fields_.size() == 2 && before_separator != 1) {
      scanner_.fail(line_,
                    "this may be an arc or one name with a space; put the separator between the "
                    "names, or quote them");
    }
    arrow_ = false;
    return true;
  }

  void add_word(std::string_view word) {
    if (scanner_.before_comment())
      scanner_.fail(line_, "a name with '#' needs quotes, and a comment needs a space before it");
    for (std::size_t arrow = 0; !word.empty();
         word.remove_prefix(std::min(word.size(), arrow + 2))) {
      arrow = std::min(word.find("->"), word.size());
      arrow_ = arrow_ || arrow < word.size();
      const std::string_view name = word.substr(0, arrow);
      if (name.find_first_of("<>") != std::string_view::npos ||
          (arrow < word.size() && name.ends_with('-')) || name == "--") {
        scanner_.fail(line_, "the only arrow is '->'; a name with '<' or '>' needs quotes");
      }
      if (fields_.size() == 0 && (name.starts_with("//") || name.starts_with('%'))) {
        scanner_.fail(line_, "a comment starts with '#'; a name like this needs quotes");
      }
      if (arrow > 0) fields_.push_back(name);
    }
  }

  void flush() {
    const std::vector<std::uint32_t>& numbers = interner_.resolve();
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      if (numbers[i] == game_.names.size()) game_.names.push_back(queued_[position_at(i)]);
      if (i % 2 == 1) arcs_.emplace_back(Position{numbers[i - 1]}, Position{numbers[i]});
    }
    queued_ = {};
    if (arcs_.size() > max_arcs) {
      throw LimitError(scanner_.place(line_) + "the game has more than 4,294,967,295 arcs");
    }
  }

  void require_first_line_is_arc() const {
    const auto [tail, head] = arcs_.front();
    const std::string_view a = game_.names[tail];
    const std::string_view b = game_.names[head];
    // The line itself brings in up to two names, which a count would not have to cover.
    std::vector<bool> used(game_.names.size());
    for (const auto& [u, v] : arcs_ | std::views::drop(1))
      used[index_of(u)] = used[index_of(v)] = true;
    const bool count =
        arcs_.size() > 1 && is_number(a) && b == std::to_string(arcs_.size() - 1) &&
        (a.size() > 18 || std::stoll(std::string(a)) >= std::ranges::count(used, true));
    const bool apart = std::none_of(arcs_.begin() + 1, arcs_.end(), [last = head](const auto& arc) {
      return std::min(arc.first, arc.second) <= last;
    });
    const bool titles = is_column_title(a) && is_column_title(b);
    if (count || titles || (apart && arcs_.size() > 1 && !is_number(a) && !is_number(b))) {
      scanner_.fail(first_arc_line_, std::string("this line may be an arc or ") +
                                         (count ? "a count of positions and arcs" : "a header") +
                                         "; pass --first-line arc or --first-line header");
    }
  }

  detail::Scanner scanner_;
  detail::Interner interner_;
  Game game_;
  Names fields_;
  Names queued_;
  std::vector<std::pair<Position, Position>> arcs_;
  bool arrow_ = false;  // on this line
  std::uint64_t line_ = 1;
  std::uint64_t first_arc_line_ = 0;
};

}  // namespace

Game read_edge_list(std::istream& in, const std::string& source, FirstLine first_line) {
  return EdgeListReader(in, source).read(first_line);
}

}  // namespace nimcert
