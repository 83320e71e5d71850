! Intrinsics that a GPU takes from its maths library, in both precisions.
program device_maths
  implicit none
  real(8) :: d(12), x
  real :: s(8), y
  complex(8) :: z
  integer :: whole(6), n
  x = 0.6d0; y = 1.7; n = 5
  !$omp target map(from: d, s, whole, z)
  d(1) = tan(x); d(2) = log(x); d(3) = x**x; d(4) = x**n
  d(5) = tanh(x); d(6) = atan2(x, 2d0); d(7) = erf(x); d(8) = log10(x)
  d(9) = mod(7.5d0, x); d(10) = asin(x) + acos(x/2) + atan(x); d(11) = hypot(x, 2d0); d(12) = sinh(x) + cosh(x)
  s(1) = sin(y); s(2) = exp(y); s(3) = y**y; s(4) = y**n
  s(5) = sign(y, -1.0); s(6) = anint(y) + aint(y); s(7) = gamma(y); s(8) = modulo(-y, 0.5)
  whole(1) = nint(10*x); whole(2) = floor(-y); whole(3) = ceiling(y); whole(4) = n**n; whole(5) = nint(y)
  z = cmplx(x, 1, 8)/cmplx(2, x, 8)
  whole(6) = nint(1000*abs(z))
  !$omp end target
  print '(6f10.5)', d
  print '(4f10.3)', s
  print '(6(1x,i0),2f10.5)', whole, z
end program
