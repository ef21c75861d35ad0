#include "nimcert/api/boards.hpp"

#include <filesystem>

#include "nimcert/api/loading.hpp"
#include "nimcert/api/settings.hpp"
#include "nimcert/formats/undirected.hpp"
#include "nimcert/rules/positions.hpp"
#include "nimcert/support/text.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::api {
namespace {

constexpr std::size_t most_bits = 62;

std::span<const rules::Datum> cells_of(const Subject& subject) {
  return std::get<Rules>(subject.game).syntax().board.value().cells;
}

bool has_numbers_for_names(const Subject& subject) {
  return subject.bitmask != detail::Bitmask::none && cells_of(subject).size() <= most_bits;
}

/// From a number to its live cells, and back.
std::int64_t flipped(const Subject& subject, std::int64_t bits) {
  const std::int64_t all = (std::int64_t{1} << cells_of(subject).size()) - 1;
  return subject.bitmask == detail::Bitmask::cells_gone ? all ^ bits : bits;
}

/// None unless just one setting is a file, and that can be read again.
std::vector<std::string> names_in_the_one_file(LoadOptions options, const Budget& budget) {
  std::vector<std::string> paths;
  for (const std::string& setting : options.settings) {
    if (const auto path = file_of_setting(setting)) paths.push_back(*path);
  }
  std::vector<std::string> names;
  options.note = {};
  if (paths.size() == 1 && std::filesystem::is_regular_file(paths[0]))
    detail::read_undirected(paths[0], options, budget, &names);
  return names;
}

}  // namespace

std::optional<Subject> open_as_board(const std::string& game, const LoadOptions& options,
                                     const Budget& budget) {
  const std::optional<detail::BuiltInBoard> board = detail::load_as_board(game, options, budget);
  if (!board) return std::nullopt;
  return Subject{.game = board->rules,
                 .notation = Notation::tuples,
                 .title = text::printable(game),
                 .bitmask = board->bitmask,
                 .vertex_names = board->vertex_names};
}

Subject open_for_search(const std::string& game, const LoadOptions& options, const Budget& budget) {
  std::optional<Subject> board = open_as_board(game, options, budget);
  if (board) return std::move(*board);
  Subject subject = open(game, options, budget);
  if (subject.rules() != nullptr && subject.rules()->syntax().board)
    subject.vertex_names = names_in_the_one_file(options, budget);
  return subject;
}

std::string for_the_rules(const Subject& subject, const std::string& position) {
  if (!has_numbers_for_names(subject)) return position;
  const std::span cells = cells_of(subject);
  const Tuple numbers = rules::numbers_from(position, "the position", subject.rules());
  if (numbers.size() != 1 || numbers[0] >> cells.size() != 0) {
    throw InputError(text::shown(position) + " is not a position of " + subject.title +
                     ": that is a number with a bit for each of its " +
                     text::counted(cells.size(), "cell"));
  }
  std::vector<std::string> live;
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    if ((flipped(subject, numbers[0]) >> cell & 1) != 0) live.push_back(rules::spell(cells[cell]));
  }
  return '{' + text::joined(live, ",") + '}';
}

std::string for_the_user(const Subject& subject, const std::string& position) {
  if (!has_numbers_for_names(subject)) return position;
  const auto& board = std::get<Rules>(subject.game);
  std::int64_t live = 0;
  for (const std::uint32_t cell :
       rules::live_cells(board, rules::position_in(board, position, "the position")))
    live |= std::int64_t{1} << cell;
  return std::to_string(flipped(subject, live));
}

}  // namespace nimcert::api
