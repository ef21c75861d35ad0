// The programs that are installed beside nimcert.
#pragma once

#include <string>
#include <vector>

#include "toolkit/render/program/command.hpp"

namespace nimcert::cli {

/// Runs the program with our standard streams, and waits for it.
program::Exit run_sibling(const std::string& name, std::vector<std::string> arguments);

/// Replaces this process with the program.
[[noreturn]] void become_sibling(const std::string& name, std::vector<std::string> arguments);

}  // namespace nimcert::cli
