// The flags that every command has: how many threads, and how much memory.
#pragma once

#include "nimcert/program/command.hpp"

namespace nimcert::program {

Parameters resource_parameters();
/// Without --memory, the limit is what is available. It also holds for the programs that this one
/// starts.
void limit_resources(const Arguments& arguments);

/// What a table that fills all its room may take: nearly all that the limit leaves by now.
std::uint64_t memory_for_tables();

}  // namespace nimcert::program
