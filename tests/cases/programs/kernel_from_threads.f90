! Kernels that several host threads launch at once.
program kernel_from_threads
  implicit none
  integer :: sums(6), j
  !$omp parallel do num_threads(3)
  do j = 1, 6
    call add_up(j, sums(j))
  end do
  print '(6(1x,i0))', sums
contains
  subroutine add_up(j, own)
    integer :: j, own, i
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
  end subroutine
end program
