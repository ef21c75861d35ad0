// Output that is never half written. A file gets its content under a temporary name, and takes
// its own name only on commit(). An exception or a signal removes what was not committed.
#pragma once

#include <memory>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

namespace nimcert::program {

/// Makes a full disk an error rather than a signal, and lets an interrupt clean up.
void prepare_process();
/// For a process that ends at once. A signal handler may call it.
void remove_temporary_files();

/// Throws InputError if an output is the same file as an input or as another output.
void require_distinct(const std::vector<std::string>& inputs,
                      const std::vector<std::string>& outputs);

/// A new empty file, whose name is `stem`, six random letters and `suffix`. It goes with the
/// object.
class TemporaryFile {
 public:
  TemporaryFile(const std::string& stem, const std::string& suffix, const std::string& purpose);
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile();
  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  std::string path_;
};

/// A failure throws std::system_error, which names the file and the cause.
class Output {
 public:
  /// No path, or "-", is standard output. A stream, a device or a pipe is written to directly. Any
  /// other file has a name that begins with `draft_stem`, in the same folder, until it is
  /// committed.
  explicit Output(const std::optional<std::string>& path,
                  const std::string& draft_stem = ".nimcert-");
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  std::ostream& stream() { return stream_; }
  [[nodiscard]] bool is_terminal() const;
  /// Ends the writing. With several outputs, close them all before committing any.
  void close();
  void commit();

 private:
  class Buffer;
  std::string name_;
  std::string target_;
  std::optional<TemporaryFile> temporary_;
  std::unique_ptr<Buffer> buffer_;
  std::ostream stream_{nullptr};
  int descriptor_ = -1;
  bool replaces_ = false;
};

}  // namespace nimcert::program
