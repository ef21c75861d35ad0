// A built-in game is rule text wherever the language can say it, so that it can be printed, edited
// and checked as such.
#include "nimcert/games/built_in.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "fair_shares.hpp"
#include "nimcert/games/tuple.hpp"
#include "nimcert/support/text.hpp"

namespace nimcert::detail {
namespace {

using std::to_string;

std::int64_t number(const Order& order, const std::string& text, std::int64_t least,
                    std::int64_t most) {
  const Tuple numbers = order.numbers(text);
  if (numbers.size() == 1 && numbers[0] >= least && numbers[0] <= most) return numbers[0];
  throw InputError("expected a number from " + to_string(least) + " to " + to_string(most) +
                   ", not " + text::shown(text));
}

/// ROWSxCOLUMNS.
std::pair<std::int64_t, std::int64_t> dimensions(const Order& order, std::int64_t most) {
  const std::string& text = order.arguments;
  const std::size_t x = text.find_first_of("xX");
  if (x == std::string::npos)
    throw InputError("expected rows and columns, as in 3x5, not " + text::shown(text));
  return {number(order, text.substr(0, x), 1, most), number(order, text.substr(x + 1), 1, most)};
}

std::string board_parameters(const Order& order, const Hint& for_more_cells = {}) {
  const auto [rows, columns] = dimensions(order, 62);
  if (rows * columns > 62)
    throw LimitError("a board is one number, and so has at most 62 cells", for_more_cells);
  return "param rows = " + to_string(rows) + "\nparam cols = " + to_string(columns) + '\n';
}

/// item(0), ..., item(count - 1), with commas between.
std::string listed(std::size_t count, const std::function<std::string(std::size_t)>& item,
                   const std::string& between = ", ") {
  std::string text;
  for (std::size_t i = 0; i < count; ++i) text += (i == 0 ? "" : between) + item(i);
  return text;
}

Made nim(const Order& order) {
  const Tuple heaps = order.numbers(order.arguments);
  if (heaps.size() > max_coordinates) throw LimitError("at most 64 heaps");
  const auto heap = [](std::size_t i) { return "h" + to_string(i + 1); };
  std::string text = "position " + listed(heaps.size(), heap) + "\nstart (" +
                     listed(heaps.size(), [&](std::size_t i) { return to_string(heaps[i]); }) +
                     ")\n";
  for (std::size_t i = 0; i < heaps.size(); ++i) {
    text += "move (" + listed(heaps.size(), [&](std::size_t j) { return j == i ? "k" : heap(j); }) +
            ") for k in 0.." + heap(i) + " - 1\n";
  }
  return text;
}

Made nim_heap(const Order& /*order*/) { return "position n\nmove (k) for k in 0..n - 1\n"; }

Made chomp(const Order& order) {
  const auto size = dimensions(order, 1'000'000);
  const auto rows = static_cast<std::size_t>(size.first);
  if (rows > max_coordinates) throw LimitError("at most 64 rows");
  const auto row = [](std::size_t i) { return "r" + to_string(i + 1); };
  std::string text =
      "# The coordinates are the lengths of the rows.\nposition " + listed(rows, row) + " where " +
      listed(
          rows, [&](std::size_t i) { return i == 0 ? "r1 >= 1" : row(i - 1) + " >= " + row(i); },
          " and ") +
      "\nstart (" + listed(rows, [&](std::size_t) { return to_string(size.second); }) + ")\n";
  for (std::size_t i = 0; i < rows; ++i) {
    text += "move (" +
            listed(rows,
                   [&](std::size_t j) {
                     return j < i ? row(j) : j == i ? "k" : "min(" + row(j) + ", k)";
                   }) +
            ") for k in " + (i == 0 ? "1.." : "0..") + row(i) + " - 1\n";
  }
  return text;
}

Hint search_takes_more() { return {"{} takes more", {Hint::question("search")}}; }

Made cram(const Order& order) {
  return board_parameters(order, search_takes_more()) +
         R"(# Bit r * cols + c of the board is set where a cell is covered.
position board
start (0)
let across = 3
let down = 1 | 1 << cols
move (board | across << r * cols + c) for r in 0..rows - 1, c in 0..cols - 2 if board & across << r * cols + c == 0
move (board | down << i) for i in 0..(rows - 1) * cols - 1 if board & down << i == 0
)";
}

Made cram_board(const Order& order) {
  const auto [rows, columns] = dimensions(order, 4096);
  return "param rows = " + to_string(rows) + "\nparam cols = " + to_string(columns) + R"(
board {(r, c) for r in 0..rows - 1, c in 0..cols - 1}
take {(r, c), (r, c + 1)} for (r, c) in board if c + 1 < cols
take {(r, c), (r + 1, c)} for (r, c) in board if r + 1 < rows
)";
}

