// A file that grows a line at a time, so that a killed run can go on from it.
#pragma once

#include <functional>
#include <optional>
#include <string>

namespace nimcert::program {

class Journal {
 public:
  /// No path, or "-", is standard output. `keep` gets each whole line that the file has, and throws
  /// if it is not this run's. Only then is an unfinished last line dropped.
  Journal(const std::optional<std::string>& path,
          const std::function<void(const std::string&)>& keep);
  Journal(const Journal&) = delete;
  Journal& operator=(const Journal&) = delete;
  ~Journal();

  /// Throws std::system_error.
  void add(const std::string& line);

 private:
  void resume(const std::string& path, const std::function<void(const std::string&)>& keep);

  std::string name_ = "standard output";
  int descriptor_ = -1;
};

}  // namespace nimcert::program
