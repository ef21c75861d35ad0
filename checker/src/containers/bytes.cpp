// What happens at the end of a block: the unread bytes and the open token move to its front.
#include "bytes.hpp"

#include <cstring>
#include <istream>

#include "../failure.hpp"

namespace nimcert::checker {

Bytes::Bytes(const Source& source) : source_(source), block_(block_size + 1) {
  if (!source.text) fail("cannot read the file");
  refill();
}

void Bytes::skip_across_blocks(const ByteSet& set, std::size_t most) {
  while (most > 0 && peek() != end_of_file) {
    const std::size_t run = run_in_block(set);
    if (run == 0) return;
    const std::size_t taken = run < most ? run : most;
    at_ += taken;
    most -= taken;
  }
}

int Bytes::peek_near_end() {
  if (!exhausted_) refill();
  return at_ == end_ ? end_of_file : byte(block_[at_]);
}

void Bytes::refill() {
  const std::size_t drop = token_ == no_token ? at_ : token_;
  std::memmove(block_.data(), &block_[drop], end_ - drop);
  dropped_ += drop;
  at_ -= drop;
  end_ -= drop;
  if (token_ != no_token) token_ = 0;

  const std::size_t full = at_ + block_size;
  if (block_.size() <= full) block_.resize(full + 1);
  end_ += read(&block_[end_], full - end_);
  exhausted_ = end_ < full;
  near_end_ = end_ < least_ahead ? 0 : end_ - least_ahead + 1;
  block_[end_] = '\0';
}

std::size_t Bytes::read(char* to, std::size_t room) {
  try {
    return narrow<std::size_t>(source_.text.rdbuf()->sgetn(to, narrow<std::streamsize>(room)));
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    fail(std::string("cannot read the file: ") + error.what());
  }
}

void Bytes::fail(const std::string& cause) const {
  throw Failure{Status::malformed, place(name(), line_) + cause};
}

}  // namespace nimcert::checker
