// Opens the files that the arguments of nimcert-check name.
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <istream>
#include <system_error>

#include "games/native.hpp"

namespace nimcert::checker {
namespace {

// A file or standard input. Unlike std::cin, it tells a read error from the end of the file. A file
// that cannot be opened fails only when it is read, since its name may be that of a native game.
class File : private std::streambuf {
 public:
  explicit File(const std::string& path)
      : file_(path == "-" ? stdin : std::fopen(path.c_str(), "rb")),
        open_error_(errno),
        stream_(this),
        source_{stream_, path == "-" ? "<stdin>" : path} {}
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File() override {
    if (file_ != nullptr && file_ != stdin) std::fclose(file_);
  }

  const Source& source() const { return source_; }

 private:
  std::streamsize xsgetn(char* to, std::streamsize size) override {
    if (file_ == nullptr) throw std::system_error(open_error_, std::generic_category());
    const std::size_t got = std::fread(to, 1, narrow<std::size_t>(size), file_);
    if (std::ferror(file_) != 0) throw std::system_error(errno, std::generic_category());
    return narrow<std::streamsize>(got);
  }

  std::FILE* file_;
  int open_error_;
  std::istream stream_;
  Source source_;
};

bool is_native(const std::string& argument) {
  std::error_code ignored;
  return NativeGame::is_named(argument) && !std::filesystem::exists(argument, ignored);
}

}  // namespace

Verdict check_files(const std::string& game, const std::string& certificate, const Demands& demands,
                    const std::optional<std::string>& target) {
  if (game == "-" && certificate == "-")
    return {Status::malformed, "only one of GAME and CERT may be standard input"};
  if (target == "-" && (game == "-" || certificate == "-"))
    return {Status::malformed, "only one of GAME, CERT and the target may be standard input"};
  File game_file(game);
  File certificate_file(certificate);
  std::optional<File> target_file;
  Demands all = demands;
  if (target) all.target = &target_file.emplace(*target).source();
  return Verdict::reach(game_file.source(), is_native(game), certificate_file.source(), all,
                        target && is_native(*target));
}

}  // namespace nimcert::checker
