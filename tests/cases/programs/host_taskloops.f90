! Every way to size a taskloop, with reductions that other tasks join.
program host_taskloops
  implicit none
  integer :: hits(103), i, last, total, product, base, bins(3)
  hits = 0
  total = 0
  product = 1
  base = 1000
  bins = 0
  !$omp parallel
  !$omp single
  !$omp taskloop grainsize(10) shared(hits)
  do i = 1, 103
    hits(i) = hits(i) + 1
  end do
  !$omp taskloop grainsize(strict: 7) lastprivate(last) firstprivate(base) shared(hits)
  do i = 103, 1, -2
    hits(i) = hits(i) + base
    last = i*3
  end do
  !$omp taskloop num_tasks(200) reduction(+: total) shared(hits)
  do i = 1, 103
    total = total + hits(i)
  end do
  !$omp taskloop shared(hits)
  do i = 5, 4
    hits(1) = -1
  end do
  !$omp taskgroup task_reduction(*: product) task_reduction(+: bins)
  !$omp taskloop nogroup in_reduction(*: product)
  do i = 1, 8
    product = product*i
  end do
  !$omp task in_reduction(*: product) in_reduction(+: bins)
  product = product*2
  bins(2) = bins(2) + 5
  !$omp task in_reduction(*: product) in_reduction(+: bins)
  product = product*3
  bins(2:3) = bins(2:3) + 1
  !$omp end task
  !$omp end task
  !$omp end taskgroup
  !$omp end single
  !$omp end parallel
  print '(*(i0,1x))', hits(1:4), last, total, product, bins
end program
