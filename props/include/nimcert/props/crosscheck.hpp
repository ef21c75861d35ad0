// Z3's opinion of an answer. The queries state the definitions, and none of our algorithms.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "nimcert/games/game.hpp"

namespace nimcert::props {

/// What is claimed of the positions, in order. Counters and other witnesses are no part of it.
struct ValueClaim {
  std::vector<Value> values;
};
struct OutcomeClaim {
  Play play;
  std::vector<std::pair<Outcome, std::uint64_t>>
      rows;  ///< with the remoteness, which is 0 at a draw
};
struct ClassClaim {
  std::vector<std::uint32_t> classes;
};
using Claim = std::variant<ValueClaim, OutcomeClaim, ClassClaim>;

[[nodiscard]] Claim claim_of(const Gamma& gamma);
[[nodiscard]] Claim claim_of(const Outcomes& outcomes);
[[nodiscard]] Claim claim_of(const Quotient& quotient);
/// The certificate kind that makes such a claim.
[[nodiscard]] std::string kind_of(const Claim& claim);

/// The claim of a certificate for a game file. Throws InputError, and LimitError for other kinds.
[[nodiscard]] Claim read_claim(std::istream& in, const std::string& source, const Game& game);

enum class Opinion : std::uint8_t { confirmed, refuted, undecided };

struct Crosscheck {
  Opinion opinion;
  std::string reason;
};

/// Confirmed only if Z3 finds that the claim satisfies the definition, and that nothing else does.
/// A second stands for a fixed number of Z3's steps, whatever the load. Z3 runs in a child process.
[[nodiscard]] Crosscheck crosscheck(const Game& game, const Claim& claim, double timeout_seconds);

/// An SMT-LIB 2 script that is unsatisfiable exactly when every claim is right. Throws LimitError
/// if it would be too large.
void write_smt2(std::ostream& out, const Game& game, const std::vector<Claim>& claims);

/// The ways to weaken conditions A to C that symbolic_check() knows.
[[nodiscard]] std::vector<std::string> weakenings();

struct SymbolicCheck {
  Crosscheck verdict;
  std::optional<Graph> counterexample{};
  std::vector<std::vector<std::optional<Nimber>>>
      labellings{};  ///< two that it admits; nothing is ∞
};

/// Whether conditions A to C admit exactly one labelling on every digraph of up to `positions`
/// positions, with one of weakenings() if it is named. A counterexample has the least size.
[[nodiscard]] SymbolicCheck symbolic_check(std::size_t positions, const std::string& weakening,
                                           double timeout_seconds);

}  // namespace nimcert::props
