// The checker's statement as formulas. A proof is written about these and not about our own
// translation, so that it is about that very statement.
#pragma once

#include "logic/description.hpp"
#include "nimcert/checker/statement.hpp"

namespace nimcert::props::coq {

/// Node for node. It has no hints.
logic::Description description_of(const checker::theorem::Statement& statement, std::size_t width);

}  // namespace nimcert::props::coq
