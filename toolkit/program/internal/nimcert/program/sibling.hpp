// The programs that are installed beside nimcert.
#pragma once

#include <string>
#include <vector>

#include "nimcert/program/command.hpp"

namespace nimcert::program {

bool has_sibling(const std::string& name);

/// Runs the program with our standard streams, and waits for it. It does not outlive this process.
Exit run_sibling(const std::string& name, std::vector<std::string> arguments);

/// Replaces this process with the program.
[[noreturn]] void become_sibling(const std::string& name, std::vector<std::string> arguments);

}  // namespace nimcert::program
