// The files from which a later run goes on: the checkpoint of a search, and the records that say
// which sweep some rows and certificates belong to. Any front end can go on from another's.
#pragma once

#include <chrono>
#include <functional>
#include <iosfwd>

#include "nimcert/api/search.hpp"

namespace nimcert::api {

/// What the front end does for them.
struct FileHost {
  using Write = std::function<void(std::ostream&)>;

  /// Gives a file its new content all at once. Until then, that is in a draft in the same folder,
  /// whose name begins with `draft_stem`.
  std::function<void(const std::string& path, const std::string& draft_stem, const Write&)> replace;
  std::function<void(const std::string&)> note;
};

class Checkpoint {
 public:
  /// `owner` is what it belongs to; by default, the one game that is searched.
  Checkpoint(std::string path, std::optional<std::string> owner, FileHost host);

  /// After Search::pose(). The first call reads the file, if there is one, and removes old drafts.
  /// Returns the nodes that the file had behind it, or 0.
  std::uint64_t resume(Search& search, const Budget& budget);
  /// Saving takes at most about a tenth of the time. Within that, a quarter of the work can be
  /// lost.
  [[nodiscard]] bool is_due() const { return Clock::now() >= next_save_; }
  /// Does nothing before resume(). Throws what the host throws.
  void save(Search& search);

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] std::string draft_stem() const;
  [[nodiscard]] bool has_resumed() const { return has_resumed_; }

 private:
  using Clock = std::chrono::steady_clock;

  void remove_drafts() const;
  void plan_next_save(Clock::time_point begun);

  std::string path_;
  std::optional<std::string> owner_;
  FileHost host_;
  bool has_resumed_ = false;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_save_;
};

/// Rows and the names of certificates do not say what game they are of, so a hidden file does.
/// These write it, or throw InputError if it names another sweep.
void claim_output(const std::string& path, const std::string& identity, bool has_rows,
                  const FileHost& host);
void claim_folder(const std::string& folder, const std::string& identity, const FileHost& host);

}  // namespace nimcert::api
