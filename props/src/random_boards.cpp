#include "random_boards.hpp"

#include <array>

#include "nimcert/support/words.hpp"

namespace nimcert::props {
namespace {

using std::to_string;

constexpr std::uint32_t most_live_cells = 12;

struct Offset {
  int down;
  int right;
};
using Shape = std::vector<Offset>;

Shape random_shape(Dice& dice, std::uint32_t cells) {
  Shape shape;
  while (shape.size() < cells)
    shape.push_back({static_cast<int>(dice.below(3)) - 1, static_cast<int>(dice.below(4)) - 1});
  return shape;
}

/// By one of the eight symmetries of the square.
Shape turned(Shape shape, unsigned turn) {
  for (auto& [down, right] : shape) {
    if ((turn & 4) != 0) std::swap(down, right);
    if ((turn & 1) != 0) down = -down;
    if ((turn & 2) != 0) right = -right;
  }
  return shape;
}

std::string cells_of(const Shape& shape) {
  std::vector<std::string> cells;
  for (const auto& [down, right] : shape)
    cells.push_back("cell(r + " + to_string(down) + ", c + " + to_string(right) + ')');
  return '{' + text::joined(cells, ", ") + '}';
}

std::string takes_on_a_grid(Dice& dice) {
  const std::vector<std::vector<unsigned>> groups{
      {0}, {0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 1, 2, 3}, {0, 3, 5, 6}, {0, 1, 2, 3, 4, 5, 6, 7}};
  const bool takes_pairs = dice.one_in(3);
  const bool takes_one = !takes_pairs && dice.one_in(2);
  const std::vector<unsigned> turns = dice.one_in(2) ? groups.back() : dice.pick(groups);
  std::string lines;
  for (std::uint32_t line = 1 + dice.below(2); line > 0; --line) {
    Shape need = random_shape(dice, takes_one ? 0 : takes_pairs ? 1 : dice.below(3));
    if (takes_pairs && lines.empty()) need = {{0, 1}};
    need.push_back({0, 0});
    const Shape more = random_shape(dice, takes_pairs ? 0 : dice.below(3));
    for (const unsigned turn : turns) {
      lines += "take " + cells_of(turned(need, turn)) + " clearing " +
               cells_of(turned(more, turn)) + " for (r, c) in spots\n";
    }
  }
  return lines;
}

void make_grid(Dice& dice, RandomBoard& board) {
  const std::uint32_t rows = 1 + dice.below(4);
  const std::uint32_t columns =
      dice.one_in(8) ? dice.pick(std::array{17U, 33U, 70U}) : 1 + dice.below(6);
  const std::uint32_t area = rows * columns;
  const std::string column = dice.one_in(5) ? "c % " + to_string(columns) : "c";
  const std::string number = "r * " + to_string(columns) + " + " + column;
  const std::string inside =
      "0 <= r < " + to_string(rows) + " and 0 <= " + column + " < " + to_string(columns);
  std::vector<std::string> shuffled;
  for (const std::uint32_t name : dice.permutation(area)) shuffled.push_back(to_string(name));
  const std::string cell = dice.pick(std::array{
      "(r, " + column + ')', "(r, " + column + ')', number + " if " + inside + " else -1",
      '[' + text::joined(shuffled, ", ") + "][" + number + "] if " + inside + " else -1"});

  const bool has_holes = dice.one_in(3);
  std::vector<std::string> spots;
  std::vector<std::string> live;
  const std::uint32_t first_live =
      area > most_live_cells ? dice.below(area - most_live_cells + 1) : 0;
  for (std::uint32_t i = 0; i < area; ++i) {
    if (has_holes && dice.one_in(7)) continue;
    spots.push_back('(' + to_string(i % rows) + ", " + to_string(i / rows) + ')');
    if (i >= first_live && live.size() < most_live_cells && !dice.one_in(12))
      live.push_back("cell" + spots.back());
  }
  board.rules = "def cell(r, c) = " + cell + "\nlet spots = [" + text::joined(spots, ", ") +
                "]\nboard {cell(r, c) for (r, c) in spots}\n" + takes_on_a_grid(dice);
  board.position = '{' + text::joined(live, ", ") + '}';
}

std::string random_graph(Dice& dice) {
  const std::uint32_t size = 1 + dice.below(most_live_cells);
  const std::string small = to_string(1 + size / 3);
  if (dice.one_in(2)) {
    return dice.pick(std::array<std::string, 7>{
        "cycle(" + to_string(size) + ')', "complete(" + to_string(1 + size / 2) + ')',
        "petersen(" + to_string(1 + size / 3) + ", " + to_string(1 + dice.below(2)) + ')',
        "kings(2, " + small + ')', "knights(3, 4)", "queens(3)",
        "[{v ^ 1, v ^ 2, v ^ 4} for v in 0..7]"});
  }
  std::vector<std::string> neighbours;
  for (std::uint32_t v = 0; v < size; ++v) {
    std::vector<std::string> some;
    for (std::uint32_t k = dice.below(3); k > 0; --k) some.push_back(to_string(dice.below(size)));
    neighbours.push_back('{' + text::joined(some, ", ") + '}');
  }
  return '[' + text::joined(neighbours, ", ") + ']';
}

void make_graph(Dice& dice, RandomBoard& board) {
  const std::array<std::string, 5> takes{
      "take {v} clearing G[v] for v in board\n", "take {v, w} for v in board, w in G[v]\n",
      "take {v} for v in board if v % 3 == 0\n",
      "take {v, w} clearing G[w] for v in board, w in G[v]\n", "take G[v] | {v} for v in board\n"};
  board.rules =
      "param G = " + random_graph(dice) + "\nboard vertices(G)\n" + takes.at(dice.below(2));
  if (dice.one_in(3)) board.rules += dice.pick(takes);
  board.position = dice.one_in(3) ? "board - {" + to_string(dice.below(5)) + '}' : "board";
}

}  // namespace

RandomBoard::RandomBoard(Dice& dice) {
  if (dice.one_in(3)) {
    make_graph(dice, *this);
  } else {
    make_grid(dice, *this);
  }
}

std::string random_ending_rules(Dice& dice) {
  struct Kind {
    std::string head;
    std::vector<std::string> moves;  ///< each # is a small number
    std::string terminal;
  };
  const std::array<Kind, 4> families{
      Kind{"position n\nstart (# + # + # + 5)",
           {"(n - #)", "(a) + (n - # - a) for a in 1..n - 1 if a < n - 1", "() if n == #",
            "each [n // k] * k for k in 2..# if n > 0", "(n // 2) if n % # == 1"},
           "n == 0"},
      Kind{"position n\nstart (20 * # + #)",
           {"(k) for k in 0..n - 1", "(k) for k in 0..n - 1 if (n + k) % 7 != #", "(n - #)"},
           "n == 0"},
      Kind{"position a, b\nstart (# + #, # + #)",
           {"(a - k, b) for k in 1..#", "(a - #, b + 1)", "(a, b - #)",
            "(a - k, b - k) for k in 1..a", "(a - 1, 0) + (0, b - 1)"},
           "a + b == 0"},
      Kind{"position p: list\nstart ([#, #, #, 2])",
           {"(p[1:]) if len(p) > 0", "(p[:i]) + (p[i + 1:]) for i in 0..len(p) - 1",
            "(replace(p, i, p[i] - k)) for i in 0..len(p) - 1, k in [#] if p[i] >= k",
            "([x - 1 for x in p if x > 1]) if len(p) > 0"},
           "len(p) == 0"}};
  const Kind& family = families.at(dice.below(families.size()));
  std::string pattern = family.head + '\n';
  for (std::uint32_t line = 1 + dice.below(3); line > 0; --line)
    pattern += "move " + dice.pick(family.moves) + '\n';
  if (dice.one_in(4)) pattern += "terminal N if " + family.terminal + '\n';
  std::string text;
  for (const char letter : pattern)
    text += letter == '#' ? static_cast<char>('1' + dice.below(3)) : letter;
  return text;
}

}  // namespace nimcert::props
