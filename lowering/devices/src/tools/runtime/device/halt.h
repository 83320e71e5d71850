// Has the host end the program.
#pragma once
#include "../channel.h"

// The host sets this before the first launch.
extern Channel *__brogue_channel;

// A line of the user's program. Flang passes one to most routines, as two arguments.
typedef struct {
  const char *file;
  int line;
} Place;

// Returns the record in which to say why, or null if another lane came first.
static Halt *claim_halt(void) {
  if (!__brogue_channel) __builtin_trap();
  Halt *halt = &__brogue_channel->halt;
  return __atomic_fetch_add(&halt->claims, 1, __ATOMIC_RELAXED) ? nullptr : halt;
}

// Adds `length` bytes of `text`, or as many as come before a zero.
static void say(Halt *halt, const char *text, Size length) {
  for (; length && *text && halt->length < (int)sizeof halt->text; length--) halt->text[halt->length++] = *text++;
}

// A trap would have libomptarget abort the program before the host has read why. So the lane waits, for some seconds.
[[noreturn]] static void await_end(Halt *halt) {
  if (halt) __atomic_store_n(&halt->is_ready, 1, __ATOMIC_RELEASE);
#ifdef __x86_64__
  extern int pause(void);
  for (;;) pause();
#else
  for (int turn = 0; turn < 1 << 24; turn++) __atomic_load_n((volatile int *)&__brogue_channel->halt.claims, __ATOMIC_RELAXED);
  __builtin_trap();
#endif
}

[[noreturn, gnu::noinline, gnu::cold]] static void fail(const char *message, Place place) {
  Halt *halt = claim_halt();
  if (halt) {
    halt->kind = FAULT;
    halt->code = place.line;
    say(halt, place.file ? place.file : "", sizeof halt->text / 2);
    halt->text[halt->length++] = 0;
    say(halt, message, -1);
  }
  await_end(halt);
}
