// A JSON value, held as its text.
#pragma once

#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace nimcert::render {

class Json {
 public:
  using Members = std::vector<std::pair<std::string, Json>>;

  Json(std::nullptr_t = nullptr) {}
  Json(std::string_view text);
  Json(const std::string& text) : Json(std::string_view(text)) {}
  Json(const char* text) : Json(std::string_view(text)) {}
  Json(bool truth) : text_(truth ? "true" : "false") {}
  Json(double number);
  template <std::integral Integer>
  Json(Integer number) : text_(std::to_string(number)) {}
  static Json array(const std::vector<Json>& items);
  static Json object(const Members& members);

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_ = "null";
};

}  // namespace nimcert::render
