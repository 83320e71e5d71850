! Atomics of each form and width, with operators that have no instruction of their own.
program device_atomics
  implicit none
  integer :: bits, down, flip, flag, copy, old, low, seen(0:200), i
  integer(8) :: product
  integer(2) :: small
  real :: half
  real(8) :: peak
  complex :: z
  logical :: any_big
  bits = 0; down = 200; flip = 3; flag = 0; low = 999; seen = 0; product = 1; small = 0
  half = 4096; peak = -1; z = 0; any_big = .false.
  !$omp target teams distribute parallel do private(old) &
  !$omp& map(tofrom: bits, down, flip, flag, low, seen, product, small, half, peak, z, any_big)
  do i = 1, 200
    !$omp atomic
    bits = ior(bits, ishft(1, mod(i, 13)))
    !$omp atomic capture
    old = down
    down = down - 1
    !$omp end atomic
    seen(old) = seen(old) + 1
    !$omp atomic
    flip = 10 - flip
    !$omp atomic
    low = min(low, abs(i - 77) + 2)
    !$omp atomic
    small = small + 3_2
    !$omp atomic seq_cst
    peak = max(peak, 0.5d0*i)
    !$omp atomic
    z = z + cmplx(1, i)
    !$omp atomic
    any_big = any_big .or. i == 150
    if (mod(i, 20) == 0) then
      !$omp atomic
      product = product*3
      !$omp atomic
      half = half/2
      !$omp atomic write
      flag = 42
    end if
  end do
  !$omp target map(to: flag) map(from: copy)
  !$omp atomic read
  copy = flag
  !$omp end target
  print '(8(1x,i0))', bits, down, flip, low, count(seen == 1), product, small, copy
  print '(4(1x,f0.1),1x,l1)', half, peak, z, any_big
end program
