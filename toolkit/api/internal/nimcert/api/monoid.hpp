// What is the smallest monoid that decides every sum of a subject's positions?
#pragma once

#include "nimcert/api/subject.hpp"
#include "nimcert/theory/monoid.hpp"

namespace nimcert::api {

struct Monoid {
  /// The elements, their products and the certificate. It spells its positions.
  nimcert::Monoid algebra;
  Notation notation;

  [[nodiscard]] PositionValue position(std::size_t row) const;
  [[nodiscard]] PositionValue position(const Presentation::Generator& generator) const;
  [[nodiscard]] std::optional<PositionValue> last_settled() const;
  [[nodiscard]] std::optional<PositionValue> stopped_at() const;
  [[nodiscard]] Advice advise(const std::vector<PositionValue>& tokens) const;
};

/// A heap game is taken heap by heap, so that a period can settle all heaps, unless its scope is
/// other than a greatest heap.
[[nodiscard]] Monoid monoid(const Subject& subject, const MonoidOptions& options,
                            const Budget& budget);

}  // namespace nimcert::api
