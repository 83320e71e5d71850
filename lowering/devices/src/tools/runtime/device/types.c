// Initialises, copies and destroys values of derived types, by the descriptions that Flang makes of them.

// A pointer component of a description is itself a descriptor.
#define POINTER_TO(Target, rank, addendum) \
  struct { const Target *at; long header[2]; Dimension dimensions[rank]; long tail[2 * addendum]; }
#define LENGTH(list) ((list).at ? (list).dimensions[0].extent : 0)

enum { IN_PLACE = 1, POINTED_TO, ALLOCATED, AUTOMATIC };
enum { OF_INTEGERS, OF_UNSIGNED, OF_REALS, OF_COMPLEX, OF_CHARACTERS, OF_LOGICALS, OF_DERIVED };

typedef struct {
  long genre, value;
} Value;

typedef struct {
  POINTER_TO(char, 0, 0) name;
  unsigned char genre, category, kind, rank;
  long offset;
  Value length;
  POINTER_TO(Type, 0, 1) derived;
  POINTER_TO(Value, 1, 1) parameters;
  POINTER_TO(Value, 2, 1) bounds;
  const char *initial;
} Component;

typedef struct {
  POINTER_TO(char, 0, 0) name;
  long offset;
  void *initial;
} ProcedureComponent;

enum { WRITES_ITSELF = 5, ELEMENTAL_FINAL = 7, ASSUMED_RANK_FINAL, SCALAR_FINAL };

typedef struct {
  unsigned char which, takes_descriptors;
  void (*procedure)(const void *);
} Special;

struct Type {
  POINTER_TO(void, 1, 1) bindings;
  POINTER_TO(char, 0, 0) name;
  long size;
  POINTER_TO(Type, 0, 1) uninstantiated;
  POINTER_TO(long, 1, 0) kinds;
  POINTER_TO(char, 1, 0) lengths;
  POINTER_TO(Component, 1, 1) components;
  POINTER_TO(ProcedureComponent, 1, 1) procedures;
  POINTER_TO(Special, 1, 1) specials;
  int special_bits;
  bool has_parent, needs_no_initialization, needs_no_destruction, needs_no_finalization, has_no_defined_assignment;
};
static_assert(sizeof(Type) == 440 && sizeof(Component) == 256);

#define EACH_COMPONENT(name, type) \
  for (const Component *name = (type)->components.at, *end = name + LENGTH((type)->components); name != end; name++)

// Returns the description of an array's elements, if they have one.
INLINE const Type *type_of(const Descriptor *array) {
  const Type *type = array->type == DERIVED && array->extra & 1 ? *type_slot(array) : nullptr;
  // A descriptor that was mapped still points to the host's description.
  [[maybe_unused]] const char *const IS_THE_HOSTS = "the description of a derived type is on the host, where a device cannot read it";
#ifndef HAS_TYPES
  if (type) fail(IS_THE_HOSTS, NOWHERE);
  return nullptr;
#elifdef __x86_64__
  Span span;
  if (type && !__brogue_channel->find(type, &span)) fail(IS_THE_HOSTS, NOWHERE);
#endif
  return type;
}

INLINE void set_derived_type(Descriptor *array, const Type *type) {
  array->type = DERIVED;
  array->size = type->size;
  if (array->extra & 1) *type_slot(array) = type;
}

static int type_code(int category, int kind) {
  int power = kind ? __builtin_ctz(kind) : 0;
  switch (category) {
  case OF_INTEGERS: return INTEGER_1 + power;
  case OF_UNSIGNED: return UNSIGNED_1 + power;
  case OF_REALS: return kind == 4 ? REAL_4 : REAL_8;
  case OF_COMPLEX: return kind == 4 ? COMPLEX_4 : COMPLEX_8;
  case OF_CHARACTERS: return kind == 1 ? CHARACTER_1 : CHARACTER_2 + power - 1;
  case OF_LOGICALS: return kind == 1 ? LOGICAL_1 : LOGICAL_2 + power - 1;
  default: return DERIVED;
  }
}

