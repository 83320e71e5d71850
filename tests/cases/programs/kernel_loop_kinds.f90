! Counters of several kinds, near their limits, under each combined construct.
program kernel_loop_kinds
  implicit none
  integer(8) :: i8, s8
  integer(2) :: i2
  integer(1) :: i1
  integer :: i, j, k, s, a(4, 5, 6), lo, st
  s8 = 0
  s = 0
  lo = 2147483600
  st = -3
!$omp target teams distribute parallel do simd reduction(+:s8) dist_schedule(static,7) schedule(static,2)
  do i8 = 5000000000_8, 5000000300_8, 7
    s8 = s8 + i8
  end do
!$omp target teams distribute parallel do reduction(+:s)
  do i = lo, 2147483640, 9
    s = s + (i - lo)
  end do
!$omp target parallel do reduction(+:s)
  do i2 = 100_2, -100_2, -7_2
    s = s + i2
  end do
!$omp target teams loop collapse(3) map(from:a)
  do k = 6, 1, -1
  do j = 1, 5
  do i = 4, 1, -1
    a(i, j, k) = i + 10*j + 100*k
  end do
  end do
  end do
!$omp target simd reduction(+:s) map(tofrom:s)
  do i = 20, 1, st
    s = s + i
  end do
!$omp target teams distribute simd reduction(+:s)
  do i = 1, 9
    s = s + i
  end do
!$omp target teams distribute
  do k = 1, 6
!$omp loop bind(parallel)
    do j = 1, 5
      a(1, j, k) = a(1, j, k) + 1
    end do
  end do
  print *, s8, s, sum(a)
end program
