! Ordered loops, and loops that do not wait, in one team.
program kernel_ordered
  implicit none
  integer :: digits, order(20), next, a(33), b(33), i
  digits = 0; next = 0
  !$omp target parallel num_threads(5) map(tofrom: digits, next) map(from: order, a, b)
  !$omp do ordered schedule(static, 2)
  do i = 1, 9
    !$omp ordered
    digits = 10*digits + i
    !$omp end ordered
  end do
  !$omp do ordered schedule(dynamic)
  do i = 20, 1, -1
    !$omp ordered
    next = next + 1
    order(next) = i
    !$omp end ordered
  end do
  !$omp do schedule(static)
  do i = 1, 33
    a(i) = i*i
  end do
  !$omp end do nowait
  !$omp do schedule(static)
  do i = 1, 33
    b(i) = a(i) - i
  end do
  !$omp end target parallel
  print '(4(1x,i0))', digits, order(1), order(14), sum(b)
end program
