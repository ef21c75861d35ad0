// Finds the least sum, of any length, whose value a candidate does not predict.
#pragma once

#include <memory>
#include <optional>
#include <set>

#include "candidate.hpp"

namespace nimcert::bouton {

/// Takes the positions one at a time, and walks through finitely many states that stand for all of
/// their sums. A state is first reached by its least word.
class Verifier {
 public:
  /// It refers to both; the candidate may gain positions, and must not change otherwise.
  static std::unique_ptr<Verifier> make(Problem& problem, const Candidate& candidate);
  virtual ~Verifier() = default;

  /// The least failure among sums of the candidate's positions. After one, it is of no more use.
  /// Throws LimitError if the states outgrow memory.
  std::optional<Word> failure();
  /// The element of a position already taken whose options have these elements.
  [[nodiscard]] std::optional<Element> twin(const std::vector<Element>& options) const;

 protected:
  Verifier(Problem& problem, const Candidate& candidate)
      : problem_(problem), candidate_(candidate) {}
  /// Adds the states that this part leads to. If one fails, stops with that one last.
  virtual bool close_under(const Pair& part) = 0;
  void require_room(std::uint64_t bytes) const;

  Problem& problem_;
  const Candidate& candidate_;
  std::vector<std::uint32_t> parents_;  ///< of each state; its own number for the empty word

 private:
  std::map<std::vector<Element>, Element> twins_;
  std::set<Pair> parts_;
  std::vector<std::size_t>
      starts_;  ///< of each position, the first state whose word begins with it
};

}  // namespace nimcert::bouton
