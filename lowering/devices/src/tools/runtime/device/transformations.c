// The intrinsics that rearrange an array. Flang has set each result's rank, and frees its memory.

// Copies one element. An array whose elements are all there is then detached from its sources.
APART void put(const Descriptor *result, long to, const Descriptor *source, long from) {
  move(element(result, to), element(source, from), result->size);
}

void FORTRAN(Reshape)(Descriptor *result, const Descriptor *source, const Descriptor *shape, const Descriptor *pad,
                      const Descriptor *order, AT) {
  take_type(result, source);
  for (int d = 0; d < result->rank; d++) set_extent(result, d, integer_at(shape, d));
  allocate(result, HERE);
  long count = count_of(result), given = count_of(source), padding = pad ? count_of(pad) : 0;
  if (count > given && !padding) fail("`reshape` has too few elements for its shape", HERE);
  for (long n = 0; n < count; n++) {
    long to = 0;
    for (long d = 0, rest = n; d < result->rank; d++) {
      long own = order ? integer_at(order, d) - 1 : d;
      if (own < 0 || own >= result->rank) fail("the `order` of `reshape` is no permutation", HERE);
      to += rest % extent(result, own) * count_below(result, own);
      rest /= extent(result, own);
    }
    put(result, to, n < given ? source : pad, n < given ? n : (n - given) % padding);
  }
  detach(result, HERE);
}

void FORTRAN(Transpose)(Descriptor *result, const Descriptor *matrix, AT) {
  long rows = extent(matrix, 0), columns = extent(matrix, 1);
  take_type(result, matrix);
  set_extent(result, 0, columns);
  set_extent(result, 1, rows);
  allocate(result, HERE);
  for (long n = rows * columns; n--;) put(result, n, matrix, n / columns + n % columns * rows);
  detach(result, HERE);
}

void FORTRAN(Spread)(Descriptor *result, const Descriptor *source, int dimension, long copies, AT) {
  if (dimension < 1 || dimension > result->rank) fail("`dim` is not a dimension of the result", HERE);
  take_type(result, source);
  for (int d = 0; d < result->rank; d++) set_extent(result, d, d + 1 == dimension ? copies : extent(source, d - (d >= dimension)));
  allocate(result, HERE);
  Lines lines = lines_of(result, dimension, HERE);
  for (long n = count_of(source); n--;)
    for (long copy = 0; copy < copies; copy++) put(result, on_line(lines, n, copy), source, n);
  detach(result, HERE);
}

void FORTRAN(Pack)(Descriptor *result, const Descriptor *source, const Descriptor *mask, const Descriptor *vector, AT) {
  long count = count_of(source), chosen = 0, next = 0;
  for (long n = 0; n < count; n++) chosen += is_chosen(mask, n);
  if (vector && extent(vector, 0) < chosen) fail("the `vector` of `pack` is too short", HERE);
  take_type(result, source);
  set_extent(result, 0, vector ? extent(vector, 0) : chosen);
  allocate(result, HERE);
  for (long n = 0; n < count; n++)
    if (is_chosen(mask, n)) put(result, next++, source, n);
  for (; next < extent(result, 0); next++) put(result, next, vector, next);
  detach(result, HERE);
}

void FORTRAN(Unpack)(Descriptor *result, const Descriptor *vector, const Descriptor *mask, const Descriptor *field, AT) {
  take_type(result, vector);
  for (int d = 0; d < mask->rank; d++) set_extent(result, d, extent(mask, d));
  allocate(result, HERE);
  for (long n = 0, next = 0, count = count_of(mask); n < count; n++) {
    if (!is_chosen(mask, n)) put(result, n, field, n);
    else if (next < extent(vector, 0)) put(result, n, vector, next++);
    else fail("the `vector` of `unpack` is too short", HERE);
  }
  detach(result, HERE);
}

// Each line moves by its element of `shifts`, or with none by `all`.
APART void shift(Descriptor *result, const Descriptor *source, const Descriptor *shifts, long all, int dimension,
                  bool is_circular, const Descriptor *boundary, Place place) {
  Lines lines = lines_of(source, dimension ? dimension : -1, place);
  allocate_like(result, source, place);
  for (long line = lines.length ? count_of(source) / lines.length : 0; line--;) {
    long distance = shifts ? integer_at(shifts, line) : all;
    if (is_circular) distance = distance % lines.length + lines.length;
    for (long at = 0; at < lines.length; at++) {
      long to = on_line(lines, line, at), from = is_circular ? (at + distance) % lines.length : at + distance;
      if (from >= 0 && from < lines.length) put(result, to, source, on_line(lines, line, from));
      else if (boundary) put(result, to, boundary, line);
      else if (is_character(result->type)) assign_element(result, to, "", 0);
      else __builtin_memset(element(result, to), 0, result->size);
    }
  }
  detach(result, place);
}

void FORTRAN(Cshift)(Descriptor *result, const Descriptor *source, const Descriptor *shifts, int dimension, AT) {
  shift(result, source, shifts, 0, dimension, true, nullptr, HERE);
}

void FORTRAN(CshiftVector)(Descriptor *result, const Descriptor *source, long distance, AT) {
  shift(result, source, nullptr, distance, 1, true, nullptr, HERE);
}

void FORTRAN(Eoshift)(Descriptor *result, const Descriptor *source, const Descriptor *shifts, const Descriptor *boundary,
                      int dimension, AT) {
  shift(result, source, shifts, 0, dimension, false, boundary, HERE);
}

void FORTRAN(EoshiftVector)(Descriptor *result, const Descriptor *source, long distance, const Descriptor *boundary, AT) {
  shift(result, source, nullptr, distance, 1, false, boundary, HERE);
}

void FORTRAN(TransferSize)(Descriptor *result, const Descriptor *source, const Descriptor *mold, AT, long count) {
  take_type(result, mold);
  if (result->rank) set_extent(result, 0, count);
  allocate(result, HERE);
  long room = count_of(result) * result->size, given = count_of(source);
  for (long n = 0, at = 0; n < given && at < room; n++, at += source->size)
    move(result->base + at, element(source, n), least(source->size, room - at));
}

void FORTRAN(Transfer)(Descriptor *result, const Descriptor *source, const Descriptor *mold, AT) {
  long bytes = count_of(source) * source->size;
  FORTRAN(TransferSize)(result, source, mold, file, line, mold->size ? (bytes + mold->size - 1) / mold->size : 0);
}
