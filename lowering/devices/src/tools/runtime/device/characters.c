// The intrinsics on strings of the default kind.

int FORTRAN(CharacterCompareScalar1)(const unsigned char *a, const unsigned char *b, long a_length, long b_length) {
  for (long n = 0; n < greatest(a_length, b_length); n++) {
    int difference = (n < a_length ? a[n] : ' ') - (n < b_length ? b[n] : ' ');
    if (difference) return difference < 0 ? -1 : 1;
  }
  return 0;
}

static bool holds(const char *set, long size, char wanted) {
  while (size && set[size - 1] != wanted) size--;
  return size;
}

// Returns the place, from one, of the first or last character that is in the set, or that is not.
static long search(const char *text, long length, const char *set, long size, bool back, bool is_in) {
  for (long n = 0; n < length; n++) {
    long at = back ? length - 1 - n : n;
    if (holds(set, size, text[at]) == is_in) return at + 1;
  }
  return 0;
}

long FORTRAN(Scan1)(const char *text, long length, const char *set, long size, bool back) {
  return search(text, length, set, size, back, true);
}

long FORTRAN(Verify1)(const char *text, long length, const char *set, long size, bool back) {
  return search(text, length, set, size, back, false);
}

long FORTRAN(LenTrim1)(const char *text, long length) { return search(text, length, " ", 1, true, false); }

long FORTRAN(Index1)(const char *text, long length, const char *part, long size, bool back) {
  for (long n = 0; n <= length - size; n++) {
    long at = back ? length - size - n : n, same = 0;
    while (same < size && text[at + same] == part[same]) same++;
    if (same == size) return at + 1;
  }
  return 0;
}

static void require_default_kind(const Descriptor *string, Place place) {
  if (string->type != CHARACTER_1) fail("a device has this intrinsic only for the default kind of character", place);
}

void FORTRAN(Trim)(Descriptor *result, const Descriptor *string, AT) {
  require_default_kind(string, HERE);
  result->size = FORTRAN(LenTrim1)(string->base, string->size);
  allocate(result, HERE);
  move(result->base, string->base, result->size);
}

void FORTRAN(Repeat)(Descriptor *result, const Descriptor *string, long copies, AT) {
  if (copies < 0) fail("`repeat` has a negative count", HERE);
  result->size = copies * string->size;
  allocate(result, HERE);
  while (copies--) move(result->base + copies * string->size, string->base, string->size);
}

static void adjust(Descriptor *result, const Descriptor *strings, bool rightwards, Place place) {
  require_default_kind(strings, place);
  allocate_like(result, strings, place);
  for (long n = count_of(strings), length = strings->size; n--;) {
    const char *from = element(strings, n);
    long shift = search(from, length, " ", 1, rightwards, false) - (rightwards ? length : 1);
    for (long at = 0; at < length; at++) element(result, n)[at] = (Size)(at + shift) < (Size)length ? from[at + shift] : ' ';
  }
}

void FORTRAN(Adjustl)(Descriptor *result, const Descriptor *strings, AT) { adjust(result, strings, false, HERE); }
void FORTRAN(Adjustr)(Descriptor *result, const Descriptor *strings, AT) { adjust(result, strings, true, HERE); }
