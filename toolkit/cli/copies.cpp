#include "copies.hpp"

#include <algorithm>
#include <filesystem>
#include <optional>

#include "nimcert/support/text.hpp"

namespace nimcert::cli {
namespace {

std::string replaced(std::string text, const std::string& old, const std::string& with) {
  for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + with.size()))
    text.replace(at, old.size(), with);
  return text;
}

/// The first line of a note, without the word that makes it a warning.
std::optional<std::string> warning_in(const std::string& note) {
  constexpr std::string_view word = "warning: ";
  std::string line = note.substr(0, note.find('\n'));
  const std::size_t at = line.find(word);
  if (at == std::string::npos) return std::nullopt;
  return on_one_line(line.erase(at, word.size()));
}

}  // namespace

/// Some readers of a verdict also end a line at Unicode's two separators.
std::string on_one_line(const std::string& name) {
  return replaced(replaced(text::printable(name), "\u2028", R"(\xe2\x80\xa8)"), "\u2029",
                  R"(\xe2\x80\xa9)");
}

Copies::Copy::Copy(const std::string& suffix, Origin its_origin)
    : file(std::filesystem::temp_directory_path() / "nimcert-", suffix, "a temporary file"),
      origin(std::move(its_origin)) {}

std::string Copies::add(const std::string& suffix, const Origin& origin,
                        const std::function<void(std::ostream&)>& write) {
  const std::string& path = copies_.emplace_back(suffix, origin).file.path();
  program::Output out(path);
  write(out.stream());
  out.commit();
  return path;
}

void Copies::keep_if_warning(const std::string& note) {
  const auto warning = warning_in(note);
  if (warning && std::ranges::count(warnings_, *warning) == 0) warnings_.push_back(*warning);
}

void Copies::drop_warning(const std::string& note) { std::erase(warnings_, warning_in(note)); }

std::string Copies::preface() const {
  std::string lines;
  for (const Copy& copy : copies_) {
    lines += "c this verdict rests on " + copy.origin.basis + '\n';
    lines += "c the checker reads and hashes only nimcert's copy of that, called " +
             copy.origin.label + '\n';
  }
  for (const std::string& warning : warnings_) lines += "c warning: " + warning + '\n';
  return lines;
}

std::string Copies::with_labels(std::string report) const {
  for (const Copy& copy : copies_) report = replaced(report, copy.file.path(), copy.origin.label);
  return report;
}

}  // namespace nimcert::cli
