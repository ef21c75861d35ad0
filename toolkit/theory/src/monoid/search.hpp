// Grows the monoid position by position. Each step guesses a finite monoid, looks for the least sum
// that it gets wrong, and refines it, after Plambeck and Siegel's recalibration. Only the guesses
// are heuristic: a monoid is kept when no sum of any length fails.
#pragma once

#include "failure.hpp"

namespace nimcert::bouton {

class Search {
 public:
  Search(const MonoidOptions& options, const Budget& budget);
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;

  /// Takes the next position, whose options are sums of earlier ones. If that returns false, the
  /// limit is passed, the monoid stays that of the earlier ones, and nothing more can be added.
  bool add(detail::Options options);

  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] const Candidate& monoid() const { return monoid_; }

 private:
  struct Guess {
    Candidate candidate;
    std::optional<Word> failure;
  };

  std::optional<Element> existing_element(const std::vector<Element>& options);
  std::optional<Guess> guess(const Candidate& base, const std::vector<Counter>& counters);
  std::optional<Guess> improved(const Guess& wrong);
  bool settle_last();

  Problem problem_;
  std::size_t limit_;
  Candidate monoid_;
  std::vector<Pair> least_pairs_;  ///< of the monoid's elements
  std::unique_ptr<Verifier> verifier_;
};

}  // namespace nimcert::bouton
