// What the author of a faulty line most likely meant. Each piece of advice is empty, or starts with
// "; " so that it can follow a cause.
#pragma once

#include "nimcert/support/spelling.hpp"
#include "reading/tokens.hpp"

namespace nimcert::rules {

std::string advice_on_character(std::string_view character);
/// For a token that cannot stand where it does.
std::string advice_on_token(std::span<const Token> statement, std::size_t at);
/// For a name that is not among those that are known.
std::string advice_on_name(std::span<const Token> statement, std::string_view name,
                           const std::vector<std::string_view>& known);
using text::advice_on_spelling;

}  // namespace nimcert::rules
