! Assignments between pointers in a kernel: strided, reversed, overlapping, and from a scalar.
program kernel_assignments
  implicit none
  integer, target :: a(4, 6)
  integer :: seed(2, 3), i
  integer, pointer :: p(:, :), q(:, :)
  a = reshape([(i, i = 1, 24)], [4, 6])
  seed = reshape([(10*i, i = 1, 6)], [2, 3])
  !$omp target map(tofrom: a) private(p, q) firstprivate(seed)
  p => a(1:3, 2:6)
  q => a(4:2:-1, 1:5)
  p = q
  p => a(1:4:3, 6:2:-2)
  seed(1, 1) = a(2, 2)
  p = seed
  p => a(2:3, 1:1)
  p = -1
  !$omp end target
  print '(24(1x,i0))', a
end program
