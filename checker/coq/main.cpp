// nimcert-check-coq: parses the arguments, and prints the answer.
#include <charconv>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <new>

#include "../src/report.hpp"
#include "check.hpp"
#include "workshop.hpp"

namespace nimcert::checker::coq {
namespace {

constexpr const char* help =
    R"(usage: nimcert-check-coq RULES FILE.v [--play PLAY] [--expect KIND] [--set NAME=SETTING]...
                         [--timeout SECONDS]
       nimcert-check-coq RULES --statement [--play PLAY] [--set NAME=SETTING]...
       nimcert-check-coq --help | --version

Checks that a file in Coq proves the claim lines of a rule file, at every position. It writes the
statement from the rules itself, and needs coqc on the PATH. One of the files may be -, for
standard input.

  --play PLAY        demand normal, misere or mixed play
  --expect KIND      the same, as claim-normal, claim-misere or claim-mixed
  --set NAME=2,5,7   replace the value of a parameter of the rule file, as nimcert-check does
  --timeout SECONDS  of the processor, for each run of Coq (default: 600)
  --statement        check nothing, but print what is to be proved: the start of a proof, which
                     goes on with "Theorem claim_holds : statement."
  --                 no later argument is a flag

examples:
  nimcert-check-coq chomp2.rules chomp2.v --play normal
  nimcert-check-coq chomp2.rules --statement

exit status: 0 VERIFIED, or the statement was printed; 1 REJECTED, 2 MALFORMED, 3 UNDECIDED,
4 the verdict was not written
)";

constexpr int not_written = 4;
volatile std::sig_atomic_t printing = 0;

int exit_status(Status status) { return std::bit_cast<std::uint8_t>(status); }

// Standard output is unbuffered, and is not in use unless the answer is being printed.
void interrupt(int /*signal*/) {
  const bool written =
      printing == 0 && std::fputs("c interrupted by a signal\ns UNDECIDED\n", stdout) >= 0;
  std::_Exit(written ? exit_status(Status::undecided) : not_written);
}

int print(const std::string& text, int status) {
  printing = 1;
  if (std::fputs(text.c_str(), stdout) >= 0 && std::fflush(stdout) == 0) return status;
  std::perror("nimcert-check-coq: cannot write the verdict");
  return not_written;
}

int print(const Answer& answer) { return print(answer.text, exit_status(answer.status)); }

[[noreturn]] void misuse(const std::string& cause) {
  throw Failure{.status = Status::malformed,
                .message = cause,
                .excerpt = comment("see nimcert-check-coq --help")};
}

theorem::Play play_named(const std::string& name) {
  if (name == "normal") return theorem::Play::normal;
  if (name == "misere" || name == "misère") return theorem::Play::misere;
  if (name != "mixed") misuse("--play takes normal, misere or mixed, not " + cite(name));
  return theorem::Play::mixed;
}

Number seconds_in(const std::string& word) {
  Number seconds = 0;
  const char* const end = word.data() + word.size();
  if (std::from_chars(word.data(), end, seconds).ptr != end || seconds == 0 || seconds > 1000000000)
    misuse("--timeout takes a whole number of seconds from 1 to 10^9, not " + cite(word));
  return seconds;
}

void read_flag(const std::string& flag, const std::string* value, Request& request) {
  if (flag != "--set" && flag != "--play" && flag != "--expect" && flag != "--timeout")
    misuse("unknown or misplaced flag " + cite(flag));
  const bool is_repeated =
      (flag == "--play" && request.play) || (flag == "--expect" && request.kind);
  if (value == nullptr || value->starts_with("--") || is_repeated)
    misuse(flag + " needs one value");
  if (flag == "--set") request.settings.push_back(*value);
  if (flag == "--play") request.play = play_named(*value);
  if (flag == "--expect") request.kind = *value;
  if (flag == "--timeout") request.seconds = seconds_in(*value);
}

// No command that names a proof exits 0 unchecked.
Request request_of(const std::vector<std::string>& words) {
  Request request;
  std::vector<std::string> files;
  bool wants_statement = false;
  bool takes_flags = true;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (!takes_flags || !words[i].starts_with("--")) {
      files.push_back(words[i]);
    } else if (words[i] == "--") {
      takes_flags = false;
    } else if (words[i] == "--statement") {
      wants_statement = true;
    } else {
      read_flag(words[i], i + 1 < words.size() ? &words[i + 1] : nullptr, request);
      ++i;
    }
  }
  if (wants_statement && (files.size() != 1 || request.kind))
    misuse("--statement takes one file, RULES, and no --expect");
  if (!wants_statement && files.size() != 2) misuse("expected two files, RULES and FILE.v");
  request.rules = files[0];
  if (!wants_statement) request.proof = files[1];
  if (request.rules == "-" && request.proof == "-")
    misuse("only one of the files may be standard input");
  return request;
}

int run(const std::vector<std::string>& words) try {
  const std::string only = words.size() == 1 ? words[0] : "";
  if (only == "--help" || only == "-h") return print(help, 0);
  if (only == "--version") return print("nimcert-check-coq " NIMCERT_VERSION "\n", 0);
  return print(answer(request_of(words)));
} catch (const Failure& failure) {
  return print(answer_of(failure));
} catch (const std::bad_alloc&) {
  return print(answer_of({Status::undecided, out_of_memory}));
} catch (const std::exception& error) {
  return print(answer_of({Status::undecided, error.what()}));
}

}  // namespace
}  // namespace nimcert::checker::coq

int main(int argc, char** argv) {
  namespace coq = nimcert::checker::coq;
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, coq::interrupt);
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);  // let the write fail
  coq::outlast_the_parent_briefly();
  std::vector<std::string> words;
  if (argc > 1) words.assign(argv + 1, argv + argc);
  return coq::run(words);
}
