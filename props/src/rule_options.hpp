// The options of a position of a rule game, as a plain set to compare with.
#pragma once

#include <set>
#include <vector>

#include "nimcert/games/ruleset.hpp"
#include "nimcert/games/tuple.hpp"

namespace nimcert::props {

/// Each option as the list of its parts.
using OptionSet = std::set<std::vector<Tuple>>;

class OptionCollector final : public detail::OptionSink {
 public:
  /// It stops at the first option beyond `most`.
  OptionCollector(std::size_t width, std::size_t most) : width_(width), room_(most) {}

  bool option(detail::Packed parts) override {
    if (room_ == 0) {
      overflowed = true;
      return false;
    }
    --room_;
    std::vector<Tuple> tuples;
    for (std::size_t at = 0; at < parts.size(); at += width_)
      tuples.emplace_back(&parts[at], &parts[at] + width_);
    options.insert(tuples);
    return true;
  }

  OptionSet options;
  bool overflowed = false;

 private:
  std::size_t width_;
  std::size_t room_;
};

}  // namespace nimcert::props
