program bench_dot
  implicit none
  integer, parameter :: n = 4000000
  real(8), save :: x(n), y(n)
  real(8) :: total
  integer :: i, round
  real(8) :: start, finish
  x = 1.5d0
  y = 2.0d0
  total = 0
  !$omp target data map(to: x, y)
  call cpu_time(start)
  do round = 1, 100
    !$omp target teams distribute parallel do reduction(+: total)
    do i = 1, n
      total = total + x(i) * y(i)
    end do
  end do
  call cpu_time(finish)
  !$omp end target data
  print *, finish - start, total
end program
