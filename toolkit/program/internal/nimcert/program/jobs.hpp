// Numbered jobs, shared out among the processes of a team or the threads of one.
#pragma once

#include <cstdint>

#include "nimcert/program/team.hpp"

namespace nimcert::program {

/// Makes the line of text for a number. Several threads may call it at once.
using Job = std::function<std::string(std::uint64_t number)>;

/// For the leader: has the numbers from `first` up to, but without, `end` done, and passes their
/// lines to `write` in that order.
void lead_jobs(const Team& team, std::uint64_t first, std::uint64_t end, const Job& job,
               const std::function<void(const std::string& line)>& write);

/// For the others.
void serve_jobs(const Job& job);

}  // namespace nimcert::program
