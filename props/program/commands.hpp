// The commands of nimcert-props; each has a file of its name.
#pragma once

#include "nimcert/program/outputs.hpp"
#include "nimcert/program/parameters.hpp"
#include "nimcert/program/terminal.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::props {

using namespace program;

inline constexpr const char* mona_is_trusted =
    "MONA, and the translation for it, are trusted: no checker confirms this proof";

Command campaign_command();
Command crosscheck_command();
Command guess_command();
Command prove_command();

}  // namespace nimcert::props
