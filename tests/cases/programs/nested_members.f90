! Allocatable components: mapped implicitly with their parent, by name, and two levels down.
program nested_members
  implicit none
  type :: inner
    integer :: tag
    real(8), allocatable :: w(:, :)
  end type
  type :: outer
    integer :: n
    integer, allocatable :: v(:)
    type(inner) :: part
    integer :: fixed(6)
  end type
  type(outer) :: o
  type(inner) :: whole
  integer :: i
  o%n = 5
  o%fixed = 0
  allocate(o%v(-1:3), o%part%w(2, 5), whole%w(3, 3))
  o%v = [1, 2, 3, 4, 5]
  o%part%w = 2
  whole%tag = 4
  whole%w = 1
  !$omp target enter data map(to: o%v, o%part%w)
  !$omp target teams distribute parallel do map(tofrom: o%v, o%part%w)
  do i = 1, 5
    o%part%w(2, i) = o%part%w(1, i)*o%v(i - 2)
    o%v(i - 2) = -i
  end do
  !$omp target exit data map(from: o%v, o%part%w)
  !$omp target map(tofrom: o%fixed(2:4))
  o%fixed(2) = 7
  o%fixed(4) = 9
  !$omp end target
  !$omp target
  whole%w(2, 2) = whole%tag*10
  !$omp end target
  print '(13(1x,i0))', o%v, nint(sum(o%part%w)), o%fixed, nint(sum(whole%w))
end program
