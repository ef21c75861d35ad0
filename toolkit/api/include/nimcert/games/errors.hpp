// What the toolkit throws.
#pragma once

#include "nimcert/support/errors.hpp"
