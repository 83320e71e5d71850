// The intrinsics that reduce an array, or each of its lines, to a value or to a place.

typedef enum { SUM, PRODUCT, MAXVAL, MINVAL, IALL, IANY, IPARITY, ALL, ANY, COUNT, PARITY, NORM2 } Reduction;
typedef enum { MAXLOC, MINLOC, FINDLOC } Search;

// Tells whether `a` is greater, or less. Any number beats a NaN.
INLINE bool beats(Number a, Number b, int type, bool is_maximum) {
  if (!is_float(type)) return is_maximum ? a.whole > b.whole : a.whole < b.whole;
  return (b.real != b.real && a.real == a.real) || (is_maximum ? a.real > b.real : a.real < b.real);
}

INLINE Number identity(Reduction how, const Descriptor *array) {
  long most = -1ul >> (65 - 8 * least(array->size, 8));
  switch (how) {
  case PRODUCT: case ALL: return whole_number(1);
  case IALL: return whole_number(-1);
  case MAXVAL: return (Number){-most - 1, -__builtin_inf()};
  case MINVAL: return (Number){most, __builtin_inf()};
  default: return whole_number(0);
  }
}

APART Number reduce_line(Reduction how, const Descriptor *array, const Descriptor *mask, Lines lines, long line) {
  Number result = identity(how, array);
  // The squares are summed in units of the largest element so far, so that they cannot overflow.
  double unit = 0;
  for (long place = 0, seen = 0; place < lines.length; place++) {
    long n = on_line(lines, line, place);
    if (!is_chosen(mask, n)) continue;
    Number own = number_at(array, n);
    switch (how) {
    case SUM: result = plus(result, own); break;
    case PRODUCT: result = times(result, own, is_complex(array->type)); break;
    case MAXVAL: case MINVAL: result = !seen++ || beats(own, result, array->type, how == MAXVAL) ? own : result; break;
    case IALL: result.whole &= own.whole; break;
    case IANY: result.whole |= own.whole; break;
    case IPARITY: result.whole ^= own.whole; break;
    case ALL: result.whole &= !!own.whole; break;
    case ANY: result.whole |= !!own.whole; break;
    case COUNT: result.whole += !!own.whole; break;
    case PARITY: result.whole ^= !!own.whole; break;
    case NORM2:
      double size = __builtin_fabs(own.real), ratio = size > unit ? unit / size : size == unit ? 1 : size / unit;
      result.real = size > unit ? result.real * ratio * ratio + 1 : result.real + ratio * ratio;
      unit = size > unit ? size : unit;
    }
  }
  if (how == NORM2) result.real = unit * __builtin_sqrt(result.real);
  return result;
}

INLINE Number reduce(Reduction how, const Descriptor *array, const Descriptor *mask) {
  return reduce_line(how, array, mask, lines_of(array, 0, NOWHERE), 0);
}

// Makes `result`, whose type is set, an array with an element for each line.
APART Lines allocate_for_lines(Descriptor *result, const Descriptor *array, int dimension, Place place) {
  Lines lines = lines_of(array, dimension ? dimension : -1, place);
  for (int d = 0; d < result->rank; d++) set_extent(result, d, extent(array, d + (d + 1 >= dimension)));
  allocate(result, place);
  return lines;
}

APART void reduce_lines(Reduction how, Descriptor *result, const Descriptor *array, int dimension, const Descriptor *mask, AT) {
  require_numbers(array, HERE);
  if (how != COUNT) take_type(result, array);
  Lines lines = allocate_for_lines(result, array, dimension, HERE);
  for (long line = count_of(result); line--;) set_number(result, line, reduce_line(how, array, mask, lines, line));
}

#define WHOLE(name, Result, part, how) \
  Result FORTRAN(name)(const Descriptor *array, AT, int, const Descriptor *mask) { return reduce(how, array, mask).part; }
#define WHOLE_COMPLEX(name, Part, how) \
  void FORTRAN(name)(Part *result, const Descriptor *array, AT, int, const Descriptor *mask) { \
    Number total = reduce(how, array, mask); \
    result[0] = total.real, result[1] = total.imaginary; \
  }
