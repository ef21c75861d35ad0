// What a verdict must say. Only what the specification promises of a report is demanded.
#pragma once

#include <gtest/gtest.h>

#include <cctype>
#include <cstddef>
#include <string>

#include "certificates.hpp"

namespace forgery {

/// Whether the report has `phrase` with no letter or digit directly before or after it.
inline bool mentions(const Verdict& verdict, const std::string& phrase) {
  const std::string& report = verdict.report();
  const auto joins = [&](std::size_t i) {
    return i < report.size() && std::isalnum(static_cast<unsigned char>(report[i])) != 0;
  };
  for (auto at = report.find(phrase); at != std::string::npos; at = report.find(phrase, at + 1)) {
    if (!joins(at - 1) && !joins(at + phrase.size())) return true;
  }
  return false;
}

inline bool mentions_line(const Verdict& verdict, std::size_t line) {
  const std::string number = std::to_string(line);
  return mentions(verdict, "the.cert") &&
         (mentions(verdict, "line " + number) || mentions(verdict, "the.cert:" + number));
}

inline testing::AssertionResult holds(bool good, const Verdict& verdict) {
  return testing::AssertionResult(good) << "the report is\n" << verdict.report();
}

inline testing::AssertionResult verified(const Verdict& verdict, const std::string& kind_name) {
  return holds(verdict.status() == Status::verified && verdict.kind() == kind_name &&
                   verdict.condition().empty() &&
                   verdict.report().ends_with("\ns VERIFIED " + kind_name + "\n"),
               verdict);
}

/// A refusal gives away nothing that could be mistaken for a result.
inline bool refused(const Verdict& verdict, Status status, const std::string& word) {
  return verdict.status() == status && !verdict.verified() && verdict.kind().empty() &&
         !verdict.sum() && verdict.report().ends_with("\ns " + word + "\n") &&
         verdict.report().find("\ns VERIFIED") == std::string::npos;
}

inline testing::AssertionResult rejected(const Verdict& verdict, const std::string& condition) {
  return holds(refused(verdict, Status::rejected, "REJECTED") && verdict.condition() == condition &&
                   mentions(verdict, condition),
               verdict);
}

inline testing::AssertionResult rejected_at(const Verdict& verdict, const std::string& condition,
                                            const std::string& position, std::size_t line) {
  return holds(
      rejected(verdict, condition) && mentions(verdict, position) && mentions_line(verdict, line),
      verdict);
}

inline testing::AssertionResult malformed(const Verdict& verdict) {
  return holds(refused(verdict, Status::malformed, "MALFORMED") && verdict.condition().empty(),
               verdict);
}

inline testing::AssertionResult malformed_at(const Verdict& verdict, std::size_t line) {
  return holds(malformed(verdict) && mentions_line(verdict, line), verdict);
}

inline testing::AssertionResult undecided(const Verdict& verdict) {
  return holds(refused(verdict, Status::undecided, "UNDECIDED") && verdict.condition().empty(),
               verdict);
}

}  // namespace forgery
