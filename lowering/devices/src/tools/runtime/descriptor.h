// Flang's descriptor of an array or a scalar.
#pragma once

enum { MAX_RANK = 15, DESCRIPTOR_VERSION = 20240719 };

// The values of `attribute`.
enum { PLAIN, POINTER, ALLOCATABLE };

// The values of `type`, as `ISO_Fortran_binding.h` has them.
enum {
  INTEGER_1 = 7, INTEGER_2, INTEGER_4, INTEGER_8,
  LOGICAL_2 = 13, LOGICAL_4, LOGICAL_8,
  REAL_4 = 27, REAL_8,
  COMPLEX_4 = 34, COMPLEX_8,
  LOGICAL_1 = 39, CHARACTER_1,
  DERIVED = 42, CHARACTER_2, CHARACTER_4,
  UNSIGNED_1,
};

typedef struct {
  // The stride is in bytes.
  long lower, extent, stride;
} Dimension;

// Only `rank` dimensions exist. If `extra` is odd, the address of a derived type's description follows them.
typedef struct {
  char *base;
  long size;
  int version;
  unsigned char rank;
  signed char type;
  unsigned char attribute, extra;
  Dimension dimensions[];
} Descriptor;

// Room for any descriptor.
typedef union {
  Descriptor descriptor;
  char bytes[sizeof(Descriptor) + (MAX_RANK + 1) * sizeof(Dimension)];
} DescriptorRoom;
