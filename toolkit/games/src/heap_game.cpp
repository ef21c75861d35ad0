#include "nimcert/games/heap_game.hpp"

#include <algorithm>

#include "nimcert/games/tuple.hpp"
#include "nimcert/support/text.hpp"

namespace nimcert {
namespace {

std::vector<HeapGame::Digit> octal_digits(const std::string& code) {
  const std::size_t point = code.starts_with("0.") || code.starts_with("4.") ? 1 : 0;
  const std::size_t places = code.size() - point - 1;
  if (code[point] != '.' || places < 1 || places > 64 ||
      code.find_first_not_of("01234567", point + 1) != std::string::npos) {
    throw InputError("an octal code is 0 or 4, a point, and 1 to 64 digits from 0 to 7, not " +
                     text::shown(code));
  }
  std::vector<HeapGame::Digit> digits;
  if (code[0] == '4') digits.push_back({0, 4});
  for (std::size_t place = 1; place <= places; ++place) {
    if (code[point + place] != '0') digits.push_back({place, code[point + place] - '0'});
  }
  return digits;
}

std::vector<HeapGame::Digit> subtraction_digits(const std::string& set) {
  Tuple members = parse_tuple(set);
  std::ranges::sort(members);
  members.erase(std::unique(members.begin(), members.end()), members.end());
  if (members.front() < 1 || members.back() > 1 << 24)
    throw InputError("the members of a subtraction set are 1 to 16,777,216");
  std::vector<HeapGame::Digit> digits;
  for (const std::int64_t member : members) digits.push_back({static_cast<std::size_t>(member), 3});
  return digits;
}

}  // namespace

HeapGame::HeapGame(const std::string& name) : name_(name) {
  const std::string arguments = name.substr(name.find(':') + 1);
  if (name.starts_with("octal:")) {
    family_ = Family::octal;
    digits_ = octal_digits(arguments);
  } else if (name.starts_with("subtraction:")) {
    family_ = Family::subtraction;
    digits_ = subtraction_digits(arguments);
    name_ = "subtraction:";
    for (const Digit& digit : digits_)
      (name_ += name_.back() == ':' ? "" : ",") += std::to_string(digit.take);
  } else if (name == "grundy") {
    digits_ = {{0, 4}};
  } else {
    throw InputError(text::shown(name) + " is not octal:CODE, subtraction:SET or grundy");
  }
}

std::string HeapGame::rules() const {
  std::string text = "position n\n";
  if (family_ == Family::grundy) return text + "move (a) + (n - a) for a in 1..(n - 1) / 2\n";
  if (family_ == Family::subtraction)
    return text + "move (n - k) for k in {" + name_.substr(name_.find(':') + 1) + "}\n";
  for (const auto& [take, bits] : digits_) {
    const std::string k = std::to_string(take);
    if ((bits & 1) != 0) text += "move (0) if n == " + k + '\n';
    if ((bits & 2) != 0) text += "move (n - " + k + ") if n > " + k + '\n';
    if ((bits & 4) != 0) text += "move (a) + (n - " + k + " - a) for a in 1..(n - " + k + ") / 2\n";
  }
  return text;
}

}  // namespace nimcert
