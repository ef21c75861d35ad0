// nimcert-bench: see docs/reference/speed.md.
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <iostream>

#include "measure.hpp"

namespace bench {
namespace {

namespace fs = std::filesystem;

const fs::path& scratch_folder() {
  static const fs::path folder =
      fs::temp_directory_path() / ("nimcert-bench-" + std::to_string(getpid()));
  return folder;
}

rusage child_usage(const std::function<void()>& work, const std::string& what) {
  const pid_t child = fork();
  if (child == 0) {
    work();
    _exit(0);
  }
  int status = 0;
  rusage usage{};
  if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) {
    throw std::runtime_error(what + " failed");
  }
  return usage;
}

}  // namespace

void add(const std::string& name, const std::function<void(benchmark::State&)>& body) {
  benchmark::RegisterBenchmark(name.c_str(), body)
      ->Iterations(1)
      ->UseManualTime()
      ->Unit(benchmark::kMillisecond);
}

Usage run(std::vector<std::string> command) {
  command[0] = fs::read_symlink("/proc/self/exe").parent_path() / command[0];
  std::vector<char*> argv(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) argv[i] = command[i].data();
  const auto start = std::chrono::steady_clock::now();
  const rusage usage = child_usage(
      [&] {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        execv(argv[0], argv.data());
        _exit(127);
      },
      command[0]);
  return {std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
          static_cast<double>(usage.ru_maxrss) / 1024};
}

std::string scratch(const std::string& name) {
  fs::remove(scratch_folder() / name);
  return scratch_folder() / name;
}

void in_child(const std::function<void()>& work) { child_usage(work, "a child process"); }

}  // namespace bench

int main(int argc, char** argv) {
  int status = 0;
  std::error_code ignored;
  try {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
    std::filesystem::create_directory(bench::scratch_folder());
    bench::add_rule_benchmarks();
    bench::add_peer_benchmarks();
    bench::add_search_benchmarks();
    bench::add_verified_benchmarks();
    bench::add_graph_benchmarks();
    bench::add_stop_benchmarks();
    benchmark::RunSpecifiedBenchmarks();
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    status = 1;
  }
  std::filesystem::remove_all(bench::scratch_folder(), ignored);
  return status;
}
