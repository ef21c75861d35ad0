// A way to stop work that cannot be asked to, such as Graphviz's layout.
#pragma once

#include <functional>
#include <string>

#include "nimcert/support/budget.hpp"

namespace nimcert::render {

/// Does the work in a copy of this process, which is killed if the budget throws. An exception of
/// the work comes back as a std::runtime_error, but a lack of memory as a std::bad_alloc.
std::string in_a_child(const std::function<std::string()>& work, const Budget& budget);

}  // namespace nimcert::render
