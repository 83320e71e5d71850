! Prints whether each cancelled construct skipped its remaining work, then the sum of a loop that was not cancelled.
program cancel
  implicit none
  integer :: i, iterations, after_section, after_task, after_region, total
  iterations = 0
  after_section = 0
  after_task = 0
  after_region = 0
  total = 0
  !$omp parallel num_threads(3) reduction(+: iterations, after_region)
  !$omp do
  do i = 1, 300
    iterations = iterations + 1
    !$omp cancel do
  end do
  !$omp sections
  !$omp cancel sections
  after_section = 1
  !$omp end sections
  !$omp do reduction(+: total)
  do i = 1, 100
    !$omp cancellation point do
    total = total + i
  end do
  !$omp single
  !$omp taskgroup
  !$omp task
  !$omp cancel taskgroup
  after_task = 1
  !$omp end task
  !$omp end taskgroup
  !$omp end single
  !$omp cancel parallel if(iterations > 0)
  !$omp barrier
  after_region = after_region + 1
  !$omp end parallel
  print '(4l1,1x,i0)', iterations <= 3, after_section == 0, after_task == 0, after_region == 0, total
end program
