// Runs MONA, which is a program of its own and is never linked.
#pragma once

#include <optional>
#include <string>

namespace nimcert::props::mona {

/// The first on the PATH.
std::optional<std::string> path_of_mona();

/// What MONA prints as the automaton of the program. Throws smt::Undecided if it fails, or uses
/// more than so much processor time, or too much memory. It ends with this process, and no file is
/// written.
std::string exported_automaton(const std::string& mona, const std::string& program, double seconds);

}  // namespace nimcert::props::mona
