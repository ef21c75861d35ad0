// Solves a game that is given by a function from a position to its options.
#pragma once

#include "nimcert/solvers/explore.hpp"
