// What the parts of the client share. It knows nothing of nimcert.
#pragma once

#include <string>

namespace client {

/// Makes main() run the function. Returns true, so that it can initialise a constant.
bool add_part(void (*part)()) noexcept;

void expect(bool holds, const char* text, const char* file, int line);

inline bool has(const std::string& text, const std::string& piece) {
  return text.find(piece) != std::string::npos;
}

template <class Error, class Action>
bool throws(Action action) {
  try {
    action();
  } catch (const Error&) {
    return true;
  }
  return false;
}

}  // namespace client

#define EXPECT(...) client::expect(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)
#define EXPECT_THROWS(Error, ...) EXPECT(client::throws<Error>([&] { (void)(__VA_ARGS__); }))
