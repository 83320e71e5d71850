! Array assignments, reductions by intrinsic and automatic arrays inside kernels.
program array_syntax
  implicit none
  real :: a(4, 10), b(4, 10), norms(10), v(4)
  integer :: j
  a = reshape([(real(mod(j, 7)), j = 1, 40)], [4, 10])
  !$omp target teams distribute parallel do private(v) map(to: a) map(from: b, norms)
  do j = 1, 10
    v = a(:, j) + 1
    b(:, j) = 2*v
    norms(j) = dot_product(v, v) + maxval(v)
  end do
  !$omp target map(tofrom: b)
  b(2, :) = 0
  b(:, 1) = b(:, 10)
  !$omp end target
  print '(3(1x,f0.1))', sum(b), norms(1), sum(norms)
end program
