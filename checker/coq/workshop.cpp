// Coq gets none of the caller's environment but the PATH, no start-up file, no standard input and
// none of the caller's folders.
#include "workshop.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <sstream>

namespace nimcert::checker::coq {
namespace {

namespace fs = std::filesystem;

constexpr rlim_t stack_bytes = 1U << 31;
constexpr rlim_t most_file_bytes = 1U << 31;
constexpr int not_started = 127;

[[noreturn]] void give_up(const std::string& cause) { throw Failure{Status::undecided, cause}; }

[[noreturn]] void cannot(const std::string& action) {
  give_up("cannot " + action + ": " + std::generic_category().message(errno));
}

std::string search_path() {
  const char* const path = std::getenv("PATH");  // NOLINT(concurrency-mt-unsafe)
  return path == nullptr ? "/usr/bin:/bin" : path;
}

// A relative folder may be the one that the proof came in.
std::string find_coqc() {
  std::istringstream folders(search_path());
  for (std::string folder; std::getline(folders, folder, ':');) {
    std::string program = folder + "/coqc";
    if (folder.starts_with('/') && access(program.c_str(), X_OK) == 0) return program;
  }
  give_up("coqc is not on the PATH; install Coq (on Debian: apt-get install coq libcoq-stdlib)");
}

// Nothing that is needed of Coq's output is longer.
std::string end_of(const fs::path& file) {
  constexpr std::streamoff most = 1 << 20;
  std::ifstream in(file, std::ios::binary | std::ios::ate);
  if (!in) return {};
  const std::streamoff size = in.tellg();
  in.seekg(std::max<std::streamoff>(size - most, 0));
  std::ostringstream text;
  text << in.rdbuf();
  return text.str();
}

// The result points into the words.
std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();
  return pointers;
}

// As far as the hard limit allows.
bool set_limit(auto resource, rlim_t soft, rlim_t hard) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0) return false;
  limit = {std::min(soft, limit.rlim_max), std::min(hard, limit.rlim_max)};
  return setrlimit(resource, &limit) == 0;
}

bool redirect(int stream, const fs::path& file, int flags) {
  const int opened = open(file.c_str(), flags, 0600);
  return opened >= 0 && dup2(opened, stream) == stream;
}

// In the child. It has a group of its own, so that whatever it starts can be killed with it.
bool prepare(const fs::path& folder, const fs::path& output, const fs::path& errors,
             rlim_t seconds) {
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  sigset_t none;
  sigemptyset(&none);
  for (const int signal : {SIGXCPU, SIGXFSZ}) std::signal(signal, SIG_DFL);
  constexpr int writing = O_WRONLY | O_CREAT | O_TRUNC;
  set_limit(RLIMIT_STACK, stack_bytes, RLIM_INFINITY);
  return setpgid(0, 0) == 0 && pthread_sigmask(SIG_SETMASK, &none, nullptr) == 0 &&
         chdir(folder.c_str()) == 0 && redirect(STDIN_FILENO, "/dev/null", O_RDONLY) &&
         redirect(STDOUT_FILENO, output, writing) && redirect(STDERR_FILENO, errors, writing) &&
         set_limit(RLIMIT_CPU, seconds, seconds + 1) && set_limit(RLIMIT_CORE, 0, 0) &&
         set_limit(RLIMIT_FSIZE, most_file_bytes, most_file_bytes);
}

}  // namespace

Workshop::Workshop(Number seconds) : seconds_(seconds), coqc_(find_coqc()) {
  std::string name = fs::absolute(fs::temp_directory_path()) / "nimcert-coq-XXXXXX";
  std::signal(SIGCHLD, [](int /*signal*/) {});  // one that is ignored need not arrive
  sigemptyset(&awaited_);
  sigaddset(&awaited_, SIGCHLD);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    struct sigaction action {};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler != SIG_IGN) sigaddset(&awaited_, signal);
  }
  pthread_sigmask(SIG_BLOCK, &awaited_, &blocked_before_);
  if (mkdtemp(name.data()) == nullptr) cannot("make the temporary folder " + name);
  root_ = name;
}

Workshop::~Workshop() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
  pthread_sigmask(SIG_SETMASK, &blocked_before_, nullptr);
}

Workshop::Result Workshop::compile(const std::string& library, const std::string& name,
                                   std::string_view text, const std::vector<std::string>& visible) {
  const fs::path folder = root_ / library;
  fs::create_directory(folder);
  std::ofstream file(folder / (name + ".v"), std::ios::binary);
  file << text;
  file.close();
  if (!file) cannot("write in the temporary folder " + root_.string());
  std::vector<std::string> arguments{"-q", "-noglob", "-w", "-all", "-native-compiler",
                                     "no", "-Q",      ".",  library};
  for (const std::string& other : visible)
    arguments.insert(arguments.end(), {"-Q", "../" + other, other});
  arguments.push_back(name + ".v");
  return run(folder, arguments, "/dev/null");
}

std::string Workshop::read(const std::string& library, const std::string& file) const {
  return end_of(root_ / library / file);
}

std::string Workshop::version() {
  run(root_, {"-print-version"}, root_ / "version");
  const std::string words = end_of(root_ / "version");
  return words.substr(0, words.find_first_of(" \n"));
}

// Coq's status is 0 if it accepts, and 1 at an error in the file.
Workshop::Result Workshop::run(const fs::path& folder, std::vector<std::string> arguments,
                               const fs::path& output) {
  const fs::path errors = root_ / "errors";
  arguments.insert(arguments.begin(), coqc_);
  std::vector<std::string> environment{"PATH=" + search_path(), "HOME=" + root_.string(),
                                       "TMPDIR=" + root_.string()};
  const std::vector<char*> argv = pointers_to(arguments);
  const std::vector<char*> envp = pointers_to(environment);
  const pid_t child = fork();
  if (child < 0) cannot("start coqc");
  if (child == 0) {
    if (prepare(folder, output, errors, narrow<rlim_t>(seconds_)))
      execve(argv[0], argv.data(), envp.data());
    _exit(not_started);
  }
  const int status = wait_for(child);
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU)
    give_up("Coq has used up its " + std::to_string(seconds_) + " s; --timeout gives it more");
  if (WIFSIGNALED(status))
    give_up("Coq was killed by signal " + std::to_string(WTERMSIG(status)) +
            "; it may lack memory");
  const std::string complaint = end_of(errors);
  if (WEXITSTATUS(status) == 0) return {true, complaint};
  for (const char* lack : {"Out of memory", "Stack overflow", "No space left on device"})
    if (complaint.find(lack) != complaint.npos) give_up("Coq says " + cite(lack));
  if (WEXITSTATUS(status) != 1)
    give_up(coqc_ + " ended with the status " + std::to_string(WEXITSTATUS(status)) + ": " +
            cite(complaint));
  return {false, complaint};
}

int Workshop::wait_for(int child) {
  int status = 0;
  while (true) {
    int signal = 0;
    if (sigwait(&awaited_, &signal) != 0 || signal != SIGCHLD) break;
    if (waitpid(child, &status, WNOHANG) != child) continue;
    kill(-child, SIGKILL);
    return status;
  }
  kill(child, SIGKILL);  // it may not have its group yet
  kill(-child, SIGKILL);
  waitpid(child, &status, 0);
  give_up("interrupted by a signal");
}

void outlast_the_parent_briefly() {
#ifdef __linux__
  int signal = 0;
  if (prctl(PR_GET_PDEATHSIG, &signal) == 0 && signal == SIGKILL) prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
}

}  // namespace nimcert::checker::coq
