! Kernels that several host threads launch at once.
program kernel_from_threads
  implicit none
  integer :: sums(6), own, i, j
  !$omp parallel do private(own) num_threads(3)
  do j = 1, 6
    own = 0
    !$omp target teams distribute parallel do reduction(+: own)
    do i = 1, 50*j
      own = own + i
    end do
    !$omp target map(tofrom: own)
    !$omp do
    do i = 1, 4
      own = own + 1
    end do
    !$omp end target
    sums(j) = own
  end do
  print '(6(1x,i0))', sums
end program
