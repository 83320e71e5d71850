// Sends `print`, `write` and C's `printf` to the host, whose own libraries do the formatting.

// A statement is known by where its first record lies.
typedef void *Statement;

// Returns a record with room for `length` bytes, or null. Once one does not fit, none does until the host has read them.
static Record *open_record(int kind, Statement statement, long length) {
  Channel *channel = __brogue_channel;
  if (!channel) __builtin_trap();
  Size span = sizeof(Record) + whole_words(length), at = __atomic_fetch_add(&channel->used, span, __ATOMIC_RELAXED);
  if (at + span > channel->capacity) return nullptr;
  Record *record = (Record *)(channel->records + at);
  record->kind = kind;
  record->length = length;
  record->statement = statement ? ((Record *)statement)->statement : at;
  return record;
}

static void close_record(Record *record) {
  __atomic_store_n(&record->span, sizeof(Record) + whole_words(record->length), __ATOMIC_RELEASE);
}

APART Record *send(int kind, Statement statement, int type, int detail, const void *data, long length) {
  Record *record = open_record(kind, statement, length);
  if (!record) return nullptr;
  record->type = type;
  record->detail = detail;
  move(record->data, data, length);
  close_record(record);
  return record;
}

Statement FORTRAN(ioBeginExternalListOutput)(int unit, AT) { return send(BEGIN_LIST, nullptr, 0, unit, nullptr, 0); }
Statement FORTRAN(ioBeginFlush)(int unit, AT) { return send(BEGIN_FLUSH, nullptr, 0, unit, nullptr, 0); }

Statement FORTRAN(ioBeginExternalFormattedOutput)(const char *format, long length, const Descriptor *array, int unit, AT) {
  if (!format && !is_contiguous(array)) fail("a device needs a contiguous format", HERE);
  return send(BEGIN_FORMATTED, nullptr, 0, unit, format ? format : array->base, format ? length : count_of(array) * array->size);
}

bool FORTRAN(ioSetAdvance)(Statement statement, const char *text, long length) {
  send(ADVANCE, statement, 0, 0, text, length);
  return true;
}

int FORTRAN(ioEndIoStatement)(Statement statement) {
  send(END, statement, 0, 0, nullptr, 0);
  return 0;
}

static bool send_items(Statement statement, int type, long size, const void *first, long count) {
  send(ITEM, statement, type, size, first, size * count);
  return true;
}

#define OUTPUT(name, Value, type) \
  bool FORTRAN(name)(Statement statement, Value value) { return send_items(statement, type, sizeof value, &value, 1); }
OUTPUT(ioOutputInteger8, signed char, INTEGER_1)
OUTPUT(ioOutputInteger16, short, INTEGER_2)
OUTPUT(ioOutputInteger32, int, INTEGER_4)
OUTPUT(ioOutputInteger64, long, INTEGER_8)
OUTPUT(ioOutputReal32, float, REAL_4)
OUTPUT(ioOutputReal64, double, REAL_8)
OUTPUT(ioOutputLogical, bool, LOGICAL_1)

bool FORTRAN(ioOutputComplex32)(Statement statement, float real, float imaginary) {
  return send_items(statement, COMPLEX_4, 8, (float[]){real, imaginary}, 1);
}

bool FORTRAN(ioOutputComplex64)(Statement statement, double real, double imaginary) {
  return send_items(statement, COMPLEX_8, 16, (double[]){real, imaginary}, 1);
}

bool FORTRAN(ioOutputAscii)(Statement statement, const char *text, long length) {
  return send_items(statement, CHARACTER_1, length, text, 1);
}

bool FORTRAN(ioOutputDescriptor)(Statement statement, const Descriptor *array) {
  long count = count_of(array);
  Record *record = count ? open_record(ITEM, statement, count * array->size) : nullptr;
  if (!record) return true;
  record->type = array->type;
  record->detail = array->size;
  while (count--) move(record->data + count * array->size, element(array, count), array->size);
  close_record(record);
  return true;
}

static void send_components(Statement statement, const char *value, const Type *type) {
  if (type->special_bits >> WRITES_ITSELF & 1) fail("a device cannot do user-defined output", NOWHERE);
  EACH_COMPONENT(component, type) {
    const char *first = value + component->offset;
    long count = count_in_place(component), size = size_of_element(component);
    if (component->derived.at)
      for (long n = 0; n < count; n++) send_components(statement, first + n * size, component->derived.at);
    else if (count) send_items(statement, type_code(component->category, component->kind), size, first, count);
  }
}

// The table, if any, starts with the number of procedures that may write the type in its place.
bool FORTRAN(ioOutputDerivedType)(Statement statement, const Descriptor *array, const long *table) {
  if (table && *table) fail("a device cannot do user-defined output", NOWHERE);
  for (long n = 0; n < count_of(array); n++) send_components(statement, element(array, n), type_of(array));
  return true;
}

// Writes a string and its zero at `*at`, or with no record only counts them.
static void pack_string(Record *record, long *at, const char *text, Size limit) {
  Size length = 0;
  while (length < limit && text[length]) length++;
  if (record) move(record->data + *at, text, length);
  *at += whole_words(length + 1);
}

// The record holds the format, and then a word or a string for each argument. Returns its length.
static long pack_arguments(Record *record, const char *format, const long *arguments, long count) {
  long at = 0, next = 0;
  pack_string(record, &at, format, -1);
  for (Conversion own = next_conversion(format); own.letter; own = next_conversion(own.end)) {
    if (own.letter == '%') continue;
    if (next + own.stars >= count) fail("`printf` has fewer arguments than its format asks for", NOWHERE);
    for (int words = own.stars + (own.letter != 's'); words--; at += 8, next++)
      if (record) *(long *)(record->data + at) = arguments[next];
    if (own.letter != 's') continue;
    // With a precision, the string need not end in a zero.
    Size limit = -1;
    for (const char *c = own.begin; c != own.end; c++) {
      if (*c == '.') limit = c[1] == '*' ? (int)arguments[next - 1] : 0;
      else if (limit != -1 && *c >= '0' && *c <= '9') limit = 10 * limit + *c - '0';
    }
    const char *text = (const char *)arguments[next++];
    pack_string(record, &at, text ? text : "(null)", limit);
  }
  return at;
}

// Each argument is widened to a word.
int __brogue_printf(const char *format, const long *arguments, long count) {
  Record *record = open_record(PRINTF, nullptr, pack_arguments(nullptr, format, arguments, count));
  if (!record) return -1;
  pack_arguments(record, format, arguments, count);
  close_record(record);
  return 0;
}
