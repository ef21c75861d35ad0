// Rules as formulas.
#pragma once

#include "logic/description.hpp"
#include "nimcert/rules/syntax.hpp"

namespace nimcert::props::logic {

/// Without a `counter` line, the counter is the coordinates. Throws Inexpressible.
Description translate(const rules::Syntax& syntax);

}  // namespace nimcert::props::logic
