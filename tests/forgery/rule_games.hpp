// Rule games, native games and their certificates as short texts, whose lines end at semicolons.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <string>
#include <vector>

#include "certificates.hpp"
#include "games.hpp"
#include "verdicts.hpp"

namespace forgery {

inline std::string in_lines(std::string text) {
  std::ranges::replace(text, ';', '\n');
  return text;
}

/// Completes "KIND;LINE;LINE..." with a header and `end`. The rows are what starts with a digit.
inline std::string framed(const std::string& body) {
  std::size_t rows = 0;
  for (std::size_t i = 1; i < body.size(); ++i)
    rows += body[i - 1] == ';' && body[i] >= '0' && body[i] <= '9' ? 1U : 0U;
  const std::size_t cut = body.find(';');
  return header(body.substr(0, cut), rows) + in_lines(body.substr(cut + 1)) + "\nend\n";
}

/// The game with the number n as its position. The numbers beyond it are terminals.
inline std::string as_rules(const Game& game) {
  std::string out = "position n";
  for (Position u = 0; u < game.size(); ++u) {
    const std::string guard = " if n == " + std::to_string(u);
    for (const Position v : game.options[u]) out += ";move (" + std::to_string(v) + ")" + guard;
    if (game.marked_n.contains(u)) out += ";terminal N" + guard;
  }
  return out;
}

/// `game` is the text of a rule file or, if it has no space, the name of a native game.
inline Verdict check_rules(const std::string& game, const std::string& certificate,
                           const Demands& demands = {}) {
  if (game.find(' ') != std::string::npos) {
    std::istringstream game_text(in_lines(game));
    std::istringstream certificate_text(certificate);
    return nimcert::checker::check({game_text, "the.rules"}, {certificate_text, "the.cert"},
                                   demands);
  }
  static const std::string path =
      testing::TempDir() + "nimcert-" + std::to_string(std::random_device()()) + "-the.cert";
  std::ofstream(path) << certificate;
  Verdict verdict = nimcert::checker::check_files(game, path, demands);
  std::filesystem::remove(path);
  return verdict;
}

/// `expected` is VERIFIED, MALFORMED, UNDECIDED, or the condition that must be named.
inline testing::AssertionResult gives(const std::string& expected, const std::string& game,
                                      const std::string& body, const Demands& demands = {}) {
  const Verdict verdict = check_rules(game, framed(body), demands);
  testing::AssertionResult result = expected == "VERIFIED"
                                        ? verified(verdict, body.substr(0, body.find(';')))
                                    : expected == "MALFORMED" ? malformed(verdict)
                                    : expected == "UNDECIDED" ? undecided(verdict)
                                                              : rejected(verdict, expected);
  if (!result) result << "but " << expected << " was expected of\n" << game << '\n' << body;
  return result;
}

/// The first values of a native game, from the table of options in certs/RULES.md.
inline std::vector<Number> heap_values(const std::string& game, std::size_t count) {
  std::vector<int> digits;  // by place; a member of a subtraction set is a digit 3
  if (game == "grundy") {
    digits = {4};
  } else if (game.starts_with("octal:")) {
    for (const char c : game.substr(6)) {
      if (c != '.') digits.push_back(c - '0');
    }
  } else {
    std::istringstream members(game.substr(game.find(':') + 1));
    for (std::size_t k = 0; members >> k; members.ignore()) {
      digits.resize(std::max(digits.size(), k + 1));
      digits[k] = 3;
    }
  }
  const std::size_t gap = game == "grundy" ? 1 : 0;
  std::vector<Number> values;
  for (std::size_t n = 0; n < count; ++n) {
    std::vector<char> seen(2 * n + 2);
    for (std::size_t k = 0; k < digits.size() && k <= n; ++k) {
      if ((digits[k] & 1) != 0 && n == k) seen[values[0]] = 1;
      if ((digits[k] & 2) != 0 && n > k) seen[values[n - k]] = 1;
      for (std::size_t a = 1; (digits[k] & 4) != 0 && 2 * a + gap <= n - k; ++a)
        seen[values[a] ^ values[n - k - a]] = 1;
    }
    values.push_back(static_cast<Number>(std::ranges::find(seen, 0) - seen.begin()));
  }
  return values;
}

inline std::string heap_rows(const std::vector<Number>& values, std::size_t count) {
  std::string out;
  for (std::size_t n = 0; n < count; ++n)
    out += ";" + std::to_string(n) + " " + std::to_string(values[n]);
  return out;
}

inline std::string period_of(const std::vector<Number>& values, std::size_t preperiod,
                             std::size_t period) {
  return "period" + heap_rows(values, preperiod + period) + ";preperiod " +
         std::to_string(preperiod);
}

}  // namespace forgery
