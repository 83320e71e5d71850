! Scalars that a kernel gets by copy, and that its threads then share.
program kernel_shared_scalars
  implicit none
  integer :: count, base, seen(4), i
  real :: step
  count = 3; base = 10; step = 0.5
  !$omp target map(from: seen)
  !$omp parallel num_threads(4)
  !$omp single
  base = 2*base
  !$omp end single
  !$omp do
  do i = 1, 30
    !$omp atomic
    count = count + base
  end do
  !$omp end parallel
  seen(1) = count
  step = 4*step
  !$omp parallel do
  do i = 2, 4
    seen(i) = nint(step)*i + base
  end do
  !$omp end target
  print '(4(1x,i0))', seen
end program
