// Standard error: notes, and the progress of a long run.
#pragma once

#include <string>
#include <string_view>

namespace nimcert::program {

/// Prints "nimcert: TEXT" on a line of its own.
void note(std::string_view text);

/// Names what the program is doing. On a terminal, a run that lasts over a second shows this with
/// the time so far. An empty text clears the line.
void progress(const std::string& text);

}  // namespace nimcert::program
