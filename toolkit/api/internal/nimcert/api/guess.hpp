// Which closed form do the values or the outcomes of some rules follow? This only observes.
#pragma once

#include "nimcert/api/subject.hpp"
#include "nimcert/theory/closed_forms.hpp"

namespace nimcert::api {

/// The positions at which play was compared with a formula.
struct Range {
  Tuple least;  ///< of each variable
  Tuple greatest;
  std::uint64_t positions = 0;
  std::uint64_t unsettled = 0;  ///< those among them whose answer is not known
};

struct Conjecture {
  enum class About : std::uint8_t { values, outcomes };

  About about;
  patterns::Formula formula;                 ///< the value, or the condition for P
  std::optional<patterns::Formula> draws{};  ///< beside a condition for P
  Range fitted{};
  Range tested{};
  /// Whether enough was settled, beyond what was fitted, to call it observed.
  bool is_observed = false;

  /// Its `claim` statements, each on one line.
  [[nodiscard]] std::vector<std::string> claims(const std::vector<std::string>& names) const;
};

class Evidence;

/// Solves ever larger boxes, or ever more rows of the subject's family. A box in the subject's
/// scope is the largest that is fitted.
class Guesser {
 public:
  /// A row of a family.
  struct Row {
    Tuple variables;
    std::optional<std::int64_t> value;  ///< perhaps patterns::infinite
    std::optional<Outcome> outcome;
  };

  /// Throws InputError for a graph, and unless the coordinates, or the variables, are numbers.
  Guesser(Subject subject, Play play, const Budget& budget);
  Guesser(const Guesser&) = delete;
  Guesser& operator=(const Guesser&) = delete;
  ~Guesser();

  /// Those of the coordinates, or of the family's variables.
  [[nodiscard]] const std::vector<std::string>& names() const;
  /// All that was solved in one piece.
  [[nodiscard]] Range range(Conjecture::About about) const;
  /// All rows of a family that ends, and else the first few hundred.
  [[nodiscard]] std::vector<Row> rows() const;

  /// The shortest that was found to agree with all that is known. Values need normal play.
  [[nodiscard]] std::optional<Conjecture> guess(Conjecture::About about);
  /// Solves the surroundings of a position, if that is affordable, for the guesses to come.
  void look_around(const Tuple& position);
  [[nodiscard]] bool agrees_with_play(const Conjecture& conjecture) const;

  /// Whether the theorem of certs/PERIODS.md extends what was tested to all values of the one
  /// variable.
  [[nodiscard]] bool follows_from_a_period(const Conjecture& conjecture) const;

 private:
  std::unique_ptr<Evidence> evidence_;
};

}  // namespace nimcert::api
