// Out of line, so that the loops that poll stay small.
#include "nimcert/kernel/poll.hpp"

namespace nimcert {

void Poll::call() const {
  steps_ = 0;
  if (call_) call_();
}

}  // namespace nimcert
