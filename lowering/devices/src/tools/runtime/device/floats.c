// The intrinsics that take a real apart. A `real(4)` is computed as a `real(8)`, which holds every result exactly.

#if defined(__NVPTX__)
#define MATHS(name) __nv_##name
#elif defined(__AMDGCN__)
#define MATHS(name) __ocml_##name##_f64
#else
#define MATHS(name) name
#endif
double MATHS(exp)(double), MATHS(erfc)(double);

INLINE double power_of_two(long exponent) { return __builtin_bit_cast(double, (exponent + 1023) << 52); }

static double scale(double x, long exponent) {
  exponent = greatest(least(exponent, 2200), -2200);
  // Each step is exact, but for one that ends below the normal numbers, which must be the last.
  for (; exponent > 1023; exponent -= 1023) x *= power_of_two(1023);
  for (; exponent < -1022; exponent += 969) x *= power_of_two(-969);
  return x * power_of_two(exponent);
}

// `x` is finite.
static long exponent_of(double x) {
  bool is_tiny = __builtin_fabs(x) < __DBL_MIN__;
  long bits = __builtin_bit_cast(long, is_tiny ? x * power_of_two(64) : x);
  return x == 0 ? 0 : (bits >> 52 & 2047) - 1022 - 64 * is_tiny;
}

static double with_exponent(double x, long exponent) {
  return __builtin_isfinite(x) ? scale(scale(x, -exponent_of(x)), exponent) : x - x;
}

static double spacing(double x, int digits, double tiny) {
  if (!__builtin_isfinite(x)) return x - x;
  return x == 0 ? tiny : __builtin_fmax(scale(1, exponent_of(x) - digits), tiny);
}

static double scaled_erfc(double x) {
  if (!(x > 25)) return MATHS(exp)(x * x) * MATHS(erfc)(x);
  // The factors would leave the range of a double here, and the asymptotic series is soon exact.
  double sum = 1, term = 1;
  for (int n = 1; n < 9; n++) sum += term *= (1 - 2 * n) / (2 * x * x);
  return sum * 0.56418958354775628695 / x;
}

static double power(double x, long exponent) {
  double result = 1;
  for (Size rest = exponent < 0 ? -exponent : exponent; rest; rest /= 2, x *= x)
    if (rest % 2) result *= x;
  return exponent < 0 ? 1 / result : result;
}

#define EXPONENT(name, Result, Real) \
  Result FORTRAN(name)(Real x) { return __builtin_isfinite(x) ? exponent_of(x) : -1ul >> (65 - 8 * sizeof(Result)); }
EXPONENT(Exponent4_4, int, float)
EXPONENT(Exponent4_8, long, float)
EXPONENT(Exponent8_4, int, double)
EXPONENT(Exponent8_8, long, double)

#define NEAREST(name, Real, Bits) \
  Real FORTRAN(name)(Real x, bool upwards) { \
    if (x == 0) return (upwards ? 1 : -1) * __builtin_bit_cast(Real, (Bits)1); \
    bool grows = (x > 0) == upwards; \
    if (x != x || (grows && __builtin_isinf(x))) return x; \
    return __builtin_bit_cast(Real, __builtin_bit_cast(Bits, x) + (grows ? 1 : -1)); \
  }
NEAREST(Nearest4, float, int)
NEAREST(Nearest8, double, long)

float FORTRAN(ErfcScaled4)(float x) { return scaled_erfc(x); }
double FORTRAN(ErfcScaled8)(double x) { return scaled_erfc(x); }
float FORTRAN(FPow4i)(float x, int exponent) { return power(x, exponent); }
float FORTRAN(FPow4k)(float x, long exponent) { return power(x, exponent); }
double FORTRAN(FPow8i)(double x, int exponent) { return power(x, exponent); }
double FORTRAN(FPow8k)(double x, long exponent) { return power(x, exponent); }
float FORTRAN(Fraction4)(float x) { return with_exponent(x, 0); }
double FORTRAN(Fraction8)(double x) { return with_exponent(x, 0); }
float FORTRAN(RRSpacing4)(float x) { return with_exponent(__builtin_fabs(x), __FLT_MANT_DIG__); }
double FORTRAN(RRSpacing8)(double x) { return with_exponent(__builtin_fabs(x), __DBL_MANT_DIG__); }
float FORTRAN(Scale4)(float x, long exponent) { return scale(x, exponent); }
double FORTRAN(Scale8)(double x, long exponent) { return scale(x, exponent); }
float FORTRAN(SetExponent4)(float x, long exponent) { return with_exponent(x, exponent); }
double FORTRAN(SetExponent8)(double x, long exponent) { return with_exponent(x, exponent); }
float FORTRAN(Spacing4)(float x) { return spacing(x, __FLT_MANT_DIG__, __FLT_MIN__); }
double FORTRAN(Spacing8)(double x) { return spacing(x, __DBL_MANT_DIG__, __DBL_MIN__); }

// `nearest` raises flags, which a GPU does not have. The routines that would read them are refused.
int FORTRAN(MapException)(int) { return 0; }
void FORTRAN(feraiseexcept)(int) {}