#define BY_LINE(name, how) \
  void FORTRAN(name)(Descriptor *result, const Descriptor *array, int dimension, AT, const Descriptor *mask) { \
    reduce_lines(how, result, array, dimension, mask, file, line); \
  }
#define WHOLE_UNMASKED(name, Result, part, how) \
  Result FORTRAN(name)(const Descriptor *array, AT, int) { return reduce(how, array, nullptr).part; }
#define BY_LINE_UNMASKED(name, how) \
  void FORTRAN(name)(Descriptor *result, const Descriptor *array, int dimension, AT) { \
    reduce_lines(how, result, array, dimension, nullptr, file, line); \
  }

WHOLE(SumInteger1, signed char, whole, SUM) WHOLE(SumInteger2, short, whole, SUM)
WHOLE(SumInteger4, int, whole, SUM) WHOLE(SumInteger8, long, whole, SUM)
WHOLE(SumReal4, float, real, SUM) WHOLE(SumReal8, double, real, SUM)
WHOLE_COMPLEX(CppSumComplex4, float, SUM) WHOLE_COMPLEX(CppSumComplex8, double, SUM)
BY_LINE(SumDim, SUM)

WHOLE(ProductInteger1, signed char, whole, PRODUCT) WHOLE(ProductInteger2, short, whole, PRODUCT)
WHOLE(ProductInteger4, int, whole, PRODUCT) WHOLE(ProductInteger8, long, whole, PRODUCT)
WHOLE(ProductReal4, float, real, PRODUCT) WHOLE(ProductReal8, double, real, PRODUCT)
WHOLE_COMPLEX(CppProductComplex4, float, PRODUCT) WHOLE_COMPLEX(CppProductComplex8, double, PRODUCT)
BY_LINE(ProductDim, PRODUCT)

WHOLE(MaxvalInteger1, signed char, whole, MAXVAL) WHOLE(MaxvalInteger2, short, whole, MAXVAL)
WHOLE(MaxvalInteger4, int, whole, MAXVAL) WHOLE(MaxvalInteger8, long, whole, MAXVAL)
WHOLE(MaxvalReal4, float, real, MAXVAL) WHOLE(MaxvalReal8, double, real, MAXVAL)
BY_LINE(MaxvalDim, MAXVAL)

WHOLE(MinvalInteger1, signed char, whole, MINVAL) WHOLE(MinvalInteger2, short, whole, MINVAL)
WHOLE(MinvalInteger4, int, whole, MINVAL) WHOLE(MinvalInteger8, long, whole, MINVAL)
WHOLE(MinvalReal4, float, real, MINVAL) WHOLE(MinvalReal8, double, real, MINVAL)
BY_LINE(MinvalDim, MINVAL)

WHOLE(IAll1, signed char, whole, IALL) WHOLE(IAll2, short, whole, IALL)
WHOLE(IAll4, int, whole, IALL) WHOLE(IAll8, long, whole, IALL) BY_LINE(IAllDim, IALL)
WHOLE(IAny1, signed char, whole, IANY) WHOLE(IAny2, short, whole, IANY)
WHOLE(IAny4, int, whole, IANY) WHOLE(IAny8, long, whole, IANY) BY_LINE(IAnyDim, IANY)
WHOLE(IParity1, signed char, whole, IPARITY) WHOLE(IParity2, short, whole, IPARITY)
WHOLE(IParity4, int, whole, IPARITY) WHOLE(IParity8, long, whole, IPARITY) BY_LINE(IParityDim, IPARITY)

WHOLE_UNMASKED(All, bool, whole, ALL) BY_LINE_UNMASKED(AllDim, ALL)
WHOLE_UNMASKED(Any, bool, whole, ANY) BY_LINE_UNMASKED(AnyDim, ANY)
WHOLE_UNMASKED(Parity, bool, whole, PARITY) BY_LINE_UNMASKED(ParityDim, PARITY)
WHOLE_UNMASKED(Norm2_4, float, real, NORM2) WHOLE_UNMASKED(Norm2_8, double, real, NORM2)
BY_LINE_UNMASKED(Norm2Dim, NORM2) WHOLE_UNMASKED(Count, long, whole, COUNT)

