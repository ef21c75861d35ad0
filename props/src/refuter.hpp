// Looks for a position at which play contradicts a claim, and enters what it finds in a Proof.
#pragma once

#include <set>

#include "box_check.hpp"

namespace nimcert::props {

class Refuter {
 public:
  Refuter(const Rules& rules, const ProveOptions& options, Proof& proof)
      : rules_(rules), options_(options), proof_(proof) {}

  bool refuted_by(const BoxCheck& check, bool whole_box = true);
  bool refuted_near_the_origin(Effort effort);
  /// Near the origin again, with more effort, if that may settle more.
  bool refuted_on_second_look();
  bool refuted_near(const Tuple& position);

  /// For positions with lists or sets, which lie in no box.
  void play_from_the_start();
  /// Makes the answer `observed`, or `unknown` if play has settled nothing.
  void observe(const std::string& reason);

 private:
  bool refuted_in(const Tuple& corner, Effort effort, bool whole_box = true);

  const Rules& rules_;
  const ProveOptions& options_;
  Proof& proof_;
  bool is_cube_settled_ = false;
  std::set<Tuple> visited_;  // by refuted_near()
};

}  // namespace nimcert::props
