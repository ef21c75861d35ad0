// Partial certificates for a window: a game whose last position is unexplored. What a row claims,
// and, apart from that, the conditions of certs/RULES.md on it, word for word.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "certificates.hpp"
#include "games.hpp"

namespace forgery {

/// What follows the name in a row. Values are below 64.
struct Entry {
  explicit Entry(const std::string& spelling) : text(spelling), open(text[0] == '?') {
    std::string possible = text.substr(0, 1);
    if (open) {
      possible = text == "?" ? "PND" : text.substr(2);
    } else if (text.starts_with("inf(")) {
      std::istringstream members(text.substr(4));
      for (Number member = 0; members >> member; members.ignore()) k |= Number{1} << member;
      possible = k % 2 == 1 ? "N" : "D";
    } else if (text != "D") {
      bound = text.find('<') != std::string::npos;
      number = std::stoull(text.substr(text.find_last_of(" =") + 1));
      if (text[0] <= '9') value = std::stoull(text);
      if (value) possible = value == 0 ? "P" : "N";
    }
    not_n = possible.find('N') == std::string::npos;
    not_p = possible.find('P') == std::string::npos;
    outcome = possible.size() == 1 ? possible[0] : '?';
  }

  [[nodiscard]] bool is(char letter) const { return !open && outcome == letter; }
  [[nodiscard]] bool allows(char letter) const {
    return outcome != '?' ? outcome == letter : letter == 'N' ? !not_n : letter != 'P' || !not_p;
  }
  [[nodiscard]] bool is_true(const GammaRow& truth, char true_outcome) const {
    Number true_k = 0;
    for (const Number member : truth.value.k) true_k |= Number{1} << member;
    return allows(true_outcome) && (open || (value == truth.value.finite && k == true_k));
  }
  [[nodiscard]] bool is_true(const OutcomeRow& truth) const {
    if (!allows(truth.outcome)) return false;
    return !number || (bound ? truth.remoteness <= *number : truth.remoteness == *number);
  }

  std::string text;
  bool open;
  bool bound = false;
  bool not_n = false;
  bool not_p = false;
  char outcome = '?';
  std::optional<Number> value;
  std::optional<Number> number;  // the counter or the remoteness
  Number k = 0;                  // one bit for each member
};

/// The rows of one partial kind: `gamma` if there is no play.
struct Window {
  Game game;
  std::optional<Play> play;
  std::vector<const Entry*> rows;  // with "?" for the unexplored position

  [[nodiscard]] std::size_t size() const { return game.size() - 1; }

  [[nodiscard]] std::string body() const {
    std::string out = "partial-" + (play ? kind(*play) : "gamma") + ";start 0";
    for (Position u = 0; u < size(); ++u) out += ";" + std::to_string(u) + " " + rows[u]->text;
    return out;
  }

  /// A condition is listed once for each row at which it fails.
  void list_broken(std::vector<std::string_view>& failed) const {
    failed.clear();
    const auto need = [&](std::string_view condition, bool good) {
      if (!good) failed.push_back(condition);
    };
    for (Position u = 0; u < size(); ++u) {
      if (rows[u]->open) {
        open_conditions(u, need);
      } else if (play) {
        outcome_conditions(u, need);
      } else {
        gamma_conditions(u, need);
      }
    }
  }

 private:
  [[nodiscard]] bool any(Position u, auto holds) const {
    return std::ranges::any_of(game.options[u], [&](Position v) { return holds(*rows[v]); });
  }
  [[nodiscard]] bool all(Position u, auto holds) const {
    return std::ranges::all_of(game.options[u], [&](Position v) { return holds(*rows[v]); });
  }
  [[nodiscard]] bool terminal_n(Position u) const {
    return game.terminal(u) &&
           (play == Play::misere || (play == Play::mixed && game.marked_n.contains(u)));
  }
  [[nodiscard]] bool all_not_p(Position u) const {
    return all(u, [](const Entry& v) { return v.not_p; });
  }
  [[nodiscard]] bool any_not_n(Position u) const {
    return any(u, [](const Entry& v) { return v.not_n; });
  }

  void open_conditions(Position u, const auto& need) const {
    const Entry& row = *rows[u];
    if (row.outcome == 'N') return need("N", any(u, [](const Entry& v) { return v.value == 0; }));
    if (row.not_n) need("not-N", all_not_p(u) && !terminal_n(u));
    if (row.not_p) need("not-P", any_not_n(u) || terminal_n(u));
  }

  void gamma_conditions(Position u, const auto& need) const {
    const Entry& row = *rows[u];
    Number values = 0;
    for (const Position v : game.options[u]) {
      if (rows[v]->value) values |= Number{1} << *rows[v]->value;
    }
    const auto mex = static_cast<Number>(std::countr_one(values));
    if (row.value) {
      const auto answered = [&](Position v) {
        return (rows[v]->value && rows[v]->value <= row.value) || any(v, [&](const Entry& w) {
                 return w.value == row.value && w.number < row.number;
               });
      };
      need("A", row.value == mex);
      need("B", std::ranges::all_of(game.options[u], answered));
      return;
    }
    const auto escapes = [&](Position v) {
      return !rows[v]->value && !any(v, [&](const Entry& w) { return w.value == mex; });
    };
    need("closed", all(u, [](const Entry& v) { return !v.open; }));
    need("K", row.k == values);
    need("C", std::ranges::any_of(game.options[u], escapes));
  }

  void outcome_conditions(Position u, const auto& need) const {
    const Entry& row = *rows[u];
    if (game.terminal(u))
      return need("terminal", row.is(terminal_n(u) ? 'N' : 'P') && row.number == 0 && !row.bound);
    if (row.is('D')) return need("D", any_not_n(u) && all_not_p(u));
    const Number r = row.number.value_or(0);
    const auto below = [&](const Entry& v) { return v.number && *v.number < r; };
    const auto exact = [](const Entry& v) { return v.number && !v.bound; };
    if (row.is('P')) {
      const auto attains = [&](const Entry& v) { return exact(v) && *v.number + 1 == r; };
      need("P", all(u, [](const Entry& v) { return v.is('N'); }));
      if (all(u, [](const Entry& v) { return v.is('N'); }))
        need("remoteness", all(u, below) && (row.bound || any(u, attains)));
      return;
    }
    const auto wins = [&](const Entry& v) { return v.is('P') && below(v); };
    const auto no_sooner = [&](const Entry& v) {
      return v.not_p || (v.is('P') && exact(v) && *v.number + 1 >= r);
    };
    need("N", any(u, [](const Entry& v) { return v.is('P'); }));
    if (any(u, [](const Entry& v) { return v.is('P'); }))
      need("remoteness", any(u, wins) && (row.bound || r == 1 || all(u, no_sooner)));
  }
};

}  // namespace forgery
