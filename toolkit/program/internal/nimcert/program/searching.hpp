// What `search` and `sweep` share: their flags, the progress line, and the checkpoint.
#pragma once

#include <chrono>

#include "nimcert/api/resuming.hpp"
#include "nimcert/program/command.hpp"

namespace nimcert::program {

/// --outcome, --play, --time, --checkpoint and --portable.
Parameters search_parameters();

/// A search under those flags and --memory. Its time runs from here.
class WatchedSearch {
 public:
  /// `owner` is what the checkpoint belongs to; by default, the one game that is searched.
  explicit WatchedSearch(const Arguments& arguments, std::optional<std::string> owner = {});
  WatchedSearch(const WatchedSearch&) = delete;
  WatchedSearch& operator=(const WatchedSearch&) = delete;
  ~WatchedSearch() = default;

  /// `label` begins the progress line.
  void pose(api::Subject subject, const std::optional<std::string>& position, Play play,
            std::string label = "");
  /// After pose(). The first call reads the checkpoint, if there is one.
  void resume();
  /// These two return false if the time ran out.
  bool settle();
  bool write_certificate(std::ostream& out);
  /// Writes the checkpoint, and returns whether that is up to date, or was not asked for.
  bool save();
  void save_if_it_took_long();

  [[nodiscard]] api::Search& search() { return search_; }

 private:
  using Clock = std::chrono::steady_clock;

  void tick();

  search::Goal goal_;
  std::optional<api::Checkpoint> checkpoint_;
  api::Search search_;
  std::string label_;
  bool is_certifying_ = false;
  Clock::time_point posed_ = Clock::now();
  Clock::time_point next_report_ = posed_;
};

/// It writes through Output, and its notes go to standard error.
api::FileHost file_host();

/// From --outcome and the play.
search::Goal goal_of(const Arguments& arguments, Play play);

}  // namespace nimcert::program
