// The commands of nimcert-props; each has a file of its name.
#pragma once

#include "toolkit/render/program/common.hpp"
#include "toolkit/render/program/terminal.hpp"
#include "toolkit/render/src/words.hpp"

namespace nimcert::props {

using namespace program;

Command campaign_command();
Command crosscheck_command();
Command prove_command();

}  // namespace nimcert::props
