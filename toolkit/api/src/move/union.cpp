#include "union.hpp"

namespace nimcert::api::moves {

std::int64_t Union::number_of(const Token& token) {
  constexpr std::size_t bytes_of_an_entry = 120;
  const auto [entry, is_new] = numbers_.try_emplace(token, sums_.size() + tokens_.size());
  if (is_new) {
    tokens_.push_back(&entry->first);
    bytes_ += bytes_of_an_entry + sizeof(std::int64_t) * token.words.size();
  }
  return entry->second;
}

detail::Mark Union::options(Packed position, detail::OptionSink& sink) {
  constexpr std::uint64_t work_of_a_look_up = 32;
  const auto number = static_cast<std::size_t>(position[0]);
  Tuple parts;
  if (number < sums_.size()) {
    for (const Token& token : sums_[number]) parts.push_back(number_of(token));
    sink.option(parts);
    return detail::Mark::none;
  }
  const Token& token = token_of(number);
  const Component& component = components_[token.component];
  return component.for_each_option(token.words, [&](Packed option) {
    parts.clear();
    for (const Packed part : component.parts_of(option))
      parts.push_back(number_of({token.component, {part.begin(), part.end()}}));
    work_ += work_of_a_look_up * parts.size();
    return sink.option(parts) ? Seen::useless : Seen::enough;
  });
}

}  // namespace nimcert::api::moves
