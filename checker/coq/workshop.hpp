// A private temporary folder in which `coqc` is run. This is all that needs POSIX.
#pragma once

#include <csignal>
#include <filesystem>
#include <string>
#include <vector>

#include "../src/failure.hpp"

namespace nimcert::checker::coq {

/// While it lasts, a signal to stop ends the check UNDECIDED, with no process or file left behind.
class Workshop {
 public:
  /// Each run of Coq may take so many seconds of the processor. Throws a Failure without `coqc`.
  explicit Workshop(Number seconds);
  Workshop(const Workshop&) = delete;
  Workshop& operator=(const Workshop&) = delete;
  ~Workshop();

  struct Result {
    bool is_accepted;
    std::string complaint;  ///< The end of what Coq wrote to its standard error.
  };

  /// Compiles the text as LIBRARY.NAME, in a folder that holds only that library. Besides it and
  /// Coq's own, only the `visible` ones can be required. Throws a Failure if Coq gives no answer.
  Result compile(const std::string& library, const std::string& name, std::string_view text,
                 const std::vector<std::string>& visible);
  /// A file that Coq has written beside a library.
  std::string read(const std::string& library, const std::string& file) const;
  /// Like "8.16.1".
  std::string version();

 private:
  Result run(const std::filesystem::path& folder, std::vector<std::string> arguments,
             const std::filesystem::path& output);
  int wait_for(int child);

  Number seconds_;
  std::string coqc_;
  std::filesystem::path root_;
  sigset_t awaited_{};  // blocked, so that they arrive only in wait_for()
  sigset_t blocked_before_{};
};

/// If this process is to be killed when its parent ends, it is asked to stop instead.
void outlast_the_parent_briefly();

}  // namespace nimcert::checker::coq
