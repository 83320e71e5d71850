// The card that `sim` stands for: a POSIX thread for each lane, warps, barriers, and a check of each access.
//
// Launches run one at a time, and so do the blocks of each. So a block's shared memory can be plain variables.
// The build defines MAX_LANES, WARP_LANES, HEAP_BYTES and STACK_BYTES.

#include <pthread.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>

#include "halt.h"

// What a large card runs at once, and the most blocks that libomptarget starts unasked.
enum { CARD_LANES = 132 * 2048, CARD_BLOCKS = 3200 };
enum { THREAD_STACK = 8 << 20, GUARD = 1 << 16, CACHED_SPANS = 8, UNDEFINED = 0xcd };

typedef enum { RUNNING, AT_BARRIER, IN_SHUFFLE, ENDED } State;

typedef struct {
  pthread_t thread;
  sem_t wakening;
  char *stack;
  State state;
  // In a shuffle: what it gives and gets, and how many lanes of its warp it expects there.
  int given, received;
  long distance, members;
  long heap_now, heap_most;
  Span spans[CACHED_SPANS];
  unsigned misses;
} Lane;

static pthread_mutex_t launching = PTHREAD_MUTEX_INITIALIZER, scheduling = PTHREAD_MUTEX_INITIALIZER;
static Lane lanes[MAX_LANES];
static thread_local Lane *own;
static long lane_count, block, block_count, counts[ENDED + 1];
static void (*kernel)(void *);
static void *kernel_arguments;
static long heap_used, heap_limit, stack_limit;

[[gnu::weak, gnu::visibility("hidden")]] extern char __start_brogue_shared[], __stop_brogue_shared[];

long __brogue_sim_lane(void) { return own - lanes; }
long __brogue_sim_lanes(void) { return lane_count; }
long __brogue_sim_block(void) { return block; }
long __brogue_sim_blocks(void) { return block_count; }

long __brogue_sim_clock(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1000000000 + time.tv_nsec;
}

void __brogue_sim_pause(void) { sched_yield(); }

[[noreturn]] static void fault(const char *what, Place place) {
  char message[256];
  snprintf(message, sizeof message, "%s (lane %ld of block %ld)", what, own ? own - lanes : 0, block);
  fail(message, place);
}

[[noreturn]] void __brogue_sim_trap(const char *file, int line) { fault("a trap was reached", (Place){file, line}); }

static void set_state(Lane *lane, State state) {
  counts[lane->state]--;
  counts[lane->state = state]++;
}

static void wake(Lane *first, long count) {
  for (Lane *lane = first; lane != first + count; lane++) {
    set_state(lane, RUNNING);
    sem_post(&lane->wakening);
  }
}

static void clear_shared_memory(void) {
  for (char *byte = __start_brogue_shared; byte != __stop_brogue_shared; byte++) *byte = (char)UNDEFINED;
}

// Lets the lanes of the caller's warp go on, if all that it names have come and name the same.
static void finish_shuffle(void) {
  Lane *warp = own - (own - lanes) % WARP_LANES;
  for (long n = 0; n < own->members; n++)
    if (warp[n].state != IN_SHUFFLE || warp[n].members != own->members) return;
  for (long n = 0; n < own->members; n++)
    warp[n].received = n + warp[n].distance < own->members ? warp[n + warp[n].distance].given : 0x01010101u * UNDEFINED;
  wake(warp, own->members);
}

static void wait_in(State state) {
  pthread_mutex_lock(&scheduling);
  set_state(own, state);
  if (state == IN_SHUFFLE) {
    finish_shuffle();
  } else if (counts[state] == lane_count) {
    if (state == ENDED) block++, clear_shared_memory();
    wake(lanes, lane_count);
  }
  if (!counts[RUNNING])
    fault(counts[IN_SHUFFLE] ? "lanes of a warp wait in a shuffle that others never join"
                             : "some lanes wait at a barrier, and others have ended", (Place){});
  pthread_mutex_unlock(&scheduling);
  while (sem_wait(&own->wakening)) {}
}

void __brogue_sim_barrier(void) { wait_in(AT_BARRIER); }

int __brogue_sim_shuffle(int value, long distance, long members) {
  own->given = value, own->distance = distance, own->members = members;
  wait_in(IN_SHUFFLE);
  return own->received;
}

static bool is_on_stack(const Lane *lane, const char *address) { return (Size)address - (Size)lane->stack < THREAD_STACK; }

bool __brogue_sim_is_own(const char *address) { return is_on_stack(own, address); }

static bool covers(Span span, const char *address, Size size) {
  return address >= span.begin && address < span.end && size <= (Size)(span.end - address);
}

