// The end of a command for which the memory did not suffice.
#pragma once

#include <new>
#include <string>

#include "nimcert/program/command.hpp"

namespace nimcert::program {

/// From here on, a library that crashes or exits because an allocation failed ends the process as
/// report_shortage() does. Any other crash stays one. The texts say what the limit is, and what to
/// do about it.
void prepare_for_shortage(const std::string& limit, const std::string& advice);
/// For when the command is over, and exit() is the program's own.
void expect_exit();

/// Whether this thread's last failed call lacked memory, or the next allocation would. A signal
/// handler may call it.
bool is_short_of_memory();

/// Prints the message, for which it needs no memory.
Exit report_shortage(const std::bad_alloc& error);

}  // namespace nimcert::program
