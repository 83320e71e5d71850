program bench_stencil
  implicit none
  integer, parameter :: n = 2000
  real(8), save :: old(n, n), new(n, n)
  integer :: i, j, round
  real(8) :: start, finish
  old = 1.5d0
  new = 0
  !$omp target data map(to: old) map(tofrom: new)
  call cpu_time(start)
  do round = 1, 40
    !$omp target teams distribute parallel do collapse(2)
    do j = 2, n - 1
      do i = 2, n - 1
        new(i, j) = 0.25d0 * (old(i - 1, j) + old(i + 1, j) + old(i, j - 1) + old(i, j + 1))
      end do
    end do
  end do
  call cpu_time(finish)
  !$omp end target data
  print *, finish - start, sum(new)
end program
