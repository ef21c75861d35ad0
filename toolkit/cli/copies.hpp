// What the checker gets in the place of a file that it cannot read, and what its verdict must then
// say.
#pragma once

#include <functional>
#include <list>
#include <ostream>
#include <string>
#include <vector>

#include "nimcert/program/output.hpp"

namespace nimcert::cli {

/// How a verdict speaks of a copy.
struct Origin {
  std::string label;  ///< in the place of the temporary file's name
  std::string basis;  ///< what it is
};

/// A name that cannot pass for a line of a verdict.
std::string on_one_line(const std::string& name);

class Copies {
 public:
  /// Gives the path of a file that lasts as long as this object.
  std::string add(const std::string& suffix, const Origin& origin,
                  const std::function<void(std::ostream&)>& write);
  [[nodiscard]] bool empty() const { return copies_.empty(); }

  /// What is doubtful in a file does not show in its copy.
  void keep_if_warning(const std::string& note);
  /// For a warning that the checker gives itself.
  void drop_warning(const std::string& note);

  /// The lines that go before the checker's.
  [[nodiscard]] std::string preface() const;
  [[nodiscard]] std::string with_labels(std::string report) const;

 private:
  struct Copy {
    Copy(const std::string& suffix, Origin its_origin);

    program::TemporaryFile file;
    Origin origin;
  };

  std::list<Copy> copies_;
  std::vector<std::string> warnings_;
};

}  // namespace nimcert::cli
