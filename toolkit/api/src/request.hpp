// A subject as the enumerating solvers take it.
#pragma once

#include "nimcert/api/subject.hpp"
#include "nimcert/solvers/space.hpp"

namespace nimcert::api {

/// Of rules or a function, and not of a graph.
detail::Request request_for(const Subject& subject, const Budget& budget);

}  // namespace nimcert::api
