! Serial control flow around parallel regions of different sizes, with barriers in a partial team.
program serial_between
  implicit none
  integer :: a(64), b(64), rounds, count, scale, i
  a = 1
  count = 0
  !$omp target map(tofrom: a) map(alloc: b) map(from: rounds) thread_limit(12)
  rounds = 0
  scale = 1
  do while (a(1) < 500)
    rounds = rounds + 1
    if (mod(rounds, 2) == 0) then
      !$omp parallel num_threads(3)
      !$omp do
      do i = 1, 64
        b(i) = a(65 - i) + scale
      end do
      !$omp do
      do i = 1, 64
        a(i) = b(65 - i) + b(i)
      end do
      !$omp end parallel
    else
      !$omp parallel do if(rounds > 2)
      do i = 1, 64
        a(i) = a(i) + i*scale
        !$omp atomic
        count = count + 1
      end do
    end if
    scale = scale + count/64
  end do
  !$omp end target
  print '(4(1x,i0))', rounds, a(1), a(64), sum(a)
end program
