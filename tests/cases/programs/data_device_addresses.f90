! Device addresses leave a data region through a descriptor and a C pointer, and come back into kernels.
program data_device_addresses
  use iso_c_binding
  implicit none
  integer, allocatable, target :: a(:)
  integer, target :: b(6)
  type(c_ptr) :: p
  a = [1, 2, 3, 4]
  b = 10
  p = c_loc(b)
  !$omp target data map(tofrom: a, b)
  !$omp target data use_device_addr(a)
  !$omp target has_device_addr(a)
  a(size(a)) = a(2)*50
  !$omp end target
  !$omp end target data
  !$omp target data use_device_ptr(p)
  call through_pointer(p)
  !$omp end target data
  !$omp target data use_device_addr(b)
  call through_address(b)
  !$omp end target data
  !$omp end target data
  print '(*(i0,1x))', a, b
contains
  subroutine through_pointer(q)
    type(c_ptr) :: q
    integer, pointer :: view(:)
    !$omp target is_device_ptr(q) private(view)
    call c_f_pointer(q, view, [6])
    view(2) = view(1) + 7
    !$omp end target
  end subroutine
  subroutine through_address(x)
    integer :: x(6), i
    !$omp target teams distribute parallel do has_device_addr(x)
    do i = 2, 6
      x(i) = x(i)*i
    end do
  end subroutine
end program
