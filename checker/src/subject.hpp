// The game's side of a check: how the rows name its positions, and what they must cover.
#pragma once

#include "account.hpp"
#include "certificate.hpp"

namespace nimcert::checker {

class Subject {
 public:
  virtual ~Subject() = default;
  /// Null, unless the kind has a subject of its own for this game. That must not outlive this one.
  virtual std::unique_ptr<Subject> for_kind(const Certificate& /*header*/) { return nullptr; }
  /// Reads all that follows the header. The target is null unless it is a game file.
  virtual void read(Certificate& certificate, const Game* target) = 0;
  /// Returns only if every condition holds. Gives the rows of the demanded tokens.
  virtual std::vector<Position> check() = 0;
  virtual const Claim& claim() const = 0;
  virtual const Game* game_file() const = 0;  ///< Null for a game given by rules.

  /// For messages.
  virtual std::string name(Position u) const = 0;
  virtual std::string warnings() const { return {}; }  ///< Whole `c` lines, whatever the verdict.
  virtual Account account() const = 0;                 ///< After the check.
};

/// The demands outlive the subject.
std::unique_ptr<Subject> file_subject(Game game, const Demands& demands);
std::unique_ptr<Subject> rule_subject(Text rule_file, const Demands& demands);
std::unique_ptr<Subject> native_subject(std::string_view name, const Demands& demands);

}  // namespace nimcert::checker
