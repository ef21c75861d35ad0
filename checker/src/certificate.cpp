// The section "The certificate" of SPECIFICATION.md. Nothing is allocated on the word of COUNT.
#include "certificate.hpp"

namespace nimcert::checker {

Certificate::Certificate(const Source& source, Number newest_version) : text_(source) {
  if (!text_.next_line()) text_.fail("the certificate is empty");
  header_line_ = text_.line();
  if (text_.word("\"nimcert\"") != "nimcert") text_.fail("expected \"nimcert VERSION KIND COUNT\"");
  version_ = text_.number("a version");
  if (version_ == 0) text_.fail("the version must be at least 1");
  // The kind `search` has version 2 whatever the game, so its name is read before that is judged.
  const bool may_be_known = version_ <= newest_version || (version_ == 2 && text_.next_is('s'));
  const std::string kind(may_be_known ? text_.word("a kind") : "");
  const bool is_search = kind == "search";
  if (version_ > newest_version && !is_search)
    text_.fail("the file is of a newer version than " + std::to_string(newest_version),
               Status::undecided);
  if (is_search && version_ != 2) text_.fail("the kind \"search\" needs version 2");
  count_ = text_.number("the number of rows");
  if (count_ == 0 && !is_search) text_.fail("the number of rows must be at least 1");
  text_.end_line();
  kind_ = find_kind(kind);
  if (kind_ == nullptr)
    text_.fail_at(header_line_, "unknown kind " + cite(kind), Status::undecided);
}

std::optional<std::string_view> Certificate::next_row(bool may_be_quoted) {
  constexpr const char* too_few = "fewer rows than the header says";
  if (row_lines_.size() == count_) return std::nullopt;
  if (!text_.next_line()) text_.fail(too_few);
  row_lines_.push_back(text_.line());
  const std::string_view name = may_be_quoted ? text_.name() : read_position();
  if (name != "end") return name;
  if (text_.at_line_end()) text_.fail(too_few);
  return "end";  // `name` did not outlast that call
}

void Certificate::read_witness_and_end(Claim& claim) {
  constexpr const char* too_many = "expected \"end\"; are there more rows than the header says?";
  while (true) {
    if (!text_.next_line()) text_.fail("the line \"end\" is missing");
    if (text_.next_is('"')) text_.fail(too_many);
    const std::string keyword(text_.word("\"end\""));
    const bool is_witness = claim.read_witness(keyword, text_);
    if (!is_witness && keyword == "end") break;
    if (!is_witness) text_.fail(too_many);
    text_.end_line();
  }
  if (text_.next_line()) text_.fail("data after \"end\"");
}

}  // namespace nimcert::checker
