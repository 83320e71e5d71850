! Worksharing, barriers and a nested parallel region inside device procedures.
module steps
  implicit none
contains
  subroutine rotate(a, b, n, total)
    !$omp declare target
    integer :: n, a(n), b(n), total, i
    !$omp do
    do i = 1, n
      b(i) = a(mod(i, n) + 1)
    end do
    !$omp do reduction(+: total)
    do i = 1, n
      a(i) = b(n + 1 - i) + i
      total = total + a(i)
    end do
    !$omp single
    total = 2*total
    !$omp end single
  end subroutine
  recursive integer function triangle(n) result(t)
    !$omp declare target
    integer, value :: n
    integer :: i
    t = 0
    !$omp parallel do reduction(+: t)
    do i = 1, n
      t = t + i
    end do
  end function
end module

program orphaned_loop
  use steps
  implicit none
  integer :: a(50), b(50), t(20), total, i
  a = [(i*i, i = 1, 50)]
  total = 0
  !$omp target parallel num_threads(5) map(tofrom: a, total) map(alloc: b)
  call rotate(a, b, 50, total)
  call rotate(a, b, 50, total)
  !$omp end target parallel
  !$omp target map(tofrom: a, total) map(alloc: b)
  call rotate(a, b, 50, total)
  !$omp end target
  !$omp target teams distribute parallel do map(from: t)
  do i = 1, 20
    t(i) = triangle(i)
  end do
  print '(4(1x,i0))', a(1), a(50), total, sum(t)
end program
