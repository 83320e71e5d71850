! Worksharing that a team's first thread meets outside any parallel region.
module m
contains
  subroutine work(a, k, s)
    use omp_lib
!$omp declare target
    integer :: a(9), k, i, s
!$omp do schedule(dynamic,2)
    do i = 1, 9
      a(i) = i*k
    end do
!$omp barrier
!$omp single
    s = 1
!$  s = omp_get_num_threads()
!$omp end single
  end
end
program kernel_orphans
  use m
  use omp_lib
  integer :: a(9, 20), s(20), n(20), k
!$omp target teams distribute map(from:a,s,n) num_teams(2) thread_limit(3)
  do k = 1, 20
    call work(a(:, k), k, s(k))
    n(k) = 1
!$  n(k) = omp_get_num_threads() + omp_get_thread_num()
!$omp parallel do
    do i = 1, 9
      a(i, k) = a(i, k) + 1
    end do
  end do
  print *, sum(a), sum(s), sum(n)
end program
