// A monoid as a report.
#pragma once

#include "nimcert/render/report.hpp"
#include "nimcert/theory/monoid.hpp"

namespace nimcert::render {

/// The rows are the positions, or with `table` the multiplication table.
[[nodiscard]] Report monoid_report(const Monoid& monoid, bool table = false);

}  // namespace nimcert::render
