// Reads and writes elements whose type is known only at run time.

// An integer or a logical is in `whole`. Every number is in the two parts as well.
typedef struct {
  long whole;
  double real, imaginary;
} Number;

INLINE bool is_real(int type) { return type == REAL_4 || type == REAL_8; }
INLINE bool is_complex(int type) { return type == COMPLEX_4 || type == COMPLEX_8; }
INLINE bool is_float(int type) { return is_real(type) || is_complex(type); }
INLINE bool is_logical(int type) { return type == LOGICAL_1 || (type >= LOGICAL_2 && type <= LOGICAL_8); }
INLINE bool is_character(int type) { return type == CHARACTER_1 || type == CHARACTER_2 || type == CHARACTER_4; }
INLINE Number whole_number(long value) { return (Number){value, value}; }

INLINE long read_integer(const void *address, long size) {
  return size == 1   ? *(const signed char *)address
         : size == 2 ? *(const short *)address
         : size == 4 ? *(const int *)address
                     : *(const long *)address;
}

INLINE void write_integer(void *address, long size, long value) {
  if (size == 1) *(char *)address = value;
  else if (size == 2) *(short *)address = value;
  else if (size == 4) *(int *)address = value;
  else *(long *)address = value;
}

APART long integer_at(const Descriptor *array, long number) {
  return read_integer(element(array, number), array->size);
}

// With no mask, every element is chosen.
INLINE bool is_chosen(const Descriptor *mask, long number) { return !mask || integer_at(mask, number); }

INLINE void set_integer_type(Descriptor *array, int kind) {
  array->size = kind;
  array->type = INTEGER_1 + __builtin_ctz(kind);
}

APART void require_numbers(const Descriptor *array, Place place) {
  int type = array->type;
  if (!is_float(type) && !is_logical(type) && (type < INTEGER_1 || type > INTEGER_8))
    fail("a device has this intrinsic only for numbers and logicals of the usual kinds", place);
}

APART Number number_at(const Descriptor *array, long number) {
  const void *address = element(array, number);
  const float *singles = address;
  const double *doubles = address;
  switch (array->type) {
  case REAL_4: return (Number){0, singles[0]};
  case REAL_8: return (Number){0, doubles[0]};
  case COMPLEX_4: return (Number){0, singles[0], singles[1]};
  case COMPLEX_8: return (Number){0, doubles[0], doubles[1]};
  default: return whole_number(read_integer(address, array->size));
  }
}

APART void set_number(const Descriptor *array, long number, Number value) {
  void *address = element(array, number);
  float *singles = address;
  double *doubles = address;
  switch (array->type) {
  case COMPLEX_4: singles[1] = value.imaginary; [[fallthrough]];
  case REAL_4: singles[0] = value.real; break;
  case COMPLEX_8: doubles[1] = value.imaginary; [[fallthrough]];
  case REAL_8: doubles[0] = value.real; break;
  default: write_integer(address, array->size, is_logical(array->type) ? value.whole != 0 : value.whole);
  }
}

INLINE Number plus(Number a, Number b) { return (Number){a.whole + b.whole, a.real + b.real, a.imaginary + b.imaginary}; }

// Only complex numbers may use their second part, since zero times infinity would spoil a real product.
INLINE Number times(Number a, Number b, bool are_complex) {
  if (!are_complex) return (Number){a.whole * b.whole, a.real * b.real};
  return (Number){0, a.real * b.real - a.imaginary * b.imaginary, a.real * b.imaginary + a.imaginary * b.real};
}
