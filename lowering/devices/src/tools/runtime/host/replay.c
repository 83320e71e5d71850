// Does on the host what a kernel's records ask for.

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "../descriptor.h"

// The status of a program whose kernel failed.
enum { FAULT_STATUS = 70 };

// This writes out Fortran's units. A program that is not Fortran's lacks it.
[[gnu::weak]] void _FortranAProgramEndStatement(void);

#ifdef HAS_FORTRAN
void *_FortranAioBeginExternalListOutput(int unit, const char *file, int line);
void *_FortranAioBeginExternalFormattedOutput(const char *format, Size length, void *, int unit, const char *file, int line);
void *_FortranAioBeginFlush(int unit, const char *file, int line);
bool _FortranAioSetAdvance(void *statement, const char *text, Size length);
bool _FortranAioOutputDescriptor(void *statement, const Descriptor *items);
int _FortranAioEndIoStatement(void *statement);
void _FortranAStopStatement(int code, bool is_error, bool is_quiet);
void _FortranAStopStatementText(const char *text, Size length, bool is_error, bool is_quiet);

// The records of a statement were chained as they came, the latest first.
static void replay_statement(char *records, Record *begin) {
  unsigned first = 0;
  for (unsigned at = begin->next, earlier; at; first = at, at = earlier) {
    earlier = ((Record *)(records + at))->next;
    ((Record *)(records + at))->next = first;
  }
  const char *file = "a kernel";
  void *statement = begin->kind == BEGIN_LIST    ? _FortranAioBeginExternalListOutput(begin->detail, file, 0)
                    : begin->kind == BEGIN_FLUSH ? _FortranAioBeginFlush(begin->detail, file, 0)
                    : _FortranAioBeginExternalFormattedOutput(begin->data, begin->length, nullptr, begin->detail, file, 0);
  for (Record *record; first; first = record->next) {
    record = (Record *)(records + first);
    if (record->kind == ADVANCE) {
      _FortranAioSetAdvance(statement, record->data, record->length);
      continue;
    }
    DescriptorRoom room = {{record->data, record->detail, DESCRIPTOR_VERSION, 1, record->type}};
    room.descriptor.dimensions[0] = (Dimension){1, record->detail ? record->length / record->detail : 1, record->detail};
    _FortranAioOutputDescriptor(statement, &room.descriptor);
  }
  _FortranAioEndIoStatement(statement);
}
#endif

static void replay_printf(const char *format) {
  const char *argument = format + whole_words(strlen(format) + 1);
  for (Conversion own;; format = own.end) {
    own = next_conversion(format);
    fwrite(format, 1, own.begin - format, stdout);
    if (!own.letter) return;
    if (own.letter == '%') {
      putchar('%');
      continue;
    }
    char one[own.end - own.begin + 1 + 12 * own.stars], *end = one;
    for (const char *c = own.begin; c != own.end; c++) {
      if (*c != '*') *end++ = *c;
      else if (c[-1] == '.' && *(const int *)argument < 0) end--;
      else end += sprintf(end, "%d", *(const int *)argument);
      argument += 8 * (*c == '*');
    }
    *end = 0;
    if (own.letter == 's') printf(one, argument);
    else if (strchr("aAeEfFgG", own.letter)) printf(one, *(const double *)argument);
    else if (strchr("cdiopuxX", own.letter)) printf(one, *(const long *)argument);
    argument += own.letter == 's' ? whole_words(strlen(argument) + 1) : 8;
  }
}

// Goes through the records from `at` on that are complete, and returns where it stopped.
static Size replay(Channel *channel, Size at) {
  for (unsigned span; at + sizeof(Record) <= channel->capacity; at += span) {
    Record *record = (Record *)(channel->records + at);
    if (!(span = __atomic_load_n(&record->span, __ATOMIC_ACQUIRE))) break;
    Record *begin = (Record *)(channel->records + record->statement);
    if (record->kind == PRINTF) replay_printf(record->data);
    else if (record->kind == ITEM || record->kind == ADVANCE) record->next = begin->next, begin->next = at;
#ifdef HAS_FORTRAN
    else if (record->kind == END) replay_statement(channel->records, begin);
#endif
  }
  return at;
}

// The program's other handlers would unload the image of a kernel that is still running.
static void leave(int status, void *chosen) {
  fflush(nullptr);
  _exit(chosen ? *(int *)chosen : status);
}

[[noreturn]] static void end_with(int status) {
  on_exit(leave, &status);
  if (_FortranAProgramEndStatement) _FortranAProgramEndStatement();
  exit(status);
}

[[noreturn]] static void quit(const char *message) {
  fprintf(stderr, "error: %s\n", message);
  end_with(FAULT_STATUS);
}

[[noreturn]] static void halt(const Halt *why) {
#ifdef HAS_FORTRAN
  on_exit(leave, nullptr);
  if (why->kind == STOP_WITH_CODE) _FortranAStopStatement(why->code, why->is_error, why->is_quiet);
  if (why->kind == STOP_WITH_TEXT) _FortranAStopStatementText(why->text, why->length, why->is_error, why->is_quiet);
#endif
  if (why->kind != FAULT) end_with(why->code);
  // The text is a file's name, a zero and the message.
  int skipped = strlen(why->text) + 1;
  if (*why->text) fprintf(stderr, "%s:%d: ", why->text, why->code);
  fprintf(stderr, "error in a kernel: %.*s\n", why->length - skipped, why->text + skipped);
  end_with(FAULT_STATUS);
}
