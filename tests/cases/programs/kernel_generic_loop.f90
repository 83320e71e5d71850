! The `loop` construct, and complex arithmetic in single precision.
program kernel_generic_loop
  implicit none
  complex :: z(24)
  real :: sizes(24)
  integer :: grid(6, 5), total, i, j
  total = 0
  !$omp target teams loop map(from: z, sizes)
  do i = 1, 24
    z(i) = cmplx(i, 3)/cmplx(-2, i)
    sizes(i) = abs(z(i)) + modulo(real(i), -5.0)
  end do
  !$omp target teams distribute map(from: grid) reduction(+: total)
  do j = 1, 5
    !$omp parallel
    !$omp loop reduction(+: total)
    do i = 1, 6
      grid(i, j) = i - 2*j
      total = total + grid(i, j)**2
    end do
    !$omp end parallel
  end do
  print '(3(1x,f0.2),2(1x,i0))', sum(z), sum(sizes), sum(grid), total
end program
