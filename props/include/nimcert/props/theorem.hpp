// Theorems as properties of one game. A theorem about two games takes them as two positions of
// one graph, so that every counterexample is a single game file.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "nimcert/kernel/graph.hpp"

namespace nimcert::props {

/// What a check throws when the game refutes it. Any other exception is a failure too.
class Failure : public std::runtime_error {
 public:
  explicit Failure(const std::string& why, std::string kind = "counterexample")
      : std::runtime_error(why), kind_(std::move(kind)) {}
  /// Shrinking keeps the kind: "counterexample", "exception", "crash", "hang" or "bad output".
  [[nodiscard]] const std::string& kind() const { return kind_; }

 private:
  std::string kind_;
};

inline void require(bool holds, const char* otherwise) {
  if (!holds) throw Failure(otherwise);
}

struct Theorem {
  std::string name;
  std::string statement;
  std::string source;
  /// Returns whether the game met the hypothesis. It is called from several threads, and must
  /// depend on the game alone.
  std::function<bool(const Graph&)> check;
  bool acyclic = false;           ///< it speaks of acyclic games only
  std::size_t max_positions = 0;  ///< caps the campaign's size, for a slow oracle; 0 for no cap
  std::uint64_t thinning = 1;  ///< a very slow check runs one case in so many, after the first 50
  std::function<bool()> can_run{};  ///< false if a program that it needs is missing: it is skipped
};

/// The theorems of the papers, and the promises of nimcert.
[[nodiscard]] std::vector<Theorem> registry();

/// "The program computes γ." The shell runs `command` with a game file on its standard input; it
/// must print a line NAME<tab>VALUE for each position. A bare `inf` stands for any infinite value.
[[nodiscard]] Theorem solver_theorem(const std::string& command, double timeout_seconds);

}  // namespace nimcert::props
