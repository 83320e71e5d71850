// What a descriptor says of its array.

static const Dimension *dimension_of(const Descriptor *array, int dimension, Place place) {
  if (dimension < 1 || dimension > array->rank) fail("`dim` is not a dimension of the array", place);
  return &array->dimensions[dimension - 1];
}

INLINE long lower_bound(const Dimension *dimension) { return dimension->extent ? dimension->lower : 1; }

bool FORTRAN(IsContiguous)(const Descriptor *array) { return is_contiguous(array); }
bool FORTRAN(IsContiguousUpTo)(const Descriptor *array, int end) { return is_contiguous_below(array, least(end, array->rank)); }
bool FORTRAN(IsAssumedSize)(const Descriptor *array) { return array->rank && extent(array, array->rank - 1) == -1; }
long FORTRAN(Size)(const Descriptor *array, AT) { return count_of(array); }
long FORTRAN(SizeDim)(const Descriptor *array, int dimension, AT) { return dimension_of(array, dimension, HERE)->extent; }
long FORTRAN(LboundDim)(const Descriptor *array, int dimension, AT) { return lower_bound(dimension_of(array, dimension, HERE)); }

void FORTRAN(Shape)(char *result, const Descriptor *array, int kind, AT) {
  for (int d = 0; d < array->rank; d++) write_integer(result + d * kind, kind, extent(array, d));
}

void FORTRAN(Lbound)(char *result, const Descriptor *array, int kind, AT) {
  for (int d = 0; d < array->rank; d++) write_integer(result + d * kind, kind, lower_bound(&array->dimensions[d]));
}

void FORTRAN(Ubound)(char *result, const Descriptor *array, int kind, AT) {
  for (int d = 0; d < array->rank; d++)
    write_integer(result + d * kind, kind, lower_bound(&array->dimensions[d]) + extent(array, d) - 1);
}

// Passes an array of assumed rank on. `bounds` is 0 to keep the lower bounds, 1 for ones and 2 for zeros.
void FORTRAN(CopyAndUpdateDescriptor)(Descriptor *to, const Descriptor *from, const Type *type, char attribute, int bounds) {
  *to = *from;
  to->attribute = attribute;
  take_bounds(to, from);
  take_type(to, from);
  if (type) set_derived_type(to, type);
  for (int d = 0; bounds && d < to->rank; d++) to->dimensions[d].lower = bounds == 1;
}
