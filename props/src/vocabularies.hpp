// What random rules add to linear arithmetic, to test the translation for a prover.
#pragma once

#include <string>
#include <vector>

namespace nimcert::props {

/// In a pattern, # stands for a number and ? for a condition. The coordinate a is always there.
struct Vocabulary {
  std::string definitions;
  std::vector<const char*> numbers;
  std::vector<const char*> conditions;
  std::vector<const char*> ranges;
  bool is_small = false;  ///< few and short lines
};

/// Lists of known length, sets, functions, generators, tables and patterns.
const Vocabulary& collection_vocabulary();
const Vocabulary& binary_vocabulary();
const Vocabulary& fibonacci_vocabulary();

}  // namespace nimcert::props
