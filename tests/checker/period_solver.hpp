// A naive solver for the kind `period` of PERIODS.md, which guesses from the first heaps and proves
// nothing. Only the moves come from the checker.
#pragma once

#include <map>
#include <optional>
#include <set>

#include "rule_texts.hpp"

namespace nimcert::checker::period_solver {

using Entry = std::optional<Number>;  // nothing for a tuple that is no position
using Entries = std::vector<Entry>;

inline std::unique_ptr<Rules> rules_of(const std::string& text) {
  std::istringstream stream(lines(text));
  return read_rules(Text({stream, "R.rules"}));
}

struct Layout {
  std::size_t heap = 0;
  std::vector<Tuple> origins{{0}};
  std::vector<Number> offsets{0};

  Tuple tuple(std::size_t line, std::size_t n) const {
    Tuple result = origins[line];
    result[heap] = static_cast<Integer>(n);
    return result;
  }
};

/// Thrown where play has a cycle, or seems to have no end.
struct Endless {};

class Solver {
 public:
  Solver(Rules& rules, Layout layout) : rules_(rules), layout_(std::move(layout)) {}

  /// By line, for the heaps below `count`.
  std::vector<Entries> values(std::size_t count) {
    std::vector<Entries> all(layout_.origins.size());
    for (std::size_t n = 0; n < count; ++n)
      for (std::size_t line = 0; line < all.size(); ++line) {
        const Tuple tuple = layout_.tuple(line, n);
        all[line].push_back(rules_.is_position(tuple) ? Entry(value(tuple, 0)) : Entry());
      }
    return all;
  }

 private:
  Number value(const Tuple& position, int depth) {
    if (const auto known = known_.find(position); known != known_.end()) return known->second;
    if (depth > 40 || position[layout_.heap] > 2000) throw Endless{};
    std::set<Number> seen;
    for (const std::vector<Tuple>& option : rules_.expand(position).options) {
      Number total = 0;
      for (const Tuple& part : option) total ^= value(part, depth + 1);
      seen.insert(total);
    }
    Number mex = 0;
    while (seen.contains(mex)) ++mex;
    return known_[position] = mex;
  }

  Rules& rules_;
  Layout layout_;
  std::map<Tuple, Number> known_;
};

struct Guess {
  Entries rows;
  std::size_t preperiod;

  std::size_t period() const { return rows.size() - preperiod; }
  Entry at(std::size_t n) const {
    return rows[n < preperiod ? n : preperiod + (n - preperiod) % period()];
  }
};

/// The one with the fewest rows that gives all these entries.
inline Guess guess(const Entries& entries) {
  Guess best{entries, entries.size() - 1};
  for (std::size_t p = 1; p < best.rows.size(); ++p) {
    std::size_t n0 = entries.size() - p;
    while (n0 > 0 && entries[n0 - 1] == entries[n0 - 1 + p]) --n0;
    if (n0 + p < best.rows.size())
      best = {Entries(entries.begin(), entries.begin() + static_cast<std::ptrdiff_t>(n0 + p)), n0};
  }
  return best;
}

inline std::vector<Guess> guesses(Rules& rules, const Layout& layout, std::size_t heaps) {
  std::vector<Guess> all;
  for (const Entries& entries : Solver(rules, layout).values(heaps)) all.push_back(guess(entries));
  return all;
}

inline std::string certificate(const Rules& rules, const Layout& layout,
                               const std::vector<Guess>& guessed) {
  std::string body;
  for (const Parameter& parameter : rules.parameters)
    body += "param " + parameter.name + ' ' + spell_value(parameter.value, 1000) + '\n';
  body += "heap " + std::to_string(layout.heap + 1) + '\n';
  std::string witness;
  std::size_t count = 0;
  for (std::size_t line = 0; line < guessed.size(); ++line) {
    const Entries& rows = guessed[line].rows;
    for (std::size_t n = 0; n < rows.size(); ++n)
      body +=
          spell(layout.tuple(line, n)) + ' ' + (rows[n] ? std::to_string(*rows[n]) : "-") + '\n';
    count += rows.size();
    witness += "preperiod " + std::to_string(guessed[line].preperiod) + ' ' +
               std::to_string(layout.offsets[line]) + '\n';
  }
  return "nimcert 2 period " + std::to_string(count) + '\n' + body + witness + "end\n";
}

inline Verdict check_text(const std::string& rules, const std::string& certificate,
                          const Demands& demands = {}) {
  std::istringstream game(lines(rules)), text(certificate);
  return check({game, "R.rules"}, {text, "C"}, demands);
}

/// The verdict on what so many heaps suggest.
inline Verdict solve_and_check(const std::string& text, std::size_t heaps,
                               const Layout& layout = {}, const Demands& demands = {}) {
  const std::unique_ptr<Rules> rules = rules_of(text);
  return check_text(text, certificate(*rules, layout, guesses(*rules, layout, heaps)), demands);
}

}  // namespace nimcert::checker::period_solver
