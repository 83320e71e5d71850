program bench_matmul
  implicit none
  integer, parameter :: n = 500
  real(8), save :: a(n, n), b(n, n), c(n, n)
  real(8) :: total
  integer :: i, j, k, round
  real(8) :: start, finish
  a = 1.5d0
  b = 2.0d0
  !$omp target data map(to: a, b) map(from: c)
  call cpu_time(start)
  do round = 1, 4
    !$omp target teams distribute parallel do collapse(2) private(total)
    do j = 1, n
      do i = 1, n
        total = 0
        do k = 1, n
          total = total + a(i, k) * b(k, j)
        end do
        c(i, j) = total
      end do
    end do
  end do
  call cpu_time(finish)
  !$omp end target data
  print *, finish - start, sum(c)
end program
