// In which ways can a game be labelled so that the mex rule holds at every position?
#pragma once

#include "nimcert/api/whole_game.hpp"

namespace nimcert::api {

inline constexpr std::uint64_t default_labelling_steps = 10'000'000;

struct Labellings {
  WholeGame whole;
  std::vector<PerPosition<Nimber>> all;  ///< in dictionary order
};

/// Only a game with cycles needs a search, which throws LimitError after `max_steps`.
[[nodiscard]] Labellings mex_labellings(const WholeGame& whole, std::uint64_t max_steps,
                                        const Budget& budget);

}  // namespace nimcert::api
