// Reads and makes descriptors. Elements are numbered from zero, in Fortran's order.

#include "../descriptor.h"

typedef struct Type Type;

INLINE long least(long a, long b) { return a < b ? a : b; }
INLINE long greatest(long a, long b) { return a > b ? a : b; }

APART void *take(long bytes, Place place) {
  void *address = malloc(greatest(bytes, 1));
  if (!address) fail("the device's heap is full", place);
  return address;
}

// The two places may overlap. A card moves whole words only where they are aligned.
INLINE void move_here(void *to, const void *from, long bytes) {
  Size bits = (Size)to | (Size)from | bytes;
  bool descends = (Size)to - (Size)from < (Size)bytes;
#define MOVE_BY(Word) \
  _Pragma("nounroll") for (long count = bytes / sizeof(Word), n = 0; n < count; n++) { \
    long at = descends ? count - 1 - n : n; \
    ((Word *)to)[at] = ((const Word *)from)[at]; \
  }
  if (bits % 8 == 0) {
    MOVE_BY(long)
  } else if (bits % 4 == 0) {
    MOVE_BY(int)
  } else {
    MOVE_BY(char)
  }
}

APART void move(void *to, const void *from, long bytes) { move_here(to, from, bytes); }

INLINE long extent(const Descriptor *array, int dimension) { return array->dimensions[dimension].extent; }

// Returns the product of the extents below `end`.
INLINE long count_below(const Descriptor *array, int end) {
  long count = 1;
  for (int d = 0; d < end; d++) count *= extent(array, d);
  return count;
}

INLINE long count_of(const Descriptor *array) { return count_below(array, array->rank); }

// A scalar stands for an array of any shape.
APART char *element(const Descriptor *array, Size number) {
  char *address = array->base;
  for (int d = 0; d < array->rank; d++) {
    Size rest = d + 1 < array->rank ? number / extent(array, d) : 0;
    address += (number - rest * extent(array, d)) * array->dimensions[d].stride;
    number = rest;
  }
  return address;
}

INLINE bool is_contiguous_below(const Descriptor *array, int end) {
  long expected = array->size;
  bool has_gap = false;
  for (int d = 0; d < end; d++) {
    has_gap |= extent(array, d) != 1 && array->dimensions[d].stride != expected;
    expected *= extent(array, d);
  }
  return !has_gap || expected == 0;
}

INLINE bool is_contiguous(const Descriptor *array) { return is_contiguous_below(array, array->rank); }

INLINE const Type **type_slot(const Descriptor *array) { return (const Type **)&array->dimensions[array->rank]; }

// Gives `to` the type of the elements of `from`.
INLINE void take_type(Descriptor *to, const Descriptor *from) {
  to->size = from->size;
  to->type = from->type;
  if (to->extra & 1) *type_slot(to) = from->extra & 1 ? *type_slot(from) : nullptr;
}

INLINE void set_extent(Descriptor *array, int dimension, long count) {
  array->dimensions[dimension] = (Dimension){1, greatest(count, 0)};
}

INLINE void take_bounds(Descriptor *to, const Descriptor *from) {
  for (int d = 0; d < from->rank; d++) to->dimensions[d] = from->dimensions[d];
}

// Sets the strides of a contiguous array, and returns its size in bytes.
INLINE long pack_strides(Descriptor *array) {
  long bytes = array->size;
  for (int d = 0; d < array->rank; d++) {
    array->dimensions[d].stride = bytes;
    bytes *= extent(array, d);
  }
  return bytes;
}

// Gives memory to an array whose type and extents are set.
APART void allocate(Descriptor *array, Place place) { array->base = take(pack_strides(array), place); }

// Makes `result`, which has the rank of `model`, a new array of its type and shape.
APART void allocate_like(Descriptor *result, const Descriptor *model, Place place) {
  take_type(result, model);
  for (int d = 0; d < model->rank; d++) set_extent(result, d, extent(model, d));
  allocate(result, place);
}

// Copies the bytes of each element, between arrays that do not overlap.
APART void copy_elements(const Descriptor *to, const Descriptor *from) {
  for (long n = 0, count = count_of(to); n < count; n++) move(element(to, n), element(from, n), to->size);
}

// The lines of an array along one dimension. They are numbered as the elements of an array without that dimension.
typedef struct {
  long step, length;
} Lines;

// `dimension` counts from one. Zero makes one line of the whole array.
APART Lines lines_of(const Descriptor *array, int dimension, Place place) {
  if (dimension < 0 || dimension > array->rank) fail("`dim` is not a dimension of the array", place);
  if (!dimension) return (Lines){1, count_of(array)};
  return (Lines){count_below(array, dimension - 1), extent(array, dimension - 1)};
}

// Returns the number of an element from that of its line, and its place in that.
APART long on_line(Lines lines, long line, long place) {
  return line % lines.step + lines.step * (place + lines.length * (line / lines.step));
}