static long size_of_element(const Component *component) {
  switch (component->category) {
  case OF_DERIVED: return component->derived.at ? component->derived.at->size : 0;
  case OF_CHARACTERS: return component->kind * component->length.value;
  case OF_COMPLEX: return 2 * component->kind;
  default: return component->kind;
  }
}

// Returns how many elements a component has that lies in place.
static long count_in_place(const Component *component) {
  long count = 1;
  for (const Value *pair = component->bounds.at; pair != component->bounds.at + 2 * component->rank; pair += 2)
    count *= greatest(pair[1].value - pair[0].value + 1, 0);
  return count;
}

static void initialize_value(char *value, const Type *type) {
  if (type->needs_no_initialization) return;
  EACH_COMPONENT(component, type) {
    char *address = value + component->offset;
    const Type *inner = component->derived.at;
    if (component->genre == AUTOMATIC) fail("a device has no types with length parameters", NOWHERE);
    if (component->genre != IN_PLACE) {
      Descriptor *array = (Descriptor *)address;
      bool is_derived = component->category == OF_DERIVED;
      *array = (Descriptor){nullptr, size_of_element(component), DESCRIPTOR_VERSION, component->rank,
                            type_code(component->category, component->kind),
                            component->genre == POINTED_TO ? POINTER : ALLOCATABLE, is_derived};
      for (int d = 0; d < array->rank; d++) set_extent(array, d, 0);
      if (is_derived) *type_slot(array) = inner;
      if (component->initial) {
        const Descriptor *target = (const Descriptor *)component->initial;
        array->base = target->base;
        array->size = target->size;
        take_bounds(array, target);
      }
    } else if (component->initial) {
      move(address, component->initial, count_in_place(component) * size_of_element(component));
    } else if (inner) {
      for (long n = count_in_place(component); n--;) initialize_value(address + n * inner->size, inner);
    }
  }
  for (long n = 0; n < LENGTH(type->procedures); n++)
    *(void **)(value + type->procedures.at[n].offset) = type->procedures.at[n].initial;
}

APART void initialize(const Descriptor *array) {
  const Type *type = type_of(array);
  for (long n = type ? count_of(array) : 0; n--;) initialize_value(element(array, n), type);
}

// Gives a value that was copied byte for byte its own copy of what it has allocated.
static void detach_value(char *value, const Type *type, Place place) {
  if (type->needs_no_destruction) return;
  EACH_COMPONENT(component, type) {
    Descriptor *array = (Descriptor *)(value + component->offset);
    const Type *inner = component->derived.at;
    char *first = (char *)array;
    long count = 0;
    if (component->genre == IN_PLACE) {
      count = count_in_place(component);
    } else if (component->genre == ALLOCATED && array->base) {
      count = count_of(array);
      first = take(count * array->size, place);
      move(first, array->base, count * array->size);
      array->base = first;
      inner = type_of(array);
    }
    while (inner && count--) detach_value(first + count * inner->size, inner, place);
  }
}

APART void detach(const Descriptor *array, Place place) {
  const Type *type = type_of(array);
  for (long n = type && !type->needs_no_destruction ? count_of(array) : 0; n--;)
    detach_value(element(array, n), type, place);
}

// Makes a descriptor of `count` values that lie side by side, or of one value if `rank` is zero.
INLINE Descriptor *describe(void *room, char *first, const Type *type, int rank, long count) {
  Descriptor *array = room;
  *array = (Descriptor){first, type->size, DESCRIPTOR_VERSION, rank, DERIVED, PLAIN, 1};
  for (int d = 0; d < rank; d++) set_extent(array, d, d ? 1 : count);
  pack_strides(array);
  *type_slot(array) = type;
  return array;
}

