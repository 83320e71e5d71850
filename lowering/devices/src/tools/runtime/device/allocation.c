// `allocate`, `deallocate`, `move_alloc` and pointer assignment.

// The values of `stat=`, as Flang's own runtime has them.
enum { NOT_ALLOCATED = 11, ALREADY_ALLOCATED = 12, NO_MEMORY = 19 };

#define STATUS bool has_status, const Descriptor *message, AT

INLINE void assign(Descriptor *to, const Descriptor *from, int how, Place place);

static int refuse(int status, const char *text, STATUS) {
  if (!has_status) fail(text, HERE);
  for (long n = 0; message && n < message->size; n++) message->base[n] = *text ? *text++ : ' ';
  return status;
}

APART int allocate_variable(Descriptor *array, const Descriptor *source, STATUS) {
  if (array->base && array->attribute == ALLOCATABLE)
    return refuse(ALREADY_ALLOCATED, "the variable is already allocated", has_status, message, file, line);
  if (!(array->base = malloc(greatest(pack_strides(array), 1))))
    return refuse(NO_MEMORY, "the device's heap is full", has_status, message, file, line);
  if (source) assign(array, source, 0, HERE);
  else initialize(array);
  return 0;
}

APART int deallocate(Descriptor *array, const Type *declared, STATUS) {
  if (!array->base) return refuse(NOT_ALLOCATED, "the variable is not allocated", has_status, message, file, line);
  destroy(array, true);
  free(array->base);
  array->base = nullptr;
  if (declared) set_derived_type(array, declared);
  return 0;
}

INLINE void set_bounds(Descriptor *array, int dimension, long lower, long upper) {
  array->dimensions[dimension] = (Dimension){upper < lower ? 1 : lower, greatest(upper - lower + 1, 0)};
}

INLINE void set_intrinsic_type(Descriptor *array, int category, int kind, long length) {
  array->type = type_code(category, kind);
  array->size = kind * (category == OF_COMPLEX ? 2 : greatest(length, 0));
  if (array->extra & 1) *type_slot(array) = nullptr;
}

INLINE void apply_mold(Descriptor *array, const Descriptor *mold) {
  // A string whose length is declared keeps it.
  if (!is_character(array->type) || !array->size) take_type(array, mold);
  take_bounds(array, mold);
  array->base = nullptr;
}

// An allocated variable keeps its type and bounds, so that allocating it again fails and does no harm.
void FORTRAN(AllocatableInitIntrinsicForAllocate)(Descriptor *array, int category, int kind, int, int) {
  if (!array->base) set_intrinsic_type(array, category, kind, 1);
}

void FORTRAN(AllocatableInitCharacterForAllocate)(Descriptor *array, long length, int kind, int, int) {
  if (!array->base) set_intrinsic_type(array, OF_CHARACTERS, kind, length);
}

void FORTRAN(AllocatableInitDerivedForAllocate)(Descriptor *array, const Type *type, int, int) {
  if (!array->base) set_derived_type(array, type);
}

void FORTRAN(AllocatableApplyMold)(Descriptor *array, const Descriptor *mold, int) {
  if (!array->base) apply_mold(array, mold);
}

void FORTRAN(AllocatableSetBounds)(Descriptor *array, int dimension, long lower, long upper) {
  if (!array->base) set_bounds(array, dimension, lower, upper);
}

int FORTRAN(AllocatableAllocate)(Descriptor *array, void *, STATUS, void *) {
  return allocate_variable(array, nullptr, has_status, message, file, line);
}

int FORTRAN(AllocatableAllocateSource)(Descriptor *array, const Descriptor *source, STATUS) {
  return allocate_variable(array, source, has_status, message, file, line);
}

int FORTRAN(AllocatableDeallocate)(Descriptor *array, STATUS) {
  return deallocate(array, nullptr, has_status, message, file, line);
}

int FORTRAN(AllocatableDeallocatePolymorphic)(Descriptor *array, const Type *declared, STATUS) {
  return deallocate(array, declared, has_status, message, file, line);
}

