#include "nimcert/program/jobs.hpp"

#include <map>

#include "nimcert/support/threads.hpp"

namespace nimcert::program {
namespace {

using Write = std::function<void(const std::string&)>;

void in_threads(std::uint64_t first, std::uint64_t end, const Job& job, const Write& write) {
  constexpr std::size_t ahead = 64;  // so that one slow job leaves no thread idle
  std::uint64_t next = first;
  const auto next_task = [&]() -> detail::Task {
    if (next == end) return {};
    const std::uint64_t number = next++;
    return [&, number] { return [&, line = job(number)] { write(line); }; };
  };
  detail::in_turn(next_task, ahead);
}

void in_team(const Team& team, std::uint64_t first, std::uint64_t end, const Write& write) {
  std::uint64_t next = first;
  std::uint64_t unwritten = first;
  std::map<std::uint64_t, std::string> early;
  const auto next_job = [&]() -> std::optional<std::string> {
    if (next == end) return std::nullopt;
    return std::to_string(next++);
  };
  const auto done = [&](const std::string& number, const std::string& line) {
    early[std::stoull(number)] = line;
    for (; early.contains(unwritten); ++unwritten) write(early.extract(unwritten).mapped());
  };
  team.lead(next_job, done);
}

}  // namespace

void lead_jobs(const Team& team, std::uint64_t first, std::uint64_t end, const Job& job,
               const Write& write) {
  if (team.is_alone()) {
    in_threads(first, end, job, write);
  } else {
    in_team(team, first, end, write);
  }
}

void serve_jobs(const Job& job) {
  Team::serve([&](const std::string& number) { return job(std::stoull(number)); });
}

}  // namespace nimcert::program
