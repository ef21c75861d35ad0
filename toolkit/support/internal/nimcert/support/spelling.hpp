// What a misspelt word was meant to be.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace nimcert::text {

/// "; did you mean 'kayles'?", for the nearest of the known words. Empty if none is near.
std::string advice_on_spelling(std::string_view word, const std::vector<std::string_view>& known);

}  // namespace nimcert::text
