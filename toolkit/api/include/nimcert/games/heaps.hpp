// Octal games, finite subtraction games and Grundy's game: long runs of values, and their periods.
#pragma once

#include "nimcert/games/heap_game.hpp"
#include "nimcert/solvers/heaps.hpp"
