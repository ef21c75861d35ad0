/* Not verified. The way into the program, and the ways out. They are in C because OCaml handles a
   signal only when it next allocates, aborts if memory runs out inside its garbage collector, and has
   no more stack than it is started on. */
#include <caml/callback.h>
#include <caml/misc.h>
#include <caml/mlvalues.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <ucontext.h>
#include <unistd.h>

enum { undecided = 3, not_written = 4 };
static volatile sig_atomic_t printing = 0;

static void leave(const char* text, int status) {
  if (printing) _exit(not_written);
  printing = 1;
  for (size_t left = strlen(text); left > 0;) {
    const ssize_t written = write(STDOUT_FILENO, text, left);
    if (written <= 0) {
      perror("nimcert-check-verified: cannot write the verdict");
      _exit(not_written);
    }
    text += written;
    left -= (size_t)written;
  }
  _exit(status);
}

static void interrupted(int signal) {
  (void)signal;
  leave("c interrupted by a signal\ns UNDECIDED\n", undecided);
}

/* No verdict goes through exit(). The runtime calls it, with the status 2, if it cannot start. */
static void runtime_gave_up(void) {
  leave("c out of memory, or another fatal error in the OCaml runtime\ns UNDECIDED\n", undecided);
}

static void runtime_failed(char* format, va_list values) {
  (void)format, (void)values;
  runtime_gave_up();
}

/* The stack grows down towards a guard, which can be neither read nor written. */
enum { guard_size = 1 << 20 };
static char* guard;

static void bad_access(int signal, siginfo_t* access, void* context) {
  (void)signal, (void)context;
  const char* const address = access->si_addr;
  if (address >= guard && address < guard + guard_size)
    leave("c out of memory for the stack\ns UNDECIDED\n", undecided);
  leave("c internal error: a bad access to memory\ns UNDECIDED\n", undecided);
}

/* OCaml's own handler, which it sets as it starts, misses an overflow inside the garbage collector. */
value nimcert_guard_the_stack(value unit) {
  static char room[1 << 16];
  const stack_t for_handler = {.ss_sp = room, .ss_size = sizeof room};
  const struct sigaction action = {.sa_sigaction = bad_access, .sa_flags = SA_SIGINFO | SA_ONSTACK};
  sigaltstack(&for_handler, NULL);
  sigaction(SIGSEGV, &action, NULL);
  return unit;
}

value nimcert_finish(value report) {
  leave(String_val(Field(report, 0)), Int_val(Field(report, 1)));
  return Val_unit;
}

/* An eighth of what the process may have, and at most 2 GiB. Only the pages that are used cost memory. */
static size_t stack_size(void) {
  size_t size = (size_t)1 << 31;
  const int resources[] = {RLIMIT_AS, RLIMIT_DATA};
  for (int i = 0; i < 2; ++i) {
    struct rlimit limit;
    if (getrlimit(resources[i], &limit) != 0) continue;
    while (size > 4 * guard_size && size > limit.rlim_cur / 8) size /= 2;
  }
  return size;
}

static char** arguments;
static void run_ocaml(void) { caml_main(arguments); }

int main(int count, char** words) {
  (void)count;
  arguments = words;
  signal(SIGINT, interrupted);
  signal(SIGTERM, interrupted);
  signal(SIGPIPE, SIG_IGN); /* let the write fail */
  signal(SIGXFSZ, SIG_IGN);
  caml_fatal_error_hook = runtime_failed;
  atexit(runtime_gave_up);

  static ucontext_t on_own_stack;
  for (size_t size = stack_size(); size > guard_size; size /= 2) {
    guard = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (guard == MAP_FAILED) continue;
    if (mprotect(guard, guard_size, PROT_NONE) != 0 || getcontext(&on_own_stack) != 0) break;
    on_own_stack.uc_stack = (stack_t){.ss_sp = guard, .ss_size = size};
    makecontext(&on_own_stack, run_ocaml, 0);
    setcontext(&on_own_stack); /* the OCaml program ends in nimcert_finish */
    break;
  }
  leave("c out of memory for the stack\ns UNDECIDED\n", undecided);
}
