! Sections, masked, named critical sections and tasks inside kernels.
program device_sections
  implicit none
  integer :: part(3), total, best, where, done, i
  part = 0; total = 0; best = -1; where = 0; done = 0
  !$omp target parallel num_threads(2) map(tofrom: part, total, done)
  !$omp sections reduction(+: total)
  !$omp section
  part(1) = part(1) + 1
  total = total + 5
  !$omp section
  part(2) = part(2) + 20
  !$omp section
  part(3) = part(3) + 300
  total = total + 7
  !$omp end sections
  !$omp masked
  done = done + sum(part)
  !$omp end masked
  !$omp barrier
  !$omp single
  do i = 1, 3
    !$omp task firstprivate(i) shared(part)
    part(i) = part(i)*i
    !$omp end task
  end do
  !$omp taskwait
  !$omp end single
  !$omp end target parallel
  !$omp target teams distribute parallel do map(tofrom: best, where)
  do i = 1, 300
    !$omp critical (argmax)
    if (mod(37*i, 307) > best) then
      best = mod(37*i, 307)
      where = i
    end if
    !$omp end critical (argmax)
  end do
  print '(7(1x,i0))', part, total, done, best, where
end program
