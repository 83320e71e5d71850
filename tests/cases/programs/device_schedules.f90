! Chunked schedules, three collapsed loops, lastprivate and linear on the device.
program device_schedules
  implicit none
  integer :: hits(103), cube(3, 5, 4), last, chunk, i, j, k, pos
  hits = 0; cube = 0; chunk = 6; pos = 10
  !$omp target teams distribute parallel do dist_schedule(static, 17) schedule(static, 3) num_teams(3) map(tofrom: hits)
  do i = 1, 103
    hits(i) = hits(i) + 1
  end do
  !$omp target teams distribute dist_schedule(static, chunk) map(tofrom: hits)
  do i = 103, 1, -2
    hits(i) = hits(i) + 10
  end do
  !$omp target parallel do schedule(dynamic, chunk) lastprivate(last) map(tofrom: hits, last)
  do i = 2, 103, 3
    hits(i) = hits(i) + 100
    last = 2*i
  end do
  !$omp target teams distribute parallel do dist_schedule(static) schedule(static) map(tofrom: hits)
  do i = 1, 50
    hits(i) = hits(i) + 1000
  end do
  !$omp target teams distribute parallel do collapse(3) num_teams(2) map(tofrom: cube)
  do k = 4, 1, -1
    do j = 1, 5, 2
      do i = 1, 3
        cube(i, j, k) = cube(i, j, k) + i + 10*j + 100*k
      end do
    end do
  end do
  !$omp target map(tofrom: hits, pos)
  !$omp parallel do linear(pos: 2)
  do i = 1, 20
    hits(pos) = hits(pos) + 10000
    pos = pos + 2
  end do
  !$omp end target
  print '(5(1x,i0))', sum(hits), sum([(i*hits(i), i = 1, 103)]), last, sum(cube), cube(2, 3, 4)
end program
