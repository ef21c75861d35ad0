// Searches from the plain rule files, with their certificates. PEER_SEARCH may hold a shell command
// with which another program does the same work; it gets the benchmark's last name as $1.
#include <cstdlib>
#include <filesystem>

#include "measure.hpp"

namespace bench {
namespace {

using Words = std::vector<std::string>;

std::string example(const std::string& name) {
  return NIMCERT_SOURCE_DIR "/examples/" + name + ".rules";
}

void add_board(const std::string& name, const std::string& rules, const Words& settings) {
  const auto with_settings = [=](Words command) {
    for (const std::string& setting : settings) command.insert(command.end(), {"--set", setting});
    return command;
  };
  add("search/" + name, [=](benchmark::State& state) {
    while (state.KeepRunning()) {
      const std::string certificate = scratch("search.cert");
      const Usage ours =
          run(with_settings({"nimcert", "search", example(rules), "--cert", certificate}));
      const Usage check = run(with_settings({"nimcert-check", example(rules), certificate}));
      state.SetIterationTime(ours.seconds);
      state.counters["check/search"] = check.seconds / ours.seconds;
      state.counters["search_MB"] = ours.megabytes;
      state.counters["certificate_MB"] =
          static_cast<double>(std::filesystem::file_size(certificate)) / (1 << 20);
      if (const char* peer = std::getenv("PEER_SEARCH"))
        state.counters["ours/peer"] =
            ours.seconds / run({"/bin/sh", "-c", peer, "sh", name}).seconds;
    }
  });
}

}  // namespace

void add_search_benchmarks() {
  add_board("cram-5x8", "dominoes", {"rows=5", "cols=8"});
  add_board("cram-3x18", "dominoes", {"rows=3", "cols=18"});
  add_board("grid-3x33", "node-kayles", {"G=grid(3, 33)"});
  add_board("grid-7x9", "node-kayles", {"G=grid(7, 9)"});
  add_board("petersen-35", "node-kayles", {"G=petersen(35, 2)"});
  add("search/sylver", [](benchmark::State& state) {
    while (state.KeepRunning()) {
      const Usage plain = run({"sylver", "16", "23", "36"});
      const Usage ours =
          run({"nimcert", "search", example("sylver"), "--set", "named=16,23,36", "--outcome"});
      state.SetIterationTime(ours.seconds);
      state.counters["ours/memoised"] = ours.seconds / plain.seconds;
      state.counters["search_MB"] = ours.megabytes;
    }
  });
}

}  // namespace bench