Made geodetic(const Order& order) {
  return board_parameters(order) +
         R"(# Bit r * cols + c is set where a vertex is chosen. The closure is the whole
# grid once each side has a chosen vertex (Bašić et al., Example 4.7).
position chosen
start (0)
let top = (1 << cols) - 1
let left = ((1 << rows * cols) - 1) / top
let over = chosen & top != 0 and chosen & top << (rows - 1) * cols != 0 and chosen & left != 0 and chosen & left << cols - 1 != 0
move (chosen | 1 << i) for i in 0..rows * cols - 1 if chosen & 1 << i == 0 and not over
)";
}

Made maze(const Order& order) {
  const auto [rows, columns] = dimensions(order, 1'000'000'000);
  return "param width = " + to_string(columns) + "\nparam height = " + to_string(rows) + R"(
position x, y where x < width and y < height
start (0, 0)
let inside = x < width - 1 and y < height - 1
move (x + 1, y) if inside
move (x, y + 1) if inside
terminal N if y == height - 1
)";
}

Made fraenkel_rahat(const Order& order) {
  return "param columns = " + to_string(number(order, order.arguments, 1, 1'000'000)) + R"(
# Part 0 is the vertex u_i, part 1 the top of the heap G_i, part 2 the heap H_i, and part 3 the rest
# of G_i. In parts 2 and 3, h is the height.
position i, part, h where part <= 1 and h == 0 or part == 2 and h < (i + 2) / 3 or part == 3 and h < (4 * i + 8) / 3
start (columns - 1, 0, 0)
let top = (4 * i + 8) / 3
let height = (top if part == 1 else h)
move (i - 1, 0, 0) if part == 0
move (i, 1, 0) if part == 0
move (i, 2, k) for k in 0..(i + 2) / 3 - 1 if part == 0 or part == 2 and k < h
move (i, 3, k) for k in 0..height - 1 if part % 2 == 1
move (i, 1, 0) if part % 2 == 1 and height == top - i
move (i, 0, 0) if part % 2 == 1 and height == top - i - 1
)";
}

/// The arcs of the file count in both directions.
Made node_kayles(const Order& order) {
  const Game game = order.read_edges(order.arguments);
  if (game.graph.size() > 62)
    throw LimitError("the vertices are the bits of one number, so there are at most 62",
                     search_takes_more());
  PerPosition<std::uint64_t> removed(game.graph.size());
  const auto bit = [](Position u) { return std::uint64_t{1} << index_of(u); };
  for (const Position u : game.graph.positions()) {
    removed[u] |= bit(u);
    for (const Position v : game.graph.options(u)) {
      removed[u] |= bit(v);
      removed[v] |= bit(u);
    }
  }
  const std::uint64_t all = bit(position_at(game.graph.size())) - 1;
  std::string text =
      "# One bit for each vertex that is left.\nposition left\nstart (" + to_string(all) + ")\n";
  for (const Position u : game.graph.positions()) {
    text += "move (left & " + to_string(all - removed[u]) + ") if left & " + to_string(bit(u)) +
            " != 0  # " + text::shown(game.names[u]) + '\n';
  }
  return text;
}

Made node_kayles_board(const Order& order) {
  const Game game = order.read_edges(order.arguments);
  PerPosition<std::set<std::int64_t>> neighbours(game.graph.size());
  for (const Position u : game.graph.positions()) {
    for (const Position v : game.graph.options(u)) {
      neighbours[u].insert(static_cast<std::int64_t>(index_of(v)));
      neighbours[v].insert(static_cast<std::int64_t>(index_of(u)));
    }
  }
  std::string text = "param G = [\n";
  for (const Position u : game.graph.positions()) {
    text += "  {" + spell(Tuple(neighbours[u].begin(), neighbours[u].end())) + "},  # " +
            text::shown(game.names[u]) + '\n';
  }
  return text + "]\nboard vertices(G)\ntake {v} clearing G[v] for v in board\n";
}

Made fair_shares(const Order& order) {
  return fair_shares_game(static_cast<int>(number(order, order.arguments, 1, 60)), order.budget);
}

