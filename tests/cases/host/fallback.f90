! Runs regions on the host by choice and then, if it is given an argument, two that ask for a device.
program fallback
  use omp_lib
  implicit none
  integer :: runs, round
  runs = 0
  !$omp target map(tofrom: runs) if(.false.)
  runs = runs + 1
  !$omp end target
  !$omp target map(tofrom: runs) device(omp_get_initial_device())
  runs = runs + 1
  !$omp end target
  do round = 1, 2*command_argument_count()
    !$omp target map(tofrom: runs)
    runs = runs + 1
    !$omp end target
  end do
  print '(i0)', runs
end program
