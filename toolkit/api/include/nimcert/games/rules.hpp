// Games from rule files, and their solving.
#pragma once

#include "nimcert/rules/rules.hpp"
#include "nimcert/solvers/rule_games.hpp"
