// A proof can change Coq's tokens, and with them what is a comment or a string. So a word that
// soundness depends on counts wherever it stands. Linear time.
#include "proof.hpp"

#include <algorithm>
#include <array>
#include <istream>
#include <system_error>

#include "../src/text/utf8.hpp"
#include "../src/theorem/theorem.hpp"

namespace nimcert::checker::coq {
namespace {

constexpr std::size_t most_bytes = 1 << 28;

struct Forbidden {
  std::string_view word;
  std::string_view reason;
};

constexpr std::string_view for_files = "can reach a file";
constexpr std::string_view for_checks = "can turn off a check of the kernel";
constexpr std::string_view for_the_kernel = "can change the kernel's rules";
constexpr std::array forbidden_words{
    Forbidden{"Load", for_files},
    Forbidden{"LoadPath", for_files},
    Forbidden{"Cd", for_files},
    Forbidden{"Redirect", for_files},
    Forbidden{"Extraction", for_files},
    Forbidden{"Universes", for_files},
    Forbidden{"Dump", for_files},
    Forbidden{"Dependency", for_files},
    Forbidden{"NativeCompute", for_files},
    Forbidden{"ML", "can load a plugin"},
    Forbidden{"Checking", for_checks},
    Forbidden{"bypass_check", for_checks},
    Forbidden{"UIP", for_the_kernel},
    Forbidden{"Primitive", for_the_kernel},
    Forbidden{"Register", for_the_kernel},
    Forbidden{"Module", "can give something the name of the axiom that is allowed"}};

constexpr std::array<std::string_view, 8> assuming_words{
    "Admitted", "Admit", "Axiom", "Axioms", "Conjecture", "Conjectures", "Parameter", "Parameters"};

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_in_word(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || is_digit(c) || c == '_';
}

// Calls `visit` with each longest run of ASCII letters, digits and `_`, and with its offset.
void for_each_word(std::string_view text, auto visit) {
  std::size_t start = 0;
  for (std::size_t end = 0; end <= text.size(); ++end) {
    if (end < text.size() && is_in_word(text[end])) continue;
    if (start < end) visit(text.substr(start, end - start), start);
    start = end + 1;
  }
}

// Coq needs no space after a number, as in `Timeout 5Load`.
bool may_be(std::string_view run, std::string_view word) {
  return run == word || (is_digit(run[0]) && run.ends_with(word));
}

// Has the text `From ROOT` at its end, with nothing but white space beside the root?
bool ends_with_from(std::string_view text, std::string_view root) {
  for (const std::string_view word : {root, std::string_view("From")}) {
    const std::size_t length = text.find_last_not_of(" \t\r\n") + 1;
    if (length == text.size() || !text.substr(0, length).ends_with(word)) return false;
    text = text.substr(0, length - word.size());
  }
  return true;
}

// With spaces in their place. Whatever slips past this, Coq itself reports if the theorem needs it.
std::string without_comments_and_strings(std::string text) {
  std::size_t depth = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view pair = std::string_view(text).substr(at, 2);
    if (text[at] == '"') {
      in_string = !in_string;
    } else if (!in_string && (pair == "(*" || (pair == "*)" && depth > 0))) {
      depth = pair == "(*" ? depth + 1 : depth - 1;
      ++at;
    } else if (in_string || depth > 0) {
      text[at] = ' ';
    }
  }
  return text;
}

std::string all_bytes_of(const Source& source) try {
  std::string text;
  std::string block(1 << 16, '\0');
  while (text.size() <= most_bytes) {
    const auto got =
        source.text.rdbuf()->sgetn(block.data(), narrow<std::streamsize>(block.size()));
    if (got == 0) return text;
    text.append(block, 0, narrow<std::size_t>(got));
  }
  throw Failure{Status::undecided, source.name + ": the proof passes the limit of 2^28 bytes"};
} catch (const std::system_error& error) {
  throw Failure{Status::malformed, source.name + ": cannot be read: " + error.code().message()};
}

}  // namespace

Proof::Proof(const Source& source) : name_(source.name), text_(all_bytes_of(source)) {
  read_header();
  for (std::size_t at = 0; at < text_.size();) {
    const std::string_view character = first_character(std::string_view(text_).substr(at));
    if (character.empty())
      throw Failure{Status::malformed, place(name_, line_at(at)) + "the proof is not in UTF-8"};
    at += character.size();
  }
}

void Proof::read_header() {
  std::string_view line = std::string_view(text_).substr(0, text_.find('\n'));
  if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
  if (line.ends_with('\r')) line.remove_suffix(1);
  for (const theorem::Play play :
       {theorem::Play::normal, theorem::Play::misere, theorem::Play::mixed}) {
    play_ = play;
    if (line == theorem::header_of(play)) return;
  }
  std::vector<std::string_view> words;
  for_each_word(line.substr(0, 100),
                [&](std::string_view word, std::size_t /*at*/) { words.push_back(word); });
  const bool has_version = line.starts_with("(* nimcert ") && words.size() > 1 &&
                           std::ranges::all_of(words[1], is_digit) && words[1][0] != '0';
  if (has_version && words[1] != "1")
    throw Failure{Status::undecided, place(name_, 1) + "the proof is of a newer version than 1"};
  throw Failure{Status::malformed, place(name_, 1) +
                                       "expected (* nimcert 1 claim-normal *), or the same with "
                                       "claim-misere or claim-mixed, found " +
                                       cite(line)};
}

Number Proof::line_at(std::size_t offset) const {
  return 1 + narrow<Number>(std::ranges::count(std::string_view(text_).substr(0, offset), '\n'));
}

void Proof::reject(const std::string& condition, Number line, const std::string& detail,
                   const std::string& excerpt) const {
  const std::string where = line == 0 ? name_ + ": " : place(name_, line);
  throw Failure{Status::rejected, where + "condition " + condition + " fails: " + detail, condition,
                excerpt};
}

void Proof::condition_kind(const std::string& demanded) const {
  const std::string kind = theorem::kind_of(play_);
  if (kind != demanded) reject("kind", 1, "the kind is " + cite(kind) + ", not " + cite(demanded));
}

// Another library may hold a plugin, with commands that are not known here.
void Proof::condition_commands() const {
  for_each_word(text_, [&](std::string_view run, std::size_t at) {
    for (const auto& [word, reason] : forbidden_words) {
      if (may_be(run, word))
        reject("commands", line_at(at),
               cite(word) + ' ' + std::string(reason) + ", and may not stand even in a comment");
    }
    if (!may_be(run, "Require")) return;
    const std::string_view before = std::string_view(text_).substr(0, at);
    if (!ends_with_from(before, "Coq") && !ends_with_from(before, "Nimcert"))
      reject("commands", line_at(at), R"("Require" may only follow "From Coq" or "From Nimcert")");
  });
}

void Proof::condition_assumptions() const {
  const std::string code = without_comments_and_strings(text_);
  for_each_word(code, [&](std::string_view run, std::size_t at) {
    if (std::ranges::count(assuming_words, run) > 0)
      reject("assumptions", line_at(at), cite(run) + " takes something for granted");
  });
}

bool has_word(std::string_view text, std::string_view word) {
  bool is_found = false;
  for_each_word(text, [&](std::string_view run, std::size_t /*at*/) {
    if (run == word) is_found = true;
  });
  return is_found;
}

}  // namespace nimcert::checker::coq
