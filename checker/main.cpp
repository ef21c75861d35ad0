// nimcert-check: parses the arguments, calls the library and prints its report.
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <new>
#include <stdexcept>

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

#include "nimcert/checker/check.hpp"
#include "src/text.hpp"

namespace {

using namespace nimcert::checker;

constexpr const char* help =
    R"(usage: nimcert-check GAME CERT [--expect KIND] [--target GAME] [--tokens NAME...]
                     [--set NAME=2,5,7]... [--start POSITION] [--upto POSITION]
       nimcert-check --help | --version

Checks a certificate against a game. GAME is a game file, a rule file, grundy, octal:0.137 or
subtraction:1,3,4. One of the files may be -, for standard input.

  --expect KIND     demand gamma, outcome-normal, outcome-misere, outcome-mixed, one of these
                    after partial-, or quotient, map, monoid, sequence or period
  --target GAME     the game file that holds the images of a map; for that kind only
  --set NAME=2,5,7  replace the value of a parameter of the rule file
  --start 3,5       demand a settled row for every position that can be reached from this one
  --upto 20,20      demand a settled row for every position from the origin to this corner
  --tokens NAME...  also state the outcome of the sum of one token on each position
  --                no later argument is a flag: they are GAME and CERT, then further tokens

examples:
  nimcert-check x.game x.cert --expect gamma
  nimcert-check x.game x.cert --tokens left left home
  nimcert-check x.game x.map.cert --target y.game
  nimcert-check wythoff.rules wythoff.cert --upto 20,20
  gzip -dc x.cert.gz | nimcert-check x.game -

exit status: 0 VERIFIED, 1 REJECTED, 2 MALFORMED, 3 UNDECIDED, 4 the verdict was not written
)";

constexpr int not_written = 4;
volatile std::sig_atomic_t printing = 0;

// Both streams are unbuffered, and the handler writes to one that the program is not using.
void interrupt(int /*signal*/) {
  constexpr const char* message = "c interrupted by a signal\ns UNDECIDED\n";
  const bool stated = std::fputs(message, printing ? stderr : stdout) >= 0 && !printing;
  std::_Exit(stated ? static_cast<int>(Status::undecided) : not_written);
}

int print(const std::string& text, int status) {
  printing = 1;
  if (std::fputs(text.c_str(), stdout) >= 0 && std::fflush(stdout) == 0) return status;
  std::perror("nimcert-check: cannot write the verdict");
  return not_written;
}

Verdict run(const std::vector<std::string>& args) {
  std::vector<std::string> files;
  Demands demands;
  std::optional<std::string> target;
  bool flags = true, tokens = false, in_tokens = false;
  for (std::size_t i = 0; i < args.size(); ++i) {
    if (!flags || !args[i].starts_with("--")) {
      const bool token = in_tokens || (!flags && tokens && files.size() == 2);
      (token ? demands.tokens : files).push_back(args[i]);
      continue;
    }
    in_tokens = args[i] == "--tokens";
    if (in_tokens) {
      tokens = true;
    } else if (args[i] == "--") {
      flags = false;
    } else {
      const std::string& flag = args[i];
      std::optional<std::string> setting;
      auto& value = flag == "--expect"   ? demands.kind
                    : flag == "--target" ? target
                    : flag == "--start"  ? demands.start
                    : flag == "--upto"   ? demands.upto
                                         : setting;
      if (&value == &setting && flag != "--set")
        throw std::invalid_argument("unknown or misplaced flag " + cite(flag));
      if (value || ++i == args.size() || args[i].starts_with("--"))
        throw std::invalid_argument(flag + " needs one " + (flag == "--expect" ? "KIND" : "value"));
      value = args[i];
      if (setting) demands.settings.push_back(*setting);
    }
  }
  if (tokens && demands.tokens.empty()) throw std::invalid_argument("--tokens needs a NAME");
  if (files.size() != 2) throw std::invalid_argument("expected two files, GAME and CERT");
  return check_files(files[0], files[1], demands, target);
}

}  // namespace

#if defined(MADV_HUGEPAGE) && !defined(NIMCERT_SANITIZED)
// Only for speed: large arrays are read at random, and huge pages spare the misses of the TLB.
void* operator new(std::size_t size) {
  constexpr std::size_t huge_page = 1 << 21;
  void* const block = std::malloc(std::max<std::size_t>(size, 1));
  if (block == nullptr) throw std::bad_alloc();
  if (void* start = block; std::align(huge_page, huge_page, start, size))
    madvise(start, size - size % huge_page, MADV_HUGEPAGE);  // a refusal does no harm
  return block;
}
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { operator delete(block); }
#endif

int main(int argc, char** argv) try {
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, interrupt);
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);  // let the write fail
  // These two stand alone, so that no command that names a certificate exits 0 unchecked.
  const std::string_view only = argc == 2 ? argv[1] : "";
  if (only == "--help" || only == "-h") return print(help, 0);
  if (only == "--version") return print("nimcert-check " NIMCERT_VERSION "\n", 0);
  const Verdict verdict = run({argv + (argc > 0), argv + argc});
  return print(verdict.report(), static_cast<int>(verdict.status()));
} catch (const std::invalid_argument& error) {
  return print(comment(error.what()) + "c see nimcert-check --help\ns MALFORMED\n", 2);
} catch (const std::exception& error) {
  return print(comment(error.what()) + "s UNDECIDED\n", 3);
}
