! Searches that cancel their construct. The answers are the same whether or not OMP_CANCELLATION lets them stop early.
program host_cancellation
  implicit none
  integer :: i, found, rounds, section_seen, task_seen, after
  found = 0
  rounds = 0
  after = 0
  !$omp parallel
  !$omp do schedule(dynamic)
  do i = 1, 5000
    if (i == 777) then
      found = i
      !$omp cancel do
    end if
    !$omp cancellation point do
  end do
  !$omp do reduction(+: after)
  do i = 1, 100
    after = after + i
    !$omp cancel do if(i < 0)
  end do
  !$omp sections
  section_seen = 1
  !$omp cancel sections
  !$omp section
  !$omp cancellation point sections
  !$omp end sections
  !$omp single
  !$omp taskgroup
  !$omp task shared(task_seen)
  task_seen = 2
  !$omp cancel taskgroup
  !$omp end task
  !$omp end taskgroup
  rounds = 3
  !$omp end single
  !$omp cancel parallel if(rounds == 3)
  !$omp barrier
  !$omp cancellation point parallel
  !$omp end parallel
  print '(*(i0,1x))', found, after, section_seen, task_seen, rounds
end program
