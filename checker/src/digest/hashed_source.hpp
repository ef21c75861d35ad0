// A source whose bytes are hashed as they are read, so that the hash is of just what was parsed.
#pragma once

#include <istream>
#include <thread>

#include "nimcert/checker/check.hpp"
#include "sha256.hpp"

namespace nimcert::checker {

class HashedSource : private std::streambuf {
 public:
  /// So many bytes at a time are hashed by a second thread, if one can be had.
  static constexpr std::size_t batch_size = 1 << 18;

  /// The original outlives this.
  explicit HashedSource(const Source& original, bool may_start_thread = true);
  HashedSource(const HashedSource&) = delete;
  HashedSource& operator=(const HashedSource&) = delete;
  ~HashedSource() override { finish_batch(); }

  /// It is read in the place of the original, by sgetn() alone.
  const Source& source() const { return source_; }
  /// The `c` line with the name, and the SHA-256 of all that has been read.
  std::string line();

 private:
  std::streamsize xsgetn(char* to, std::streamsize size) override;
  void start_batch();
  void finish_batch();

  std::istream& original_;
  std::istream stream_;
  Source source_;
  bool may_start_thread_;
  Sha256 hash_;
  std::string waiting_;  // the bytes after the batch
  std::string batch_;    // this and the hash are the job's until it is finished
  std::thread hashing_;  // the job
};

}  // namespace nimcert::checker
