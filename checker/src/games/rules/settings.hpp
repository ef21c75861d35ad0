// The values that --set gives to parameters.
#pragma once

#include <map>

#include "../../failure.hpp"
#include "../../text/spelling.hpp"

namespace nimcert::checker {

class Settings {
 public:
  /// Each is like "S=2,5,7". They outlive this object.
  explicit Settings(const std::vector<std::string>& settings) {
    for (const std::string_view setting : settings) {
      const std::size_t sign = setting.find('=');
      const std::string_view name = setting.substr(0, sign);
      if (unused_.contains(name)) refuse(name, "the parameter is set twice");
      if (sign == setting.npos ||
          !read_numbers(setting.substr(sign + 1), unused_[name], Signs::allowed))
        refuse(setting, "expected NAME=2,5,7");
    }
  }

  /// The numbers for this parameter, as they were given, if it is set.
  std::optional<Tuple> use(std::string_view name, bool is_set) {
    const auto entry = unused_.extract(name);
    if (entry.empty()) return std::nullopt;
    if (!is_set && entry.mapped().size() > 1) refuse(name, "the parameter is one number");
    return entry.mapped();
  }

  void need_all_used() const {
    if (!unused_.empty()) refuse(unused_.begin()->first, "there is no such parameter");
  }

 private:
  [[noreturn]] static void refuse(std::string_view name, const char* cause) {
    throw Failure{Status::malformed, "--set " + cite(name) + ": " + cause};
  }

  std::map<std::string_view, Tuple> unused_;
};

}  // namespace nimcert::checker
