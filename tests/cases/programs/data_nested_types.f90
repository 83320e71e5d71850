! Allocatable components, reached through other components and through an element of an array.
program data_nested_types
  implicit none
  type leaf
    integer :: k
    integer, allocatable :: v(:)
  end type
  type tree
    integer :: n
    type(leaf) :: near
    type(leaf), allocatable :: far, many(:)
  end type
  type(tree) :: t
  integer :: i, pass
  allocate(t%near%v(4), t%far, t%many(3))
  allocate(t%far%v(-1:2), t%many(2)%v(5))
  t%near%v = 1
  t%far%v = 2
  t%many(2)%v = 3
  !$omp target map(tofrom: t%near%v, t%far%v)
  t%near%v(2) = t%far%v(-1) + lbound(t%far%v, 1)*10
  t%far%v(2) = size(t%near%v)
  !$omp end target
  !$omp target map(tofrom: t%many(2)%v)
  t%many(2)%v(4) = t%many(2)%v(5)*7
  !$omp end target
  print '(*(i0,1x))', t%near%v, t%far%v, t%many(2)%v

  ! The attached pointer must survive each later map of its descriptor.
  !$omp target enter data map(to: t%near%v)
  do pass = 1, 3
    !$omp target teams distribute parallel do map(tofrom: t%near%v)
    do i = 1, 4
      t%near%v(i) = t%near%v(i) + i*pass
    end do
  end do
  !$omp target exit data map(from: t%near%v)
  print '(*(i0,1x))', t%near%v
end program
