// `stop`, and the other ways to end the program.

[[noreturn, gnu::noinline, gnu::cold]]
static void stop(int kind, int code, const char *text, Size length, bool is_error, bool is_quiet) {
  Halt *halt = claim_halt();
  if (halt) {
    halt->kind = kind;
    halt->code = code;
    halt->is_error = is_error;
    halt->is_quiet = is_quiet;
    say(halt, text, length);
  }
  await_end(halt);
}

void FORTRAN(StopStatement)(int code, bool is_error, bool is_quiet) { stop(STOP_WITH_CODE, code, "", 0, is_error, is_quiet); }

void FORTRAN(StopStatementText)(const char *text, Size length, bool is_error, bool is_quiet) {
  stop(STOP_WITH_TEXT, 0, text, length, is_error, is_quiet);
}

void FORTRAN(Exit)(int status) { stop(EXIT, status, "", 0, false, true); }
void FORTRAN(Abort)(void) { fail("`abort` was called", NOWHERE); }
void FORTRAN(ReportFatalUserError)(const char *message, AT) { fail(message, HERE); }
