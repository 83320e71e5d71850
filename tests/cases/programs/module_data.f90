! Module variables on the device: linked, entered, allocatable and constant.
module tables
  implicit none
  integer :: far(10)
  real(8) :: gain = 1.5d0
  integer, allocatable :: grown(:)
  integer, parameter :: primes(4) = [2, 3, 5, 7]
  !$omp declare target link(far)
  !$omp declare target enter(gain, grown)
contains
  real(8) function lookup(i)
    !$omp declare target
    integer, intent(in) :: i
    lookup = gain*far(i) + grown(i) + primes(mod(i, 4) + 1)
  end function
end module

program module_data
  use tables
  implicit none
  real(8) :: total
  integer :: i
  far = [(2*i, i = 1, 10)]
  allocate(grown(10))
  grown = 100
  total = 0
  !$omp target enter data map(to: grown)
  !$omp target teams distribute parallel do map(tofrom: far) reduction(+: total)
  do i = 1, 10
    total = total + lookup(i)
    far(i) = -i
  end do
  !$omp target
  gain = 2*gain
  !$omp end target
  !$omp target update from(gain)
  !$omp target exit data map(delete: grown)
  print '(2(1x,f0.1),1x,i0)', total, gain, sum(far)
end program
