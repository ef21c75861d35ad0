#include "refuter.hpp"

#include <algorithm>
#include <cmath>

#include "nimcert/rules/syntax.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::props {
namespace {

std::string counterexample_in_words(const Proof::Counterexample& found) {
  return "at " + found.spelling + " the claim is " + found.claimed + ", and the truth is " +
         found.truth;
}

}  // namespace

void Refuter::play_from_the_start() {
  proof_.reason =
      "the provers cannot handle positions with lists or sets, and the rules have no start to "
      "play from";
  if (!rules_.has_start() && !options_.upto) return;
  const StartCheck check = check_start(rules_, options_);
  if (check.counterexample) {
    proof_.status = Proof::Status::refuted;
    proof_.counterexample = check.counterexample;
    proof_.reason = counterexample_in_words(*check.counterexample);
  } else if (check.settled > 0) {
    proof_.status = Proof::Status::observed;
    proof_.reason = "play from the start agrees with the claim at " +
                    text::counted(check.settled, "position") +
                    "; the provers cannot handle positions with lists or sets";
  } else {
    proof_.reason =
        "the provers cannot handle positions with lists or sets, and play from the start settles "
        "none";
  }
}

bool Refuter::refuted_by(const BoxCheck& check, bool whole_box) {
  if (whole_box && (!proof_.checked || check.box.positions >= proof_.checked->positions))
    proof_.checked = check.box;
  if (!check.counterexample) return false;
  proof_.status = Proof::Status::refuted;
  proof_.counterexample = check.counterexample;
  proof_.reason = counterexample_in_words(*check.counterexample);
  return true;
}

/// A box that cannot be solved, or holds no position, refutes nothing. A fault in it is an error.
/// Throws LimitError if it takes more than the effort.
bool Refuter::refuted_in(const Tuple& corner, Effort effort, bool whole_box) try {
  return !rules_.syntax().open_range() &&
         refuted_by(check_box(rules_, corner, options_, effort, !whole_box), whole_box);
} catch (const InputError& error) {
  const std::string_view message = error.what();
  if (message.find("holds no position") == std::string::npos &&
      message.find("overflows") == std::string::npos)
    throw;
  return false;
}

/// In a cube of about 2,000 positions, or a smaller one if those have too many moves.
bool Refuter::refuted_near_the_origin(Effort effort) {
  const auto widest =
      static_cast<std::int64_t>(std::pow(2001.0, 1.0 / static_cast<double>(rules_.coordinates())));
  for (std::int64_t side = widest; side > 0; side /= 4) {
    Tuple corner(rules_.coordinates(), side - 1);
    if (widest == 1) std::fill_n(corner.begin(), 10, 1);  // more than ten coordinates
    try {
      const bool refuted = refuted_in(corner, effort);
      is_cube_settled_ = side == widest && proof_.checked && proof_.checked->unsettled == 0;
      return refuted;
    } catch (const LimitError&) {
      continue;
    }
  }
  return false;
}

bool Refuter::refuted_on_second_look() {
  return !is_cube_settled_ && refuted_near_the_origin(Effort::thorough);
}

void Refuter::observe(const std::string& reason) {
  proof_.status = proof_.checked && proof_.checked->unsettled < proof_.checked->positions
                      ? Proof::Status::observed
                      : Proof::Status::unknown;
  proof_.reason = reason;
}

bool Refuter::refuted_near(const Tuple& position) {
  if (!visited_.insert(position).second) return false;
  Tuple corner;
  long double cells = 1;
  for (const std::int64_t number : position) {
    cells *= static_cast<long double>(number) + 3;
    corner.push_back(std::min(number, INT64_MAX - 2) + 2);
  }
  // With a loop over a coordinate, the moves of a position grow with the box.
  const bool loops = std::ranges::any_of(rules_.syntax().moves, [](const rules::Move& move) {
    return std::ranges::any_of(move.loops(),
                               [](const rules::Clause& loop) { return !loop.members; });
  });
  const long double moves = loops ? static_cast<long double>(std::ranges::max(corner)) : 1;
  const auto refutes = [&](const Tuple& asked, bool whole_box) {
    try {
      return refuted_in(asked, Effort::thorough, whole_box);
    } catch (const LimitError&) {
      return false;
    }
  };
  if (cells <= 2e7L && cells * moves <= 1e9L && refutes(corner, true)) return true;
  return std::min(cells, static_cast<long double>(further_positions)) * moves <= 1e9L &&
         refutes(position, false);
}

}  // namespace nimcert::props
