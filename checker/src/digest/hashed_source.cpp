// One batch is hashed while the next is read. A file of less than a batch starts no thread.
#include "hashed_source.hpp"

#include "../failure.hpp"

namespace nimcert::checker {

HashedSource::HashedSource(const Source& original, bool may_start_thread)
    : original_(original.text),
      stream_(this),
      source_{stream_, original.name},
      may_start_thread_(may_start_thread) {
  if (!original_) stream_.setstate(std::ios::failbit);
}

std::streamsize HashedSource::xsgetn(char* to, std::streamsize size) {
  const std::streamsize got = original_.rdbuf()->sgetn(to, size);
  waiting_.append(to, narrow<std::size_t>(got));
  if (waiting_.size() >= batch_size) {
    finish_batch();
    batch_.swap(waiting_);
    waiting_.clear();
    start_batch();
  }
  return got;
}

// Not by std::async: if no thread can be had, as in a browser, that of libc++ waits for ever.
void HashedSource::start_batch() {
  const auto job = [this] { hash_.add(batch_); };
  try {
    if (may_start_thread_) hashing_ = std::thread(job);
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): this thread does the job
  }
  if (!hashing_.joinable()) job();
}

void HashedSource::finish_batch() {
  if (hashing_.joinable()) hashing_.join();
}

// After "c SHA-256 ", it is a line of sha256sum.
std::string HashedSource::line() {
  finish_batch();
  hash_.add(waiting_);
  waiting_.clear();
  return comment("SHA-256 " + hash_.digest() + "  " + source_.name);
}

}  // namespace nimcert::checker
