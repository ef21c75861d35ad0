#include "nimcert/support/errors.hpp"

#include <algorithm>

namespace nimcert {
namespace {

std::string flag_for(std::string setting) {
  if (setting == "format") return "--from";
  if (setting == "params") return "--set";
  std::ranges::replace(setting, '_', '-');
  return "--" + setting;
}

std::string for_the_shell(const Hint::Term& term) {
  if (term.is_question) return "'nimcert " + term.name + "'";
  if (term.value.empty()) return flag_for(term.name);
  return flag_for(term.name) + ' ' + term.value;
}

std::string message(const std::string& cause, const Hint& hint) {
  if (hint.text.empty()) return cause;
  return cause + "; " + hint.worded(for_the_shell);
}

}  // namespace

std::string Hint::worded(const std::function<std::string(const Term&)>& word) const {
  std::string result;
  std::size_t begin = 0;
  for (const Term& term : terms) {
    const std::size_t gap = text.find("{}", begin);
    if (gap == std::string::npos) throw std::logic_error("a hint has more terms than places");
    result += text.substr(begin, gap - begin);
    result += word(term);
    begin = gap + 2;
  }
  return result + text.substr(begin);
}

Error::Error(const std::string& cause, Hint hint)
    : std::runtime_error(message(cause, hint)),
      parts_(std::make_shared<const Parts>(Parts{cause, std::move(hint)})) {}

}  // namespace nimcert
