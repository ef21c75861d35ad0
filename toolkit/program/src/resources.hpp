// The flags that every command has: how many threads, and how much memory.
#pragma once

#include "nimcert/program/command.hpp"

namespace nimcert::program {

Parameters resource_parameters();
/// The limit on memory also holds for the programs that this one starts.
void limit_resources(const Arguments& arguments);

/// What a table that fills all its room may take: nearly all that the limit leaves by now, or
/// without a limit half of the machine's memory.
std::uint64_t memory_for_tables();

}  // namespace nimcert::program