int FORTRAN(MoveAlloc)(Descriptor *to, Descriptor *from, const Type *declared, STATUS) {
  if (to->base == from->base) return 0;
  if (to->base) deallocate(to, nullptr, has_status, message, file, line);
  if (!from->base) return 0;
  take_type(to, from);
  take_bounds(to, from);
  to->base = from->base;
  from->base = nullptr;
  if (declared) set_derived_type(from, declared);
  return 0;
}

void FORTRAN(PointerNullifyIntrinsic)(Descriptor *pointer, int category, int kind, int, int) {
  pointer->base = nullptr;
  set_intrinsic_type(pointer, category, kind, 1);
}

void FORTRAN(PointerNullifyCharacter)(Descriptor *pointer, long length, int kind, int, int) {
  pointer->base = nullptr;
  set_intrinsic_type(pointer, OF_CHARACTERS, kind, length);
}

void FORTRAN(PointerNullifyDerived)(Descriptor *pointer, const Type *type, int, int) {
  pointer->base = nullptr;
  set_derived_type(pointer, type);
}

void FORTRAN(PointerApplyMold)(Descriptor *pointer, const Descriptor *mold, int) { apply_mold(pointer, mold); }

void FORTRAN(PointerSetBounds)(Descriptor *pointer, int dimension, long lower, long upper) {
  set_bounds(pointer, dimension, lower, upper);
}

int FORTRAN(PointerAllocate)(Descriptor *pointer, STATUS, void *) {
  return allocate_variable(pointer, nullptr, has_status, message, file, line);
}

int FORTRAN(PointerAllocateSource)(Descriptor *pointer, const Descriptor *source, STATUS) {
  return allocate_variable(pointer, source, has_status, message, file, line);
}

int FORTRAN(PointerDeallocate)(Descriptor *pointer, STATUS) {
  return deallocate(pointer, nullptr, has_status, message, file, line);
}

int FORTRAN(PointerDeallocatePolymorphic)(Descriptor *pointer, const Type *declared, STATUS) {
  return deallocate(pointer, declared, has_status, message, file, line);
}

void FORTRAN(PointerAssociateScalar)(Descriptor *pointer, char *target) { pointer->base = target; }

void FORTRAN(PointerAssociate)(Descriptor *pointer, const Descriptor *target) {
  pointer->base = target->base;
  take_type(pointer, target);
  take_bounds(pointer, target);
}

void FORTRAN(PointerAssociateLowerBounds)(Descriptor *pointer, const Descriptor *target, const Descriptor *lower) {
  FORTRAN(PointerAssociate)(pointer, target);
  for (int d = 0; d < pointer->rank; d++) pointer->dimensions[d].lower = extent(pointer, d) ? integer_at(lower, d) : 1;
}

void FORTRAN(PointerAssociateRemappingMonomorphic)(Descriptor *pointer, const Descriptor *target, const Descriptor *bounds, AT) {
  long stride = target->rank ? target->dimensions[0].stride : target->size;
  pointer->base = target->base;
  for (int d = 0; d < pointer->rank; d++) {
    set_bounds(pointer, d, integer_at(bounds, 2 * d), integer_at(bounds, 2 * d + 1));
    pointer->dimensions[d].stride = stride;
    stride *= extent(pointer, d);
  }
}

void FORTRAN(PointerAssociateRemapping)(Descriptor *pointer, const Descriptor *target, const Descriptor *bounds, AT) {
  take_type(pointer, target);
  FORTRAN(PointerAssociateRemappingMonomorphic)(pointer, target, bounds, file, line);
}

bool FORTRAN(PointerIsAssociatedWith)(const Descriptor *pointer, const Descriptor *target) {
  if (!target) return pointer->base;
  if (!target->base || pointer->base != target->base || pointer->rank != target->rank) return false;
  if (pointer->size != target->size || (!target->size && target->type != DERIVED)) return false;
  for (int d = 0; d < target->rank; d++) {
    Dimension a = pointer->dimensions[d], b = target->dimensions[d];
    if (!a.extent || a.extent != b.extent || (a.extent > 1 && a.stride != b.stride)) return false;
  }
  return true;
}
