// The growing lists in which Flang builds array constructors, and saves the values of `forall` and `where`.

// Returns room for `wanted` items, in which the first `count` are those of `items`.
static void *grown(void *items, long count, long wanted, long size, Place place) {
  void *larger = take(wanted * size, place);
  move(larger, items, count * size);
  free(items);
  return larger;
}

// Flang reserves 80 bytes for this.
typedef struct {
  Descriptor *array;
  long count, capacity;
  // Whether the first value gives the length of the strings.
  bool takes_length;
  Place place;
} Constructor;

// Flang has allocated the array if it knows its size.
void FORTRAN(InitArrayConstructorVector)(Constructor *list, Descriptor *array, bool takes_length, AT) {
  *list = (Constructor){array, 0, array->base ? extent(array, 0) : 0, takes_length, HERE};
}

// Returns the number of the first of `more` new elements.
static long lengthen(Constructor *list, long more) {
  Descriptor *array = list->array;
  long first = list->count;
  list->count += more;
  if (!array->base || list->count > list->capacity) {
    list->capacity = 2 * list->count;
    array->base = grown(array->base, first, list->capacity, array->size, list->place);
  }
  array->dimensions[0] = (Dimension){1, list->count, array->size};
  return first;
}

void FORTRAN(PushArrayConstructorValue)(Constructor *list, const Descriptor *values) {
  if (list->takes_length && !list->array->base) list->array->size = values->size;
  const Type *type = type_of(values);
  for (long count = count_of(values), first = lengthen(list, count), n = 0; n < count; n++) {
    assign_element(list->array, first + n, element(values, n), values->size);
    if (type) detach_value(element(list->array, first + n), type, list->place);
  }
}

void FORTRAN(PushArrayConstructorSimpleScalar)(Constructor *list, const char *value) {
  assign_element(list->array, lengthen(list, 1), value, list->array->size);
}

typedef struct {
  Descriptor **items;
  long count, capacity;
  Place place;
} Stack;

INLINE long bytes_of(const Descriptor *array) {
  return sizeof(Descriptor) + array->rank * sizeof(Dimension) + (array->extra & 1) * sizeof(Type *);
}

Stack *FORTRAN(CreateDescriptorStack)(AT) {
  Stack *stack = take(sizeof *stack, HERE);
  *stack = (Stack){.place = HERE};
  return stack;
}

void FORTRAN(PushDescriptor)(Stack *stack, const Descriptor *array) {
  if (stack->count == stack->capacity) {
    stack->capacity = 2 * stack->count + 4;
    stack->items = grown(stack->items, stack->count, stack->capacity, sizeof *stack->items, stack->place);
  }
  move(stack->items[stack->count++] = take(bytes_of(array), stack->place), array, bytes_of(array));
}

void FORTRAN(DescriptorAt)(Stack *stack, long number, Descriptor *result) {
  move(result, stack->items[number], bytes_of(stack->items[number]));
}

void FORTRAN(DestroyDescriptorStack)(Stack *stack) {
  while (stack->count) free(stack->items[--stack->count]);
  free(stack->items);
  free(stack);
}

// A stack of values is one of descriptors, each of its own copy.
Stack *FORTRAN(CreateValueStack)(AT) { return FORTRAN(CreateDescriptorStack)(file, line); }
void FORTRAN(ValueAt)(Stack *stack, long number, Descriptor *result) { FORTRAN(DescriptorAt)(stack, number, result); }

void FORTRAN(PushValue)(Stack *stack, const Descriptor *value) {
  FORTRAN(PushDescriptor)(stack, value);
  Descriptor *copy = stack->items[stack->count - 1];
  allocate(copy, stack->place);
  copy_elements(copy, value);
  detach(copy, stack->place);
}

void FORTRAN(DestroyValueStack)(Stack *stack) {
  for (long n = 0; n < stack->count; n++) {
    destroy(stack->items[n], false);
    free(stack->items[n]->base);
  }
  FORTRAN(DestroyDescriptorStack)(stack);
}
