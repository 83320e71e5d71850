// `malloc` and `free`. NVIDIA's driver has its own, and so has `sim`. AMD's would need a device runtime.

#if defined(__AMDGCN__) || defined(OWN_HEAP)

// This heap takes no lock, so lanes in lockstep can share it. A block's size is a power of two. A block is known by the
// offset after its header, so zero means none.
typedef struct {
  Size power;
  // While it is free, the next free block of its size.
  Size next;
} Header;

alignas(16) static char heap[HEAP_BYTES];
static Size heap_used;
// The head of each list has an offset in its low half. Its high half counts changes, so that a stale swap fails.
static Size free_lists[65];

static bool set_head(Size *list, Size head, Size first) {
  Size next = ((head >> 32) + 1) << 32 | (unsigned)first;
  return __atomic_compare_exchange_n(list, &head, next, false, __ATOMIC_ACQ_REL, __ATOMIC_RELAXED);
}

void *malloc(Size size) {
  if (size >= HEAP_BYTES) return nullptr;
  Size power = 64 - __builtin_clzl(size + sizeof(Header) - 1), *list = &free_lists[power], head;
  while ((unsigned)(head = __atomic_load_n(list, __ATOMIC_ACQUIRE))) {
    Header *reused = (Header *)(heap + (unsigned)head) - 1;
    if (set_head(list, head, __atomic_load_n(&reused->next, __ATOMIC_RELAXED))) return reused + 1;
  }
  Size length = 1ul << power, start = __atomic_fetch_add(&heap_used, length, __ATOMIC_RELAXED);
  if (start + length > HEAP_BYTES) return nullptr;
  Header *fresh = (Header *)(heap + start);
  fresh->power = power;
  return fresh + 1;
}

void free(void *address) {
  if (!address) return;
  Header *header = (Header *)address - 1;
  Size *list = &free_lists[header->power], head;
  do {
    head = __atomic_load_n(list, __ATOMIC_RELAXED);
    __atomic_store_n(&header->next, (unsigned)head, __ATOMIC_RELAXED);
  } while (!set_head(list, head, (char *)address - heap));
}

#else

#ifdef __x86_64__
#define malloc __brogue_sim_malloc
#define free __brogue_sim_free
#endif
void *malloc(Size size);
void free(void *address);

#endif
