// Keeps account of the memory that is on the card of `sim`, which shares the host's addresses.
//
// libomptarget's host plugin takes that memory from `malloc`, and has no way to ask about it. So the library's own
// imports of `malloc` and `free` are pointed here.

#include <dlfcn.h>
#include <link.h>
#include <pthread.h>
#include <search.h>
#include <sys/mman.h>

enum { UNDEFINED = 0xcd };

static pthread_mutex_t accounting = PTHREAD_MUTEX_INITIALIZER;
static void *spans;

// Spans that overlap count as equal.
static int compare_spans(const void *left, const void *right) {
  const Span *a = left, *b = right;
  return (a->begin >= b->end) - (b->begin >= a->end);
}

static void forget(Span span) {
  for (Span **found; (found = tfind(&span, &spans, compare_spans));) {
    Span *old = *found;
    tdelete(old, &spans, compare_spans);
    free(old);
  }
}

static void *take(Size size) {
  char *address = malloc(size);
  Span *span = address && size ? malloc(sizeof *span) : nullptr;
  if (!span) return address;
  *span = (Span){memset(address, UNDEFINED, size), address + size};
  pthread_mutex_lock(&accounting);
  // Another library may have freed what libomptarget allocated here before.
  forget(*span);
  tsearch(span, &spans, compare_spans);
  pthread_mutex_unlock(&accounting);
  return address;
}

static void give(void *address) {
  pthread_mutex_lock(&accounting);
  forget((Span){address, (char *)address + 1});
  pthread_mutex_unlock(&accounting);
  free(address);
}

// The file that is loaded at an address.
typedef struct {
  const char *address;
  Span segment;
  struct dl_phdr_info file;
} Loaded;

static int match_segment(struct dl_phdr_info *file, Size, void *wanted) {
  Loaded *loaded = wanted;
  for (const Elf64_Phdr *header = file->dlpi_phdr; header != file->dlpi_phdr + file->dlpi_phnum; header++) {
    const char *begin = (const char *)(file->dlpi_addr + header->p_vaddr);
    if (header->p_type == PT_LOAD && (Size)(loaded->address - begin) < header->p_memsz)
      return *loaded = (Loaded){loaded->address, {begin, begin + header->p_memsz}, *file}, true;
  }
  return false;
}

// Images are on the card too. They alone export a channel.
static bool find_in_image(const void *address, Span *found) {
  Loaded loaded = {address};
  if (!dl_iterate_phdr(match_segment, &loaded) || !*loaded.file.dlpi_name) return false;
  void *file = dlopen(loaded.file.dlpi_name, RTLD_LAZY | RTLD_NOLOAD);
  bool is_image = file && dlsym(file, "__brogue_channel");
  if (file) dlclose(file);
  *found = loaded.segment;
  return is_image;
}

static bool find(const void *address, Span *found) {
#ifdef SHARES_MEMORY
  *found = (Span){nullptr, (const char *)-1};
  return true;
#endif
  pthread_mutex_lock(&accounting);
  Span **known = tfind(&(Span){address, (const char *)address + 1}, &spans, compare_spans);
  if (known) *found = **known;
  pthread_mutex_unlock(&accounting);
  return known || find_in_image(address, found);
}

// A program and its shared libraries all use the first of these that the loader finds.
[[gnu::weak]] struct {
  bool (*find)(const void *, Span *);
  void *(*take)(Size);
  void (*give)(void *);
} __brogue_sim_memory = {find, take, give};

static void redirect_imports(const struct dl_phdr_info *file) {
  Size values[DT_NUM] = {};
  for (const Elf64_Phdr *header = file->dlpi_phdr; header != file->dlpi_phdr + file->dlpi_phnum; header++) {
    const Elf64_Dyn *entry = (const Elf64_Dyn *)(file->dlpi_addr + header->p_vaddr);
    for (; header->p_type == PT_DYNAMIC && entry->d_tag != DT_NULL; entry++)
      if ((Size)entry->d_tag < DT_NUM) values[entry->d_tag] = entry->d_un.d_val;
  }
  const int tables[][2] = {{DT_RELA, DT_RELASZ}, {DT_JMPREL, DT_PLTRELSZ}};
  for (int table = 0; table < 2; table++) {
    const Elf64_Rela *first = (const Elf64_Rela *)values[tables[table][0]];
    for (const Elf64_Rela *import = first; import != first + values[tables[table][1]] / sizeof *first; import++) {
      const Elf64_Sym *symbol = (const Elf64_Sym *)values[DT_SYMTAB] + ELF64_R_SYM(import->r_info);
      const char *name = (const char *)values[DT_STRTAB] + symbol->st_name;
      void *own = !strcmp(name, "malloc") ? (void *)take : !strcmp(name, "free") ? (void *)give : nullptr;
      if (!own) continue;
      Size slot = file->dlpi_addr + import->r_offset, page = getpagesize();
      if (mprotect((void *)(slot & -page), page, PROT_READ | PROT_WRITE)) quit("`sim` cannot follow libomptarget's memory");
      *(void **)slot = own;
    }
  }
}

static void watch_memory(void) {
  Loaded loaded = {dlsym(RTLD_DEFAULT, "__tgt_rtl_init")};
  if (__brogue_sim_memory.take != take) return;
  if (!dl_iterate_phdr(match_segment, &loaded)) quit("`sim` cannot find libomptarget");
  redirect_imports(&loaded.file);
}
