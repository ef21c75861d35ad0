// Turns text into UTF-8 with iconv, a piece at a time.
#pragma once

#include <iconv.h>

#include <memory>
#include <optional>
#include <string>

namespace nimcert::detail {

class Converter {
 public:
  /// By iconv's name for the encoding. `for_gaps` takes each byte that has no meaning in it.
  explicit Converter(const char* encoding, std::unique_ptr<Converter> for_gaps = nullptr);
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter();

  /// Nothing if the bytes are not in the encoding. A character may go on in the next piece.
  std::optional<std::string> convert(std::string_view piece, bool is_last);

 private:
  iconv_t descriptor_;
  std::unique_ptr<Converter> for_gaps_;
  std::string unread_;
};

}  // namespace nimcert::detail
