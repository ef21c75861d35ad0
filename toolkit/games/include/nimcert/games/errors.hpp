// What the toolkit throws. Misuse of a function is a std::logic_error instead.
#pragma once

#include <stdexcept>

namespace nimcert {

/// The input is wrong, or what is asked does not apply to it. The message names the place.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Nothing is wrong, but a stated limit stands in the way.
class LimitError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace nimcert
