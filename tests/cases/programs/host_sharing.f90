! Array statements, broadcasts from single, sections with reductions, nested regions and host teams.
program host_sharing
  implicit none
  integer :: a(6, 6), i, j, total, largest, wrong, seed, last
  integer, allocatable :: shape_of(:)
  integer, save :: mine(2) = [3, 4]
  !$omp threadprivate(mine)
  total = 0
  largest = 0
  wrong = 0
  mine(2) = 40
  !$omp parallel private(seed, shape_of) copyin(mine) reduction(+: wrong)
  allocate(shape_of(2))
  !$omp single
  seed = 77
  shape_of = [6, 7]
  !$omp end single copyprivate(seed, shape_of)
  if (seed + sum(shape_of) + sum(mine) /= 133) wrong = wrong + 1
  deallocate(shape_of)
  !$omp workshare
  a = 2
  a = a*a + 1
  !$omp end workshare
  !$omp sections reduction(+: total) reduction(max: largest) lastprivate(last)
  total = total + sum(a)
  last = 1
  !$omp section
  largest = max(largest, 12)
  last = 2
  !$omp section
  !$omp parallel do reduction(+: total) num_threads(2)
  do j = 1, 10
    total = total + j
  end do
  last = 3
  !$omp end sections
  !$omp end parallel
  !$omp teams distribute parallel do num_teams(2) thread_limit(1) dist_schedule(static, 4) schedule(dynamic) reduction(+: total)
  do i = 1, 30
    total = total + i*1000
  end do
  print '(*(i0,1x))', wrong, total, largest, last
end program