void FORTRAN(CountDim)(Descriptor *result, const Descriptor *array, int dimension, int kind, AT) {
  set_integer_type(result, kind);
  reduce_lines(COUNT, result, array, dimension, nullptr, file, line);
}

INLINE bool matches(const Descriptor *array, long n, const Descriptor *target) {
  if (array->type == CHARACTER_1)
    return !FORTRAN(CharacterCompareScalar1)((void *)element(array, n), (void *)target->base, array->size, target->size);
  Number a = number_at(array, n), b = number_at(target, 0);
  if (is_logical(array->type)) return !a.whole == !b.whole;
  return is_float(array->type) || is_float(target->type) ? a.real == b.real && a.imaginary == b.imaginary : a.whole == b.whole;
}

// Returns a place on a line, or -1.
APART long search_line(Search how, const Descriptor *array, const Descriptor *target, const Descriptor *mask, bool back, Lines lines, long line) {
  long found = -1;
  Number best = {};
  for (long step = 0; step < lines.length; step++) {
    long place = back ? lines.length - 1 - step : step, n = on_line(lines, line, place);
    if (!is_chosen(mask, n)) continue;
    if (how == FINDLOC) {
      if (matches(array, n, target)) return place;
    } else if (found < 0 || beats(number_at(array, n), best, array->type, how == MAXLOC)) {
      found = place, best = number_at(array, n);
    }
  }
  return found;
}

// With no dimension, the result has the subscripts of one element.
APART void locate(Search how, Descriptor *result, const Descriptor *array, const Descriptor *target, int kind, int dimension,
                   const Descriptor *mask, bool back, Place place) {
  if (how != FINDLOC || array->type != CHARACTER_1) require_numbers(array, place);
  set_integer_type(result, kind);
  if (dimension) {
    Lines lines = allocate_for_lines(result, array, dimension, place);
    for (long line = count_of(result); line--;)
      write_integer(element(result, line), kind, 1 + search_line(how, array, target, mask, back, lines, line));
    return;
  }
  set_extent(result, 0, array->rank);
  allocate(result, place);
  long found = search_line(how, array, target, mask, back, lines_of(array, 0, place), 0);
  for (int d = 0; d < array->rank; d++)
    write_integer(element(result, d), kind, found < 0 ? 0 : 1 + found / count_below(array, d) % extent(array, d));
}

#define LOCATE(name, how) \
  void FORTRAN(name)(Descriptor *result, const Descriptor *array, int kind, AT, const Descriptor *mask, bool back) { \
    locate(how, result, array, nullptr, kind, 0, mask, back, HERE); \
  }
#define LOCATE_BY_LINE(name, how) \
  void FORTRAN(name)(Descriptor *result, const Descriptor *array, int kind, int dimension, AT, const Descriptor *mask, bool back) { \
    locate(how, result, array, nullptr, kind, dimension, mask, back, HERE); \
  }

LOCATE(MaxlocInteger1, MAXLOC) LOCATE(MaxlocInteger2, MAXLOC) LOCATE(MaxlocInteger4, MAXLOC)
LOCATE(MaxlocInteger8, MAXLOC) LOCATE(MaxlocReal4, MAXLOC) LOCATE(MaxlocReal8, MAXLOC) LOCATE_BY_LINE(MaxlocDim, MAXLOC)
LOCATE(MinlocInteger1, MINLOC) LOCATE(MinlocInteger2, MINLOC) LOCATE(MinlocInteger4, MINLOC)
LOCATE(MinlocInteger8, MINLOC) LOCATE(MinlocReal4, MINLOC) LOCATE(MinlocReal8, MINLOC) LOCATE_BY_LINE(MinlocDim, MINLOC)

void FORTRAN(Findloc)(Descriptor *result, const Descriptor *array, const Descriptor *target, int kind, AT,
                      const Descriptor *mask, bool back) {
  locate(FINDLOC, result, array, target, kind, 0, mask, back, HERE);
}

void FORTRAN(FindlocDim)(Descriptor *result, const Descriptor *array, const Descriptor *target, int kind, int dimension, AT,
                         const Descriptor *mask, bool back) {
  locate(FINDLOC, result, array, target, kind, dimension, mask, back, HERE);
}
