/* Not verified. The ways out of the program. They are in C because OCaml handles a signal only when
   it next allocates, and aborts if memory runs out inside its garbage collector. */
#include <caml/misc.h>
#include <caml/mlvalues.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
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

static void runtime_failed(char* format, va_list arguments) {
  (void)format, (void)arguments;
  leave("c out of memory, or another fatal error in the OCaml runtime\ns UNDECIDED\n", undecided);
}

value nimcert_guard_the_verdict(value unit) {
  signal(SIGINT, interrupted);
  signal(SIGTERM, interrupted);
  signal(SIGPIPE, SIG_IGN); /* let the write fail */
  signal(SIGXFSZ, SIG_IGN);
  caml_fatal_error_hook = runtime_failed;
  return unit;
}

value nimcert_finish(value report) {
  leave(String_val(Field(report, 0)), Int_val(Field(report, 1)));
  return Val_unit;
}
