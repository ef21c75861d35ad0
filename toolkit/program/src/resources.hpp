// The flags that every command has: how many threads, and how much memory.
#pragma once

#include "nimcert/program/command.hpp"

namespace nimcert::program {

Parameters resource_parameters();
/// The limit on memory also holds for the programs that this one starts.
void limit_resources(const Arguments& arguments);

}  // namespace nimcert::program
