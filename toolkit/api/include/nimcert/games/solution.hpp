// What is known about the positions of a game, row by row.
#pragma once

#include "nimcert/solvers/solution.hpp"
