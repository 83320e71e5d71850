! `if` at every level of a kernel, empty loops, and 64-bit bounds.
program kernel_conditions
  implicit none
  integer :: hits(40), total, pass, n, i
  integer(8) :: far, k
  hits = 0; total = 0; far = 0
  do pass = 0, 3
    n = 13*pass
    !$omp target teams distribute parallel do if(teams: pass > 2) if(parallel: pass /= 2) &
    !$omp& map(tofrom: hits) reduction(+: total)
    do i = 1, n
      hits(i) = hits(i) + pass
      total = total + i
    end do
  end do
  !$omp target teams distribute parallel do reduction(max: far)
  do k = 5000000000_8, 1_8, -999999999_8
    far = max(far, 5000000000_8 - k)
  end do
  print '(4(1x,i0))', hits(1), sum(hits), total, far
end program
