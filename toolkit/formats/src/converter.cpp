#include "converter.hpp"

#include <cerrno>
#include <cstdint>

#include "nimcert/support/errors.hpp"

namespace nimcert::detail {

Converter::Converter(const char* encoding, std::unique_ptr<Converter> for_gaps)
    : descriptor_(iconv_open("UTF-8", encoding)), for_gaps_(std::move(for_gaps)) {
  if (reinterpret_cast<std::intptr_t>(descriptor_) == -1)  // NOLINT(*-reinterpret-cast)
    throw LimitError(std::string("iconv cannot convert from ") + encoding +
                     "; save the file as UTF-8");
}

Converter::~Converter() { iconv_close(descriptor_); }

std::optional<std::string> Converter::convert(std::string_view piece, bool is_last) {
  unread_ += piece;
  std::string text(4 * unread_.size(), '\0');
  char* from = unread_.data();
  char* to = text.data();
  std::size_t left = unread_.size();
  std::size_t room = text.size();
  while (iconv(descriptor_, &from, &left, &to, &room) == static_cast<std::size_t>(-1)) {
    if (errno == EINVAL && !is_last) break;
    if (for_gaps_ == nullptr) return std::nullopt;
    std::size_t one = 1;
    iconv(for_gaps_->descriptor_, &from, &one, &to, &room);
    --left;
  }
  unread_.erase(0, unread_.size() - left);
  text.resize(text.size() - room);
  return text;
}

}  // namespace nimcert::detail
