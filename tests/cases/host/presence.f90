! The host spoils its own copies on purpose, so each answer shows which copy was used. The comments give the answers.
module stages
  implicit none
  type field
    integer :: n
    integer, pointer :: p(:)
    integer, allocatable :: q(:, :)
  end type
contains
  subroutine send(a)
    integer, allocatable :: a(:)
    !$omp target enter data map(to: a)
    a = -1
  end subroutine
  subroutine add_index(a)
    integer, allocatable :: a(:)
    integer :: i
    !$omp target teams distribute parallel do
    do i = lbound(a, 1), ubound(a, 1)
      a(i) = a(i) + i
    end do
  end subroutine
  subroutine fetch(a)
    integer, allocatable :: a(:)
    !$omp target exit data map(from: a)
  end subroutine
  subroutine combine(x)
    type(field) :: x
    !$omp target
    x%p(2) = x%q(1, 2) + x%n
    !$omp end target
  end subroutine
end module

program presence
  use stages
  implicit none
  integer, allocatable :: a(:), b(:)
  integer :: held(2)
  type(field) :: x
  a = [1, 2, 3]
  allocate(b(0:2), source=5)
  call send(a)
  call send(b)
  call add_index(a)
  call add_index(b)
  call add_index(a)
  call fetch(b)
  call fetch(a)
  print '(*(i0,:,1x))', a, b ! 3 6 9 5 6 7

  ! Updates of the whole variable leave the pointers of both copies alone.
  allocate(x%p(3), source=1)
  allocate(x%q(2, 2), source=4)
  x%n = 3
  !$omp target enter data map(to: x, x%p, x%q)
  x%n = -100
  x%q = -100
  call combine(x)
  !$omp target update from(x, x%p)
  print '(*(i0,:,1x))', x%p, x%n ! 1 7 1 3
  x%n = 10
  x%q = 1
  !$omp target update to(x, x%q)
  call combine(x)
  !$omp target exit data map(from: x, x%p) map(delete: x%q)
  print '(*(i0,:,1x))', x%p ! 1 11 1

  held = 1
  !$omp target data map(ompx_hold, tofrom: held)
  !$omp target exit data map(delete: held)
  held = 50
  !$omp target map(present, close, tofrom: held)
  held(1) = held(2) + 1
  !$omp end target
  !$omp end target data
  print '(*(i0,:,1x))', held ! 2 1

  !$omp target data map(alloc: a) if(held(1) > 0) device(1)
  !$omp target update to(a) device(1)
  a = 0
  !$omp target device(1)
  a(1) = a(3)
  !$omp end target
  !$omp target update from(a(1:2)) device(1) nowait
  !$omp taskwait
  !$omp end target data
  print '(*(i0,:,1x))', a ! 9 6 0
end program
