// Intrinsic assignment, and the copies that pass a section as a contiguous array.

enum {
  // The left side has a value, whose allocations are to be freed, and may be an allocatable that does not fit.
  REPLACES = 1,
  FINALIZES = 2,
  KEEPS_LENGTH = 4,
};

INLINE Span span_of(const Descriptor *array) {
  Span span = {array->base, array->base + array->size};
  for (int d = 0; d < array->rank; d++) {
    long reach = (extent(array, d) - 1) * array->dimensions[d].stride;
    span = (Span){span.begin + least(reach, 0), span.end + greatest(reach, 0)};
  }
  return span;
}

APART bool overlap(const Descriptor *a, const Descriptor *b) {
  Span first = span_of(a), second = span_of(b);
  return first.begin < second.end && second.begin < first.end;
}

INLINE bool conforms(const Descriptor *to, const Descriptor *from) {
  bool is_same = true;
  for (int d = 0; d < from->rank; d++) is_same &= extent(to, d) == extent(from, d);
  return is_same;
}

// A string is cut, or padded with blanks.
APART void assign_element(const Descriptor *to, long number, const char *value, long size) {
  char *address = element(to, number);
  move(address, value, least(to->size, size));
  int width = to->type == CHARACTER_4 ? 4 : to->type == CHARACTER_2 ? 2 : 1;
  for (long at = size; is_character(to->type) && at < to->size; at++) address[at] = at % width ? 0 : ' ';
}

// Serves every case, by way of a copy of the right side, which may be a part of the left.
APART void assign_by_copy(Descriptor *to, const Descriptor *from, int how, Place place) {
  const Type *type = type_of(from);
  if (type && how & FINALIZES && !type->has_no_defined_assignment)
    fail("a device cannot assign a type whose components have a defined assignment", place);
  DescriptorRoom room;
  Descriptor *copy = &room.descriptor;
  *copy = *from;
  take_bounds(copy, from);
  take_type(copy, from);
  allocate(copy, place);
  copy_elements(copy, from);
  detach(copy, place);

  if (how & REPLACES) destroy(to, how & FINALIZES);
  if (how & REPLACES && to->attribute == ALLOCATABLE) {
    bool keeps_type = how & KEEPS_LENGTH || (to->size == copy->size && to->type == copy->type);
    if (!to->base && to->rank != copy->rank) fail("a scalar is assigned to an array that is not allocated", place);
    if (!(how & KEEPS_LENGTH)) take_type(to, copy);
    if (!to->base || !keeps_type || !conforms(to, copy)) {
      free(to->base);
      take_bounds(to, copy);
      allocate(to, place);
    }
  }
  if (!conforms(to, copy)) fail("the two sides of an assignment differ in shape", place);
  for (long n = 0, count = count_of(to); n < count; n++) assign_element(to, n, element(copy, n), copy->size);
  if (to->rank != copy->rank) {
    detach(to, place);
    destroy(copy, false);
  }
  free(copy->base);
}

APART void assign_by_elements(Descriptor *to, const Descriptor *from, int how, Place place) {
  if (from->rank && overlap(to, from)) assign_by_copy(to, from, how, place);
  else copy_elements(to, from);
}

INLINE bool are_blocks(const Descriptor *to, const Descriptor *from) {
  return to->rank == from->rank && is_contiguous(to) && is_contiguous(from);
}

// Where the descriptors are constants, all that is left of this is a loop.
INLINE void assign(Descriptor *to, const Descriptor *from, int how, Place place) {
  const Type *type = type_of(from);
  bool is_plain = !type || (type->needs_no_destruction && type->has_no_defined_assignment && type == type_of(to));
  bool fits = (to->attribute != ALLOCATABLE || to->base) && to->size == from->size && to->type == from->type;
  if (!is_plain || !fits || !conforms(to, from)) return assign_by_copy(to, from, how, place);
  if (are_blocks(to, from)) move_here(to->base, from->base, count_of(to) * to->size);
  else assign_by_elements(to, from, how, place);
}

[[gnu::always_inline]] void FORTRAN(Assign)(Descriptor *to, const Descriptor *from, AT) {
  assign(to, from, REPLACES | FINALIZES, HERE);
}

void FORTRAN(AssignPolymorphic)(Descriptor *to, const Descriptor *from, AT) {
  assign_by_copy(to, from, REPLACES | FINALIZES, HERE);
}

void FORTRAN(AssignExplicitLengthCharacter)(Descriptor *to, const Descriptor *from, AT) {
  assign(to, from, REPLACES | KEEPS_LENGTH, HERE);
}

void FORTRAN(AssignTemporary)(Descriptor *to, const Descriptor *from, AT) {
  assign(to, from, to->base ? 0 : REPLACES, HERE);
}

[[gnu::always_inline]] void FORTRAN(ShallowCopyDirect)(const Descriptor *to, const Descriptor *from, AT) {
  if (are_blocks(to, from)) move_here(to->base, from->base, count_of(to) * to->size);
  else copy_elements(to, from);
}

void FORTRAN(CopyInAssign)(Descriptor *copy, const Descriptor *variable, AT) {
  *copy = *variable;
  copy->attribute = ALLOCATABLE;
  take_bounds(copy, variable);
  take_type(copy, variable);
  allocate(copy, HERE);
  copy_elements(copy, variable);
}

// There is no variable if the procedure could not change the copy.
void FORTRAN(CopyOutAssign)(const Descriptor *variable, Descriptor *copy, AT) {
  if (variable) copy_elements(variable, copy);
  free(copy->base);
  copy->base = nullptr;
}
