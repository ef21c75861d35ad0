// What a row says or implies of the outcome of its position. Only a game given by rules has rows
// that are open or have a bound.
#pragma once

#include <cstdint>

namespace nimcert::checker {

enum class Says : std::uint8_t { nothing, P, N, D, PD, ND };

/// By default, it is `NAME ?`.
struct Row {
  Says says = Says::nothing;
  bool open : 1 = true;
  bool bound : 1 = false;

  bool settled() const { return !open && !bound; }
  /// Is it `NAME ?`, which claims nothing?
  bool blank() const { return open && says == Says::nothing; }
  /// Has it this outcome, and is not open?
  bool is(Says outcome) const { return !open && says == outcome; }
  bool not_N() const { return says == Says::P || says == Says::D || says == Says::PD; }
  bool not_P() const { return says == Says::N || says == Says::D || says == Says::ND; }
};

}  // namespace nimcert::checker
