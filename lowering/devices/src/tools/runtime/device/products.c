// `dot_product` and `matmul`.

// A row or a column: the number of its first element, and the distance to the next.
typedef struct {
  const Descriptor *array;
  long first, step;
} Vector;

APART Number inner_product(Vector a, Vector b, long length, bool conjugates) {
  Number sum = {};
  for (long n = 0; n < length; n++) {
    Number x = number_at(a.array, a.first + n * a.step), y = number_at(b.array, b.first + n * b.step);
    if (conjugates) x.imaginary = -x.imaginary;
    if (is_logical(a.array->type)) sum.whole |= x.whole && y.whole;
    else sum = plus(sum, times(x, y, is_complex(a.array->type) || is_complex(b.array->type)));
  }
  return sum;
}

INLINE Number dot_product(const Descriptor *a, const Descriptor *b, Place place) {
  if (extent(a, 0) != extent(b, 0)) fail("the vectors of `dot_product` differ in size", place);
  return inner_product((Vector){a, 0, 1}, (Vector){b, 0, 1}, extent(a, 0), true);
}

#define DOT(name, Result, part) \
  Result FORTRAN(name)(const Descriptor *a, const Descriptor *b, AT) { return dot_product(a, b, HERE).part; }
#define DOT_COMPLEX(name, Part) \
  void FORTRAN(name)(Part *result, const Descriptor *a, const Descriptor *b, AT) { \
    Number sum = dot_product(a, b, HERE); \
    result[0] = sum.real, result[1] = sum.imaginary; \
  }
DOT(DotProductInteger1, signed char, whole) DOT(DotProductInteger2, short, whole)
DOT(DotProductInteger4, int, whole) DOT(DotProductInteger8, long, whole) DOT(DotProductLogical, bool, whole)
DOT(DotProductReal4, float, real) DOT(DotProductReal8, double, real)
DOT_COMPLEX(CppDotProductComplex4, float) DOT_COMPLEX(CppDotProductComplex8, double)

// Flang has set the result's type and rank.
APART void multiply(Descriptor *result, const Descriptor *a, const Descriptor *b, bool transposes, Place place) {
  require_numbers(a, place);
  require_numbers(b, place);
  long length = extent(b, 0), rows = a->rank == 2 ? extent(a, transposes) : 1, columns = b->rank == 2 ? extent(b, 1) : 1;
  if (extent(a, a->rank == 2 && !transposes) != length) fail("the arrays of `matmul` do not fit together", place);
  set_extent(result, 0, a->rank == 2 ? rows : columns);
  if (result->rank == 2) set_extent(result, 1, columns);
  allocate(result, place);
  for (long column = 0; column < columns; column++) {
    for (long row = 0; row < rows; row++) {
      Vector left = transposes ? (Vector){a, row * length, 1} : (Vector){a, row, rows};
      set_number(result, row + rows * column, inner_product(left, (Vector){b, column * length, 1}, length, false));
    }
  }
}

// Flang names one routine for each pair of types. The lowering calls these in their place.
void FORTRAN(Matmul)(Descriptor *result, const Descriptor *a, const Descriptor *b, AT) { multiply(result, a, b, false, HERE); }
void FORTRAN(MatmulTranspose)(Descriptor *result, const Descriptor *a, const Descriptor *b, AT) { multiply(result, a, b, true, HERE); }
