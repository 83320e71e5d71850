! Tiles that do not divide their loops, inside a worksharing loop, and an unrolled loop.
program host_tiles
  implicit none
  integer :: a(7, 5, 4), i, j, k, total
  a = 0
  !$omp parallel do private(i, j)
  do k = 1, 4
    !$omp tile sizes(2, 3)
    do j = 1, 5
      do i = 7, 1, -1
        a(i, j, k) = a(i, j, k) + i*j + k
      end do
    end do
  end do
  total = 0
  !$omp unroll
  do i = 1, 7, 2
    total = total*3 + sum(a(i, :, :))
  end do
  print '(*(i0,1x))', sum(a), minval(a), total
end program
