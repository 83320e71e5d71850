// The memory through which kernels speak to the host, which alone can print or end the program.
//
// Both sides can address it, so it needs no copying. A kernel never waits for room: what does not fit is dropped.
#pragma once

typedef unsigned long Size;

// Why a kernel ends the program.
enum { STOP_WITH_CODE, STOP_WITH_TEXT, EXIT, FAULT };

typedef struct {
  // The first lane to count itself here fills the rest, and then sets `is_ready`.
  int claims, is_ready;
  int kind, code;
  bool is_error, is_quiet;
  int length;
  char text[1024];
} Halt;

// A statement of Fortran is one record that begins it, its items, and `END`. A `printf` is one record.
enum { BEGIN_LIST, BEGIN_FORMATTED, BEGIN_FLUSH, ADVANCE, ITEM, END, PRINTF };

typedef struct {
  // The bytes to the next record. It is written last, so zero means that the record is not complete.
  unsigned span;
  short kind, type;
  // The unit, or the size of an item's elements.
  int detail;
  unsigned length;
  // Where the record lies that begins this statement.
  unsigned statement;
  // The host chains a statement's records by this.
  unsigned next;
  char data[];
} Record;

typedef struct {
  const char *begin, *end;
} Span;

typedef struct {
  Halt halt;
  // How many bytes of records kernels have asked for, which may be more than there are.
  Size used, capacity;
  // For `sim`, the host keeps account of the card's memory.
  bool (*find)(const void *address, Span *found);
  void *(*take)(Size size);
  void (*give)(void *address);
  alignas(8) char records[];
} Channel;

static inline Size whole_words(Size bytes) { return (bytes + 7) & ~7ul; }

// One conversion in a format of `printf`. It takes an argument for each star, and then its own.
typedef struct {
  const char *begin, *end;
  int stars;
  char letter;
} Conversion;

// Finds the first conversion from `text` on. If there is none, it has no letter and lies at the end.
static inline Conversion next_conversion(const char *text) {
  while (*text && *text != '%') text++;
  Conversion found = {text, text, 0, 0};
  if (!*text) return found;
  for (char c; !found.letter && (c = *++text);) {
    bool is_size = c == 'h' || c == 'l' || c == 'j' || c == 'z' || c == 't';
    found.stars += c == '*';
    if (c == '%' || (c >= 'A' && !is_size)) found.letter = c;
  }
  found.end = text + !!found.letter;
  return found;
}
