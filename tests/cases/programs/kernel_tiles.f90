! A transpose through a tile that the threads of each team share.
program kernel_tiles
  use omp_lib
  implicit none
  integer, parameter :: n = 12, t = 4
  real(8) :: a(n, n), b(n, n), tile(t, t), s
  integer :: i, j, ii, jj
  a = reshape([(i, i=1, n*n)], [n, n])
  s = 0
!$omp target teams distribute collapse(2) private(tile) num_teams(4) thread_limit(6) map(from:b) reduction(+:s)
  do jj = 0, n - 1, t
  do ii = 0, n - 1, t
!$omp parallel
!$omp do collapse(2)
    do j = 1, t
    do i = 1, t
      tile(i, j) = a(ii + i, jj + j)
    end do
    end do
!$omp do collapse(2) reduction(+:s)
    do j = 1, t
    do i = 1, t
      b(jj + i, ii + j) = tile(j, i)
      s = s + tile(j, i)*i
    end do
    end do
!$omp end parallel
  end do
  end do
  print *, all(b == transpose(a)), s
end program
