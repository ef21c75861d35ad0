// Opens a file, or standard input for "-", as UTF-8: without its byte-order mark, and converted
// from UTF-16 or Latin-1. Its first bytes can be looked at before it is read, even in a pipe.
#pragma once

#include <fstream>
#include <functional>
#include <memory>

#include "nimcert/formats/formats.hpp"
#include "nimcert/support/budget.hpp"

namespace nimcert::detail {

class Converter;

bool is_ascii(std::string_view bytes);

class Input : private std::streambuf {
 public:
  using Note = std::function<void(const std::string&)>;

  Input(const std::string& path, Note note, Budget budget);
  Input(std::streambuf& source, std::string name, Note note, Budget budget);
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input() override;

  /// Only its read() works. It throws InputError for text that iconv cannot convert.
  std::istream& stream() { return stream_; }
  /// For messages.
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::string& head() const { return head_; }
  [[nodiscard]] const Budget& budget() const { return budget_; }
  /// The next bytes, up to so many.
  std::string read(std::size_t most);
  /// Reads as far as it takes to tell whether the file itself is other than UTF-8.
  bool needs_conversion();

 private:
  void begin();
  std::streamsize showmanyc() override { return size_; }
  std::streamsize xsgetn(char* data, std::streamsize size) override;
  std::size_t read_source(char* data, std::size_t size);
  void decode(std::string bytes);
  void convert_from(const char* encoding);

  std::string name_;
  Note note_;
  Budget budget_;
  std::filebuf file_;
  std::streambuf* source_;
  std::streamsize size_ = 0;
  std::string encoding_;  // empty while all has been ASCII
  std::unique_ptr<Converter> converter_;
  std::string head_;
  std::string decoded_;
  std::size_t given_ = 0;
  bool ended_ = false;  // a terminal must not be read again after its end of file
  std::istream stream_{this};
};

/// Gives a note or a warning to whoever hears those of the options.
void tell(const LoadOptions& options, const std::string& text, const Hint& hint = {});

Game read_graph(Input& input, GameFormat format, const LoadOptions& options);

}  // namespace nimcert::detail
