// Certificates as data and as text. Row u is on line u + 2, and the witness follows the rows.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "games.hpp"
#include "nimcert/checker/check.hpp"

namespace forgery {

using nimcert::checker::Demands;
using nimcert::checker::Status;
using nimcert::checker::Verdict;

inline constexpr Number kLargest = (Number{1} << 63) - 1;

struct Value {
  std::optional<Number> finite;
  std::set<Number> k;
  bool operator==(const Value&) const = default;
};

struct GammaRow {
  Value value;
  Number counter = 0;
};

inline GammaRow fin(Number value, Number counter) { return {{value, {}}, counter}; }
inline GammaRow inf(std::set<Number> k = {}) { return {{std::nullopt, std::move(k)}, 0}; }

using Gamma = std::vector<GammaRow>;

enum class Play : std::uint8_t { normal, misere, mixed };
inline constexpr std::array kPlays = {Play::normal, Play::misere, Play::mixed};

struct OutcomeRow {
  char outcome = 'D';
  Number remoteness = 0;
  bool operator==(const OutcomeRow&) const = default;
};

struct Outcomes {
  Play play;
  std::vector<OutcomeRow> rows;
};

struct Split {
  Number boundary;
  Number reason;
};

struct Quotient {
  std::vector<Number> classes;
  std::vector<Split> splits;
};

inline std::string kind(Play play) {
  if (play == Play::normal) return "outcome-normal";
  return play == Play::misere ? "outcome-misere" : "outcome-mixed";
}

inline std::string text(const Value& value) {
  if (value.finite) return std::to_string(*value.finite);
  std::string members;
  for (const Number k : value.k) members += (members.empty() ? "" : ",") + std::to_string(k);
  return "inf(" + members + ")";
}

inline std::string header(const std::string& kind_name, std::size_t count) {
  return "nimcert 1 " + kind_name + " " + std::to_string(count) + "\n";
}

inline std::string text(const Gamma& rows) {
  std::string out = header("gamma", rows.size());
  for (Position u = 0; u < rows.size(); ++u) {
    out += name(u) + " " + text(rows[u].value);
    if (rows[u].value.finite) out += " " + std::to_string(rows[u].counter);
    out += '\n';
  }
  return out + "end\n";
}

inline std::string text(const Outcomes& claim) {
  std::string out = header(kind(claim.play), claim.rows.size());
  for (Position u = 0; u < claim.rows.size(); ++u) {
    out += name(u) + " " + claim.rows[u].outcome;
    if (claim.rows[u].outcome != 'D') out += " " + std::to_string(claim.rows[u].remoteness);
    out += '\n';
  }
  return out + "end\n";
}

inline std::string text(const Quotient& claim) {
  std::string out = header("quotient", claim.classes.size());
  for (Position u = 0; u < claim.classes.size(); ++u) {
    out += name(u) + " " + std::to_string(claim.classes[u]) + "\n";
  }
  for (const Split& split : claim.splits) {
    out += "split " + std::to_string(split.boundary) + " " + std::to_string(split.reason) + "\n";
  }
  return out + "end\n";
}

inline Verdict check(const std::string& game, const std::string& certificate,
                     const Demands& demands = {}) {
  std::istringstream game_text(game);
  std::istringstream certificate_text(certificate);
  return nimcert::checker::check({game_text, "the.game"}, {certificate_text, "the.cert"}, demands);
}

}  // namespace forgery
