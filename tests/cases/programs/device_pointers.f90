! Device addresses handed from a data region to kernels.
program device_pointers
  use iso_c_binding
  implicit none
  integer, target :: a(6)
  integer, allocatable, target :: b(:)
  integer, pointer :: view(:)
  type(c_ptr) :: p
  integer :: i
  a = [(i, i = 1, 6)]
  b = a
  p = c_loc(a)
  !$omp target data map(tofrom: a, b)
  !$omp target data use_device_addr(a, b)
  !$omp target teams distribute parallel do has_device_addr(a, b)
  do i = 1, 6
    a(i) = 10*a(i)
    b(i) = b(i) + a(i)
  end do
  !$omp end target data
  !$omp target data use_device_ptr(p)
  !$omp target is_device_ptr(p) private(view)
  call c_f_pointer(p, view, [6])
  view(2) = -view(2)
  !$omp end target
  !$omp end target data
  !$omp end target data
  print '(12(1x,i0))', a, b
end program
