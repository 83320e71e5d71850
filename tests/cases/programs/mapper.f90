! A declared mapper, on one variable and on an array of them.
module vectors
  implicit none
  type :: vec
    integer :: n
    integer, allocatable :: v(:)
  end type
  !$omp declare mapper(deep: vec :: t) map(t%n, t%v)
end module

program mapper
  use vectors
  implicit none
  type(vec) :: x, many(3)
  integer :: i, j
  x%n = 4
  x%v = [1, 2, 3, 4]
  do j = 1, 3
    many(j)%n = j
    many(j)%v = [(10*j + i, i = 1, j)]
  end do
  !$omp target map(mapper(deep), tofrom: x)
  do i = 1, x%n
    x%v(i) = x%v(i)*x%n
  end do
  !$omp end target
  !$omp target teams distribute parallel do map(mapper(deep), tofrom: many) private(i)
  do j = 1, 3
    do i = 1, many(j)%n
      many(j)%v(i) = -many(j)%v(i)
    end do
  end do
  print '(7(1x,i0))', x%v, (sum(many(j)%v), j = 1, 3)
end program