Made subtraction(const Order& order) {
  return HeapGame("subtraction:" + spell(order.numbers(order.arguments)));
}
Made octal(const Order& order) { return HeapGame("octal:" + order.arguments); }
Made kayles(const Order& /*order*/) { return HeapGame("octal:0.77"); }
Made dawsons_chess(const Order& /*order*/) { return HeapGame("octal:0.137"); }
Made dawsons_kayles(const Order& /*order*/) { return HeapGame("octal:0.07"); }
Made grundy(const Order& /*order*/) { return HeapGame("grundy"); }

Made wythoff(const Order& /*order*/) {
  return R"(position a, b
move (a - k, b) for k in 1..a
move (a, b - k) for k in 1..b
move (a - k, b - k) for k in 1..min(a, b)
)";
}

Made epstein(const Order& /*order*/) {
  return R"(position n
let square = isqrt(n) * isqrt(n)
move (n - square) if n > 0
move (n + square) if n > 0
)";
}

Made marguerite(const Order& /*order*/) { return "position n\nmove (n - 1)\n"; }

Made binary_exponent(const Order& order) {
  return "position n\nstart (" + to_string(number(order, order.arguments, 0, INT64_MAX)) +
         ")\nmove (m) for m in 0..62 if n >> m & 1 == 1\n";
}

constexpr auto table = std::to_array<BuiltInGame>(
    {{"nim:3,4,5", "Take any number of tokens from one heap.", nim, nullptr, Bitmask::none,
      Formula::nim},
     {"nim", "The same, where a position is one heap, and several are a sum.", nim_heap, nullptr,
      Bitmask::none, Formula::nim},
     {"subtraction:1,3,4", "Take one of these numbers of tokens from the heap.", subtraction},
     {"octal:0.77",
      "Digit k says what taking k tokens may leave: 1 nothing, 2 one heap, 4 two heaps.", octal},
     {"kayles", "Knock down one pin of a row, or two that are adjacent (0.77).", kayles},
     {"dawsons-chess", "Take one pin of a row, together with its neighbours (0.137).",
      dawsons_chess},
     {"dawsons-kayles", "Knock down two adjacent pins of a row (0.07).", dawsons_kayles},
     {"grundy", "Split a heap into two unequal heaps.", grundy},
     {"wythoff", "Take from one of two heaps, or the same number from both.", wythoff, nullptr,
      Bitmask::none, Formula::wythoff},
     {"chomp:3x5",
      "Eat a square with all below and right of it; the top left square is never eaten.", chomp},
     {"cram:4x5", "Place a domino on two free cells.", cram, cram_board, Bitmask::cells_gone},
     {"node-kayles:FILE", "Remove a vertex and its neighbours from the undirected graph in FILE.",
      node_kayles, node_kayles_board, Bitmask::live_cells},
     {"geodetic:3x4", "Choose vertices of a grid until the shortest paths between them cover it.",
      geodetic},
     {"fair-shares:10", "Split a heap into equal heaps, or join two unequal heaps.", fair_shares},
     {"epstein", "Add or take the largest square in the heap.", epstein},
     {"marguerite", "Take one petal.", marguerite},
     {"binary-exponent:10000",
      "Move from n to any m for which 2^m is in the binary expansion of n.", binary_exponent},
     {"maze:3x4",
      "Move a mouse up or right; whoever is to move wins on the top edge and loses on the right.",
      maze},
     {"fraenkel-rahat:10", "The first columns of the cyclic example in Fraenkel and Rahat's paper.",
      fraenkel_rahat}});

std::string name_of(const std::string& game) { return game.substr(0, game.find(':')); }

}  // namespace

std::span<const BuiltInGame> built_in_table() { return table; }

std::string in_standard_spelling(const std::string& game) {
  const std::size_t point = game.starts_with('.') ? 0 : 1;
  const bool is_a_code = game.size() > point + 1 && game[point] == '.' &&
                         game.find_first_not_of("0123456789", point + 1) == std::string::npos &&
                         (point == 0 || game[0] == '0' || game[0] == '4');
  if (is_a_code) return (point == 0 ? "octal:0" : "octal:") + game;
  std::string name = text::lower_case(name_of(game));
  std::ranges::replace(name, '_', '-');
  return name + game.substr(name.size());
}

const BuiltInGame* find_built_in(const std::string& game) {
  const std::string standard = in_standard_spelling(game);
  const BuiltInGame* found = nullptr;
  for (const BuiltInGame& entry : table) {
    if (name_of(entry.example) != name_of(standard)) continue;
    const bool both_are_bare = standard == name_of(standard) && standard == entry.example;
    if (found == nullptr || both_are_bare) found = &entry;
  }
  return found;
}

}  // namespace nimcert::detail
