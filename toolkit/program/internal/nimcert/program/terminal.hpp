// Standard error: notes, and the progress of a long run.
#pragma once

#include <string>
#include <string_view>

#include "nimcert/support/budget.hpp"

namespace nimcert::program {

/// Prints "nimcert: TEXT" on a line of its own.
void note(std::string_view text);

/// Names what the program is doing. On a terminal, a run that lasts over a second shows this with
/// the time so far. An empty text clears the line.
void progress(const std::string& text);

/// The budget of a command, which reports its stages to progress() and watches the memory. Nothing
/// need cancel it, since a signal ends the process.
const Budget& budget();

}  // namespace nimcert::program
