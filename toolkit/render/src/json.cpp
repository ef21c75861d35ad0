#include "nimcert/render/json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace nimcert::render {

Json::Json(std::string_view text) {
  const auto plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::ranges::all_of(text, plain)) {  // nearly every cell of a long table
    ((text_ = '"') += text) += '"';
  } else {
    text_ = nlohmann::json(text).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
  }
}

Json::Json(double number) : text_(nlohmann::json(number).dump()) {}

Json Json::array(const std::vector<Json>& items) {
  Json result;
  result.text_ = '[';
  for (const Json& item : items) (result.text_ += &item == items.data() ? "" : ", ") += item.text_;
  result.text_ += ']';
  return result;
}

Json Json::object(const Members& members) {
  Json result;
  result.text_ = '{';
  for (const auto& [key, value] : members) {
    if (result.text_.size() > 1) result.text_ += ", ";
    ((result.text_ += Json(key).text_) += ": ") += value.text_;
  }
  result.text_ += '}';
  return result;
}

}  // namespace nimcert::render
