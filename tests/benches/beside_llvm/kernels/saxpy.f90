program bench_saxpy
  implicit none
  integer, parameter :: n = 4000000
  real(8), save :: x(n), y(n)
  integer :: i, round
  real(8) :: start, finish
  x = 1.5d0
  y = 2.0d0
  !$omp target data map(to: x) map(tofrom: y)
  call cpu_time(start)
  do round = 1, 100
    !$omp target teams distribute parallel do
    do i = 1, n
      y(i) = 0.5d0 * x(i) + y(i)
    end do
  end do
  call cpu_time(finish)
  !$omp end target data
  print *, finish - start, sum(y)
end program
