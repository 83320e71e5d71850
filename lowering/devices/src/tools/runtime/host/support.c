// What the host does for the kernels of a GPU or of `sim`. The build defines only what its images need:
//
// - STACK_BYTES and HEAP_BYTES raise the limits of NVIDIA's driver, which are 1 KiB for a lane and 8 MiB in all.
// - CHANNEL_BYTES is the room for records, if the images have a channel. HAS_FORTRAN says that Fortran's runtime is there.
// - HAS_SIM keeps account of the memory of `sim`, to which SHARES_MEMORY adds all of the host's.

#define _GNU_SOURCE
#include <stdlib.h>

#define QUOTED(text) #text
#define SUGGEST(name, number) setenv(name, QUOTED(number), false)

#ifdef CHANNEL_BYTES
#include "../channel.h"
#include "replay.c"
#ifdef HAS_SIM
#include "memory.c"
#endif
#include "launch.c"
#endif

// This comes just before the images are registered, which is when libomptarget reads its settings.
[[gnu::constructor(100)]] static void prepare(void) {
#ifdef STACK_BYTES
  SUGGEST("LIBOMPTARGET_STACK_SIZE", STACK_BYTES);
#endif
#ifdef HEAP_BYTES
  SUGGEST("LIBOMPTARGET_HEAP_SIZE", HEAP_BYTES);
#endif
#ifdef HAS_SIM
  watch_memory();
#endif
}
