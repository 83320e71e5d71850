// Stands between the program and libomptarget's launches, to give each device a channel and to read it.

#include <pthread.h>
#include <signal.h>

int omp_get_num_devices(void), omp_get_initial_device(void);
void *omp_get_mapped_ptr(const void *address, int device), *llvm_omp_target_alloc_host(Size size, int device);
int omp_target_memcpy(void *to, const void *from, Size size, Size to_offset, Size from_offset, int to_device, int from_device);
int __real___tgt_target_kernel(void *place, long device, int teams, int threads, void *region, void *arguments);

// This is never read. It is the name by which libomptarget finds the variable of each image.
static Channel *counterpart;

[[gnu::used, gnu::section("brogue_offload_entries")]] static const struct {
  long reserved;
  short version, language;
  int flags;
  void *address;
  const char *name;
  long size, data;
  void *second_address;
} entry = {0, 1, 1, 0, &counterpart, "__brogue_channel", sizeof counterpart};

typedef struct Device {
  struct Device *next;
  long number, launches;
  Channel *channel;
  // How many bytes of its records are read.
  Size read;
} Device;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Device *devices;

// A kernel that halts does not return, so another thread must hear of it.
static void *watch(void *channel_owner) {
  Device *device = channel_owner;
  while (!__atomic_load_n(&device->channel->halt.is_ready, __ATOMIC_ACQUIRE)) usleep(20000);
  pthread_mutex_lock(&lock);
  replay(device->channel, device->read);
  halt(&device->channel->halt);
}

static void start_watching(Device *device) {
  // The program's signals are not for this thread.
  sigset_t all, old;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &old);
  pthread_t thread;
  if (pthread_create(&thread, nullptr, watch, device)) quit("the system has no thread left to serve a device");
  pthread_detach(thread);
  pthread_sigmask(SIG_SETMASK, &old, nullptr);
}

// Returns null if `number` is the host, or a device for which there is no image.
static Device *open_device(long number) {
  for (Device *device = devices; device; device = device->next)
    if (device->number == number) return device;
  void *variable = number >= 0 && number < omp_get_num_devices() ? omp_get_mapped_ptr(&counterpart, number) : nullptr;
  if (!variable) return nullptr;
  Device *device = malloc(sizeof *device);
  Channel *channel = llvm_omp_target_alloc_host(sizeof *channel + CHANNEL_BYTES, number);
  if (!device || !channel) quit("there is no memory left for a device's output");
  memset(channel, 0, sizeof *channel + CHANNEL_BYTES);
  channel->capacity = CHANNEL_BYTES;
#ifdef HAS_SIM
  channel->find = __brogue_sim_memory.find, channel->take = __brogue_sim_memory.take, channel->give = __brogue_sim_memory.give;
#endif
  if (omp_target_memcpy(variable, &channel, sizeof channel, 0, 0, number, omp_get_initial_device()))
    quit("a device cannot be told where its output goes");
  *device = (Device){devices, number, 0, channel};
  start_watching(device);
  return devices = device;
}

// The room is used again only when no kernel is running that could write there.
static void drain(Device *device) {
  Channel *channel = device->channel;
  device->read = replay(channel, device->read);
  if (device->launches || !channel->used) return;
  if (channel->used > channel->capacity)
    fprintf(stderr, "warning: a kernel printed more than %d MiB of data, and the rest is lost\n", CHANNEL_BYTES >> 20);
  memset(channel->records, 0, device->read);
  channel->used = device->read = 0;
}

[[gnu::visibility("hidden")]]
int __wrap___tgt_target_kernel(void *place, long number, int teams, int threads, void *region, void *arguments) {
  pthread_mutex_lock(&lock);
  Device *device = open_device(number);
  if (device) device->launches++;
  pthread_mutex_unlock(&lock);
  int status = __real___tgt_target_kernel(place, number, teams, threads, region, arguments);
  if (device) {
    pthread_mutex_lock(&lock);
    device->launches--;
    drain(device);
    pthread_mutex_unlock(&lock);
  }
  return status;
}