// Returns `address`, so that a check lasts exactly as long as the optimiser keeps its access.
const char *__brogue_sim_check(const char *address, Size size, Size alignment, int is_atomic, const char *file, int line) {
  Place place = {file, line};
  if (!size) return address;
  if ((Size)address & (alignment - 1)) fault("an address is misaligned", place);
  if (is_on_stack(own, address)) {
    if (is_atomic) fault("an atomic instruction is used on a lane's own variable", place);
    return address;
  }
  for (int n = 0; n < CACHED_SPANS; n++)
    if (covers(own->spans[n], address, size)) return address;
  for (long n = 0; n < lane_count; n++)
    if (is_on_stack(&lanes[n], address)) fault("a lane uses another lane's variable", place);
  Span *span = &own->spans[own->misses++ % CACHED_SPANS];
  if (!__brogue_channel->find(address, span) || !covers(*span, address, size))
    fault("an address is not on the device; is the variable mapped, and the subscript in its bounds?", place);
  return address;
}

// Notes an automatic array. A card also needs room for the frames around it.
void __brogue_sim_reserve(long bytes, const char *file, int line) {
  static bool has_warned;
  if (bytes > stack_limit && !__atomic_exchange_n(&has_warned, true, __ATOMIC_RELAXED))
    fprintf(stderr, "warning: %s:%d: an array of %ld bytes would overflow a lane's stack on a card; raise LIBOMPTARGET_STACK_SIZE\n",
            file, line, bytes);
}

// A block starts with its size, in as many bytes as keep the rest aligned.
void *__brogue_sim_malloc(Size size) {
  if (size > (Size)heap_limit) return nullptr;
  long used = __atomic_add_fetch(&heap_used, size, __ATOMIC_RELAXED);
  long *header = used <= heap_limit ? __brogue_channel->take(size + 16) : nullptr;
  if (!header) return __atomic_sub_fetch(&heap_used, size, __ATOMIC_RELAXED), nullptr;
  if ((own->heap_now += size) > own->heap_most) own->heap_most = own->heap_now;
  *header = size;
  return header + 2;
}

void __brogue_sim_free(void *address) {
  if (!address) return;
  long *header = (long *)address - 2;
  Span span;
  if (!__brogue_channel->find(address, &span) || (span.begin && span.begin != (char *)header))
    fault("memory is freed that no kernel allocated", (Place){});
  __atomic_sub_fetch(&heap_used, *header, __ATOMIC_RELAXED);
  own->heap_now -= *header;
  __brogue_channel->give(header);
}

static void *run_lane(void *lane) {
  for (own = lane; block < block_count; wait_in(ENDED)) kernel(kernel_arguments);
  return nullptr;
}

static void start(Lane *lane) {
  char *stack = lane->stack;
  if (!stack) {
    stack = mmap(nullptr, THREAD_STACK, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (stack == MAP_FAILED || mprotect(stack, GUARD, PROT_NONE)) fault("the system has no memory left for a lane", (Place){});
  }
  *lane = (Lane){.stack = stack};
  sem_init(&lane->wakening, 0, 0);
}

static long setting(const char *name, long otherwise) {
  const char *text = getenv(name);
  return text && atol(text) > 0 ? atol(text) : otherwise;
}

// A card runs far more lanes at once, and they share one heap. The last lane has none of the serial code's.
static void project_heap(long trips) {
  static bool has_warned;
  long most = lane_count == 1 ? CARD_BLOCKS : CARD_LANES, width = trips ? trips : block_count * lane_count;
  long bytes = lanes[lane_count - 1].heap_most * (width < most ? width : most);
  if (bytes <= heap_limit || has_warned) return;
  has_warned = true;
  fprintf(stderr, "warning: on a card, a kernel's lanes could need %ld MiB of heap at once; raise LIBOMPTARGET_HEAP_SIZE\n", bytes >> 20);
}

// `trips` counts the iterations that the teams share, or is zero.
void __brogue_sim_launch(void (*function)(void *), void *arguments, long blocks, long lanes_in_block, long trips) {
  pthread_mutex_lock(&launching);
  long most_blocks = setting("OMP_NUM_TEAMS", blocks);
  kernel = function, kernel_arguments = arguments;
  heap_limit = setting("LIBOMPTARGET_HEAP_SIZE", HEAP_BYTES), stack_limit = setting("LIBOMPTARGET_STACK_SIZE", STACK_BYTES);
  block = 0, block_count = blocks < most_blocks ? blocks : most_blocks;
  counts[RUNNING] = lane_count = lanes_in_block;
  clear_shared_memory();
  for (Lane *lane = lanes; lane != lanes + lane_count; lane++) start(lane);
  for (Lane *lane = lanes; lane != lanes + lane_count; lane++) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstack(&attributes, lane->stack, THREAD_STACK);
    if (pthread_create(&lane->thread, &attributes, run_lane, lane)) fault("the system has no thread left for a lane", (Place){});
    pthread_attr_destroy(&attributes);
  }
  for (Lane *lane = lanes; lane != lanes + lane_count; lane++) pthread_join(lane->thread, nullptr);
  project_heap(trips);
  pthread_mutex_unlock(&launching);
}
