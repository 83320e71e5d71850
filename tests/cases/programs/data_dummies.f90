! Sections of explicit-shape, assumed-size and assumed-shape arguments, and one that is absent.
program data_dummies
  implicit none
  integer :: cube(4, 3, 5), line(10), i
  integer, allocatable :: never(:), scalar
  cube = reshape([(i, i = 1, 60)], shape(cube))
  line = [(i, i = 1, 10)]
  !$omp target map(tofrom: cube(:, 2, 3))
  cube(4, 2, 3) = -cube(1, 2, 3)
  !$omp end target
  call explicit(cube, 4, 3)
  call shaped(cube)
  call sized(line)
  call perhaps(line)
  call perhaps(line, line(3:4) + 0)
  scalar = 6
  !$omp target map(tofrom: never, scalar)
  if (.not. allocated(never)) scalar = scalar*7
  !$omp end target
  print '(20(i0,1x))', cube, line, scalar
contains
  subroutine explicit(a, m, n)
    integer :: m, n, a(m, n, 5)
    !$omp target map(tofrom: a(:, 3, 4))
    a(2, 3, 4) = -a(3, 3, 4)
    !$omp end target
  end subroutine
  subroutine shaped(a)
    integer :: a(0:, :, :)
    !$omp target map(tofrom: a(:, 2:3, 5))
    a(0, 2, 5) = -a(3, 3, 5)
    !$omp end target
  end subroutine
  subroutine sized(a)
    integer :: a(*)
    !$omp target map(tofrom: a(6:9))
    a(6) = a(9)*100
    !$omp end target
  end subroutine
  subroutine perhaps(a, extra)
    integer :: a(:)
    integer, optional :: extra(:)
    logical :: given
    given = present(extra)
    !$omp target map(tofrom: a) map(to: extra)
    a(1) = a(1) + 1
    if (given) a(2) = extra(2)*1000
    !$omp end target
  end subroutine
end program
