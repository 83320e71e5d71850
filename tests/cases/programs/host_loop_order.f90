! Loops whose answers depend on order: ordered under each schedule, scans, linear and lastprivate.
program host_loop_order
  implicit none
  integer :: i, j, k, hash, x, before(12), through(12), last
  hash = 0
  k = 5
  !$omp parallel
  !$omp do ordered collapse(2) schedule(guided, 2)
  do i = 9, 1, -3
    do j = 1, 5
      !$omp ordered
      hash = mod(hash*31 + i*j, 10007)
      !$omp end ordered
    end do
  end do
  call orphaned()
  !$omp do schedule(monotonic: dynamic, 3) lastprivate(last) linear(k: 2)
  do i = 1, 12
    before(i) = k
    k = k + 2
    last = i*i
  end do
  !$omp end parallel
  print '(*(i0,1x))', hash, last, k, before
  x = 0
  !$omp parallel do reduction(inscan, +: x)
  do i = 1, 12
    x = x + i
    !$omp scan inclusive(x)
    through(i) = x
  end do
  !$omp simd reduction(inscan, +: x)
  do i = 1, 12
    before(i) = x
    !$omp scan exclusive(x)
    x = x + through(i)
  end do
  print '(*(i0,1x))', through, before, x
contains
  subroutine orphaned()
    integer :: n
    !$omp do ordered schedule(static, 2)
    do n = 1, 20
      if (mod(n, 3) == 0) cycle
      !$omp ordered
      hash = mod(hash*17 + n, 10007)
      !$omp end ordered
    end do
  end subroutine
end program