// Calls the final procedure of `type` itself that suits the array's rank.
APART void call_final(const Descriptor *array, const Type *type) {
  const Special *best = nullptr;
  for (const Special *own = type->specials.at; own != type->specials.at + LENGTH(type->specials); own++) {
    bool suits = own->which == ELEMENTAL_FINAL || own->which == ASSUMED_RANK_FINAL || own->which == SCALAR_FINAL + array->rank;
    if (suits && (!best || own->which > best->which)) best = own;
  }
  if (!best) return;
  if (best->which != ELEMENTAL_FINAL) return best->procedure(best->takes_descriptors & 1 ? (const void *)array : array->base);
  for (long n = 0, room[5]; n < count_of(array); n++) {
    char *value = element(array, n);
    best->procedure(best->takes_descriptors & 1 ? (void *)describe(room, value, type, 0, 1) : value);
  }
}

static void destroy_as(const Descriptor *array, const Type *type, bool finalizes) {
  if (type->needs_no_destruction) return;
  if (finalizes && !type->needs_no_finalization) call_final(array, type);
  for (long n = 0, count = count_of(array); n < count; n++) {
    EACH_COMPONENT(component, type) {
      Descriptor *own = (Descriptor *)(element(array, n) + component->offset);
      const Type *inner = component->derived.at;
      if (component->genre == ALLOCATED && own->base) {
        if ((inner = type_of(own))) destroy_as(own, inner, finalizes);
        free(own->base);
        own->base = nullptr;
      } else if (component->genre == IN_PLACE && inner && !(type->has_parent && component == type->components.at)) {
        DescriptorRoom room;
        destroy_as(describe(&room, (char *)own, inner, component->rank, count_in_place(component)), inner, finalizes);
      }
    }
  }
  if (type->has_parent) destroy_as(array, type->components.at->derived.at, finalizes);
}

APART void destroy(const Descriptor *array, bool finalizes) {
  const Type *type = type_of(array);
  if (type && array->base) destroy_as(array, type, finalizes);
}

// Gives a private copy an allocation, with no value, wherever its original has one.
static void mirror_value(char *copy, const char *original, const Type *type, Place place) {
  if (type->needs_no_destruction) return;
  EACH_COMPONENT(component, type) {
    Descriptor *own = (Descriptor *)(copy + component->offset);
    const Descriptor *model = (const Descriptor *)(original + component->offset);
    const Type *inner = component->derived.at;
    long count = component->genre == IN_PLACE ? count_in_place(component) : 0;
    char *to = (char *)own;
    const char *from = (const char *)model;
    if (component->genre == ALLOCATED && model->base) {
      own->size = model->size;
      take_bounds(own, model);
      allocate(own, place);
      initialize(own);
      count = count_of(own), to = own->base, from = model->base;
    }
    while (inner && count--) mirror_value(to + count * inner->size, from + count * inner->size, inner, place);
  }
}

void FORTRAN(Initialize)(const Descriptor *array, AT) { initialize(array); }
void FORTRAN(Destroy)(const Descriptor *array) { destroy(array, true); }
void FORTRAN(DestroyWithoutFinalization)(const Descriptor *array) { destroy(array, false); }

void FORTRAN(InitializeClone)(const Descriptor *copy, const Descriptor *original, AT) {
  const Type *type = type_of(copy);
  for (long n = type ? count_of(copy) : 0; n--;) mirror_value(element(copy, n), element(original, n), type, HERE);
}

static bool extends(const Type *type, const Type *ancestor) {
  while (type && type != ancestor) type = type->has_parent ? type->components.at->derived.at : nullptr;
  return type;
}

bool FORTRAN(ClassIs)(const Descriptor *value, const Type *type) { return extends(type_of(value), type); }

bool FORTRAN(SameTypeAs)(const Descriptor *a, const Descriptor *b) {
  return a->type == b->type && a->type > 0 && type_of(a) == type_of(b);
}

bool FORTRAN(ExtendsTypeOf)(const Descriptor *value, const Descriptor *mold) {
  if (mold->type < 0) return true;
  return type_of(mold) ? extends(type_of(value), type_of(mold)) : value->type == mold->type;
}
