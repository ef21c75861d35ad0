#include "nimcert/program/terminal.hpp"

#include <unistd.h>

#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

#include "nimcert/support/memory.hpp"

namespace nimcert::program {
namespace {

class StatusLine {
 public:
  void show(const std::string& text) {
    const std::lock_guard lock(mutex_);
    text_ = text.substr(0, 66);
    if (text.empty()) return clear();
    if (ticker_.joinable() || isatty(STDERR_FILENO) == 0) return;
    try {
      ticker_ = std::jthread([this](const std::stop_token& stop) { tick(stop); });
    } catch (const std::system_error&) {
      // Without a thread there is no progress line, and the run goes on.
    }
  }

  void print(std::string_view text) {
    const std::lock_guard lock(mutex_);
    clear();
    std::fprintf(stderr, "nimcert: %.*s\n", static_cast<int>(text.size()), text.data());
  }

 private:
  void clear() {
    if (std::exchange(visible_, false)) std::fputs("\r\033[K", stderr);
  }

  void tick(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    std::condition_variable_any never;
    for (int seconds = 1;; ++seconds) {
      never.wait_for(lock, stop, std::chrono::seconds(1), [] { return false; });
      if (stop.stop_requested()) return clear();
      if (text_.empty()) continue;
      std::fprintf(stderr, "\r%s (%d s)\033[K", text_.c_str(), seconds);
      visible_ = true;
    }
  }

  std::mutex mutex_;
  std::string text_;
  bool visible_ = false;
  std::jthread ticker_;
};

StatusLine& status_line() {
  static StatusLine line;
  return line;
}

}  // namespace

void note(std::string_view text) { status_line().print(text); }
void progress(const std::string& text) { status_line().show(text); }

const Budget& budget() {
  static const Budget of_the_command(
      Budget::Terms{.interrupt = detail::watch_memory, .progress = progress});
  return of_the_command;
}

}  // namespace nimcert::program
