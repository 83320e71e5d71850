! Declared and implicit mappers, on a scalar and on an array, alone and inside a data region.
module rows
  implicit none
  type row
    integer :: n
    integer, allocatable :: v(:)
  end type
  type table
    integer :: scale
    type(row), allocatable :: r(:)
  end type
  !$omp declare mapper(deep: row :: x) map(to: x%n) map(tofrom: x%v)
end module

program data_mappers
  use rows
  implicit none
  type(row) :: one
  type(table) :: t
  integer :: i, j
  one%n = 3
  one%v = [1, 2, 3]
  !$omp target data map(mapper(deep), tofrom: one)
  do j = 1, 2
    !$omp target map(mapper(deep), tofrom: one)
    one%v(one%n) = one%v(one%n)*10 + one%v(1)
    !$omp end target
  end do
  !$omp end target data
  print '(*(i0,1x))', one%v

  t%scale = 5
  allocate(t%r(3))
  do i = 1, 3
    t%r(i)%n = i
    t%r(i)%v = [(j, j = 1, i)]
  end do
  !$omp target teams distribute parallel do map(tofrom: t)
  do i = 1, 3
    t%r(i)%v(t%r(i)%n) = t%r(i)%v(t%r(i)%n)*t%scale
  end do
  print '(*(i0,1x))', (t%r(i)%v, i = 1, 3)
end program
