// Nothing here is for direct use.
#pragma once

#include "nimcert/games/ruleset.hpp"
#include "nimcert/solvers/solution.hpp"
