// What the toolkit throws. Misuse of a function is a std::logic_error instead.
#pragma once

#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace nimcert {

/// What the user can do about an error. It names no flag and no keyword: each front end words it.
struct Hint {
  /// A setting, such as "first_line" with the value "arc", or another question, such as "games".
  struct Term {
    std::string name;
    std::string value{};
    bool is_question = false;
  };

  std::string text{};  ///< with "{}" in the place of each term; empty if there is no hint
  std::vector<Term> terms{};

  static Term question(std::string name) { return {std::move(name), "", true}; }
  [[nodiscard]] std::string worded(const std::function<std::string(const Term&)>& word) const;
};

/// Its what() is the cause, and then the hint in the words of the command line.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& cause, Hint hint = {});

  [[nodiscard]] const std::string& cause() const { return parts_->cause; }
  [[nodiscard]] const Hint& hint() const { return parts_->hint; }

 private:
  struct Parts {
    std::string cause;
    Hint hint;
  };
  std::shared_ptr<const Parts> parts_;  // so that a copy cannot throw
};

/// The input is wrong, or what is asked does not apply to it. The cause names the place.
class InputError : public Error {
 public:
  using Error::Error;
};

/// Nothing is wrong, but a stated limit stands in the way.
class LimitError : public Error {
 public:
  using Error::Error;
};

}  // namespace nimcert
