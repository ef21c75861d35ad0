// Small games as rules and as whole graphs, and whether a certificate of the kind `search` is true
// of the graph. Nothing here knows of parts, maps, hints or cuts.
#pragma once

#include <map>

#include "oracle.hpp"
#include "rule_games.hpp"

namespace forgery::search {

struct Subject {
  std::string rules;
  Game game;
  std::map<std::string, Position> positions;  ///< By their spellings.
};

inline std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> pieces;
  std::istringstream in(text);
  for (std::string piece; std::getline(in, piece, separator);) pieces.push_back(piece);
  return pieces;
}

/// Bit k stands for the cell k.
inline Position cells_in(const std::string& digits) {
  Position set = 0;
  for (const char digit : digits)
    if (digit != ':') set |= Position{1} << (digit - '0');
  return set;
}

inline std::string in_braces(Position set) {
  std::string members;
  for (Position cell = 0; set >> cell != 0; ++cell)
    if ((set >> cell) % 2 == 1) members += (members.empty() ? "" : ",") + std::to_string(cell);
  return '{' + members + '}';
}

/// In a list such as "01 2:0", move 0 needs the cells 0 and 1, and move 1 needs 2 and clears 0.
inline Subject board(std::size_t cells, const std::string& moves) {
  const Position subsets = Position{1} << cells;
  Subject subject{"board " + in_braces(subsets - 1), Game(subsets), {}};
  for (Position set = 0; set < subsets; ++set) subject.positions[in_braces(set)] = set;
  for (const std::string& move : split(moves, ' ')) {
    const Position need = cells_in(move.substr(0, move.find(':')));
    const Position take = cells_in(move);
    subject.rules += ";take " + in_braces(need) + " clearing " + in_braces(take);
    for (Position set = 0; set < subsets; ++set)
      if ((set & need) == need) subject.game.options[set].push_back(set & ~take);
  }
  return subject;
}

/// Each digit is a part.
inline std::string as_sum(const std::string& digits, const char* before, const char* after) {
  std::string sum;
  for (const char digit : digits) {
    if (!sum.empty()) sum += '+';
    sum += before + std::string(1, digit) + after;
  }
  return sum.empty() ? "()" : sum;
}

/// In a list such as "1>0 2>11 3=N", 2 has the option 1 + 1, and 3 is marked. The graph has the
/// sums that play can reach from one position, which must be finitely many.
inline Subject heaps(const std::string& list) {
  const std::vector<std::string> lines = split(list, ' ');
  Subject subject{"position n", Game(0), {}};
  std::vector<std::string> sums;
  const auto number_of = [&](std::string sum) {
    std::ranges::sort(sum);
    const auto [entry, is_new] = subject.positions.emplace(as_sum(sum, "", ""), sums.size());
    if (is_new) sums.push_back(sum);
    return entry->second;
  };
  for (const std::string& line : lines) {
    subject.rules += line[1] == '=' ? ";terminal N" : ";move " + as_sum(line.substr(2), "(", ")");
    subject.rules += " if n == " + line.substr(0, 1);
    number_of(line.substr(0, 1));
  }
  for (Position u = 0; u < sums.size(); ++u) {
    subject.game.options.emplace_back();
    for (const std::string& line : lines) {
      const std::size_t part = sums[u].find(line[0]);
      if (part == std::string::npos) continue;
      if (line[1] == '=') {
        subject.game.marked_n.insert(u);  // the oracle reads it only at a terminal
      } else {
        std::string option = sums[u];
        subject.game.options[u].push_back(number_of(option.replace(part, 1, line.substr(2))));
      }
    }
  }
  return subject;
}

/// A certificate. Semicolons part the rows, and the maps.
struct Search {
  std::string start;
  std::string play;
  std::string claim;
  std::string rows{};
  std::string maps{};
  std::string parameters{};
};

inline std::string text(const Search& search) {
  const std::string count = std::to_string(split(search.rows, ';').size());
  std::string out = "nimcert 2 search " + count + '\n';
  for (const std::string& lines : {search.parameters, "start " + search.start,
                                   "play " + search.play, search.claim, search.rows, search.maps})
    if (!lines.empty()) out += in_lines(lines) + '\n';
  return out + "end\n";
}

/// Are the claim and every row true?
inline bool is_true(const Subject& subject, const Search& search) {
  Play play = Play::normal;
  if (search.play != "normal") play = search.play == "misere" ? Play::misere : Play::mixed;
  const Gamma values = true_gamma(subject.game);
  const Outcomes outcomes = true_outcomes(subject.game, play);
  const auto has = [&](const std::string& position, const std::string& said) {
    const Position u = subject.positions.at(position);
    if (said == "P" || said == "N") return outcomes.rows[u].outcome == said[0];
    return forgery::text(values[u].value) == said;
  };
  for (const std::string& row : split(search.rows, ';')) {
    const std::vector<std::string> words = split(row, ' ');
    if (!has(words[0], words[1])) return false;
  }
  return has(search.start, split(search.claim, ' ')[1]);
}

/// For a small game without cycles: the true value of every position.
inline std::string true_rows(const Subject& subject) {
  const Gamma values = true_gamma(subject.game);
  std::string rows;
  for (const auto& [position, u] : subject.positions)
    rows += (rows.empty() ? "" : ";") + position + ' ' + forgery::text(values[u].value);
  return rows;
}

}  // namespace forgery::search
