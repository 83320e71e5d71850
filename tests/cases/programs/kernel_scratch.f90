! Team-private arrays that are too large for shared memory, or whose size is known only at run time.
program kernel_scratch
  implicit none
  call smooth(9, 4)
contains
  subroutine smooth(n, m)
    integer, intent(in) :: n, m
    integer :: big(9000), line(n), out(m), i, j
    !$omp target teams distribute private(big, line) map(from: out) num_teams(2)
    do j = 1, m
      !$omp parallel do
      do i = 1, 9000
        big(i) = mod(i*j, 13) + j
      end do
      !$omp parallel do
      do i = 1, n
        line(i) = big(1000*i) + big(i)
      end do
      out(j) = 0
      do i = 1, n
        out(j) = out(j) + i*line(i)
      end do
    end do
    print '(4(1x,i0))', out
  end subroutine
end program
