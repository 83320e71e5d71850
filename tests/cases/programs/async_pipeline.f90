! Deferred data movement and kernels chained by depend, then kernels launched from host threads.
program async_pipeline
  implicit none
  integer :: a(100), sums(4), i, t, s
  a = [(i, i = 1, 100)]
  !$omp parallel num_threads(2)
  !$omp single
  !$omp target enter data map(to: a) nowait depend(out: a)
  do t = 1, 3
    !$omp target teams distribute parallel do nowait depend(inout: a) firstprivate(t)
    do i = 1, 100
      a(i) = 2*a(i) + t
    end do
  end do
  !$omp target update from(a(1:10)) nowait depend(inout: a)
  !$omp target exit data map(from: a) depend(inout: a)
  !$omp end single
  !$omp end parallel
  !$omp parallel do num_threads(4) private(s)
  do t = 1, 4
    s = 0
    !$omp target teams distribute parallel do num_teams(2) reduction(+: s) map(to: a) device(mod(t, 2))
    do i = t, 100, 4
      s = s + a(i)
    end do
    sums(t) = s
  end do
  print '(6(1x,i0))', a(1), a(100), sums
end program
