// The lines that tie a certificate to its rules, and the version of the format that they need.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "nimcert/certs/writer.hpp"
#include "nimcert/rules/rules.hpp"

namespace nimcert::detail {

struct Preamble {
  struct Parameter {
    std::string name;
    std::string spelling;
    bool is_of_version_1;  ///< a number, or a non-empty set of numbers
  };

  std::vector<std::string> scope{};  ///< its lines
  std::vector<Parameter> parameters{};
  bool rest_is_of_version_1 = true;  ///< the scope and the rows

  [[nodiscard]] bool has_a_start() const { return !scope.empty() && scope[0].starts_with("start"); }
  [[nodiscard]] std::uint32_t version() const;
  [[nodiscard]] std::vector<std::string> lines() const;
  /// Writes the header and the lines.
  [[nodiscard]] certs::Writer begin(std::ostream& out, std::string_view kind,
                                    std::uint64_t rows) const;
};

/// `start` is spelled.
Preamble preamble_of_version_2(const Rules& rules, const std::string& start);

}  // namespace nimcert::detail
