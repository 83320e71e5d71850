! Array, complex and user-defined reductions across lanes and teams.
program array_reduction
  implicit none
  !$omp declare reduction(larger: integer: omp_out = max(omp_out, omp_in)) initializer(omp_priv = -99999)
  integer :: hist(5), top, i
  complex(8) :: z
  complex :: w
  hist = 1; z = (1, 2); w = (0, 1); top = -50000
  !$omp target teams distribute parallel do reduction(+: hist, z, w) num_teams(3) thread_limit(7)
  do i = 1, 211
    hist(mod(i*i, 5) + 1) = hist(mod(i*i, 5) + 1) + i
    z = z + cmplx(i, -2*i, 8)
    w = w + cmplx(1, mod(i, 3))
  end do
  !$omp target parallel do reduction(larger: top) map(tofrom: top)
  do i = 1, 100
    top = max(top, -abs(i - 37) - 4)
  end do
  print '(5(1x,i0))', hist
  print '(5(1x,i0))', nint(z%re), nint(z%im), nint(w%re), nint(w%im), top
end program
