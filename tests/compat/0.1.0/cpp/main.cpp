// Runs the parts that were linked in. The working folder holds a copy of the stored files.
#include <cstdio>
#include <exception>
#include <vector>

#include "client.hpp"

namespace {

int checks = 0;
int failures = 0;

std::vector<void (*)()>& parts() {
  static std::vector<void (*)()> all;
  return all;
}

}  // namespace

bool client::add_part(void (*part)()) noexcept {
  parts().push_back(part);
  return true;
}

void client::expect(bool holds, const char* text, const char* file, int line) {
  ++checks;
  if (holds) return;
  ++failures;
  std::fprintf(stderr, "%s:%d: false: %s\n", file, line, text);
}

int main() try {
  for (const auto part : parts()) part();
  std::printf("%d checks, %d failed\n", checks, failures);
  return checks > 0 && failures == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "exception: %s\n", error.what());
  return 1;
}
