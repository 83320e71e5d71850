! Reductions on teams, on a parallel region and on an inner loop, and a scalar that is only allocated.
program team_reductions
  implicit none
  real(8), allocatable :: m(:, :), scale
  real(8) :: total, row, biggest
  integer :: evens, i, j
  allocate(m(37, 9), scale)
  m = reshape([(mod(7*i, 23), i = 1, 333)], [37, 9])
  scale = 0.5d0; total = 1; biggest = 0; evens = 0
  !$omp target teams distribute reduction(+: total) reduction(max: biggest) private(row) thread_limit(5)
  do j = 1, 9
    row = 0
    !$omp parallel do simd reduction(+: row)
    do i = 1, 37
      row = row + scale*m(i, j)
    end do
    total = total + row
    biggest = max(biggest, row)
  end do
  !$omp target teams num_teams(2) reduction(+: evens)
  !$omp distribute
  do j = 1, 9
    !$omp parallel reduction(+: evens) num_threads(3)
    !$omp do
    do i = 1, 37
      if (mod(nint(m(i, j)), 2) == 0) evens = evens + 1
    end do
    !$omp end do nowait
    !$omp end parallel
  end do
  !$omp distribute parallel do reduction(+: evens)
  do j = 1, 9
    evens = evens + 1000
  end do
  !$omp end target teams
  print '(2(1x,f0.1),1x,i0)', total, biggest, evens
end program
