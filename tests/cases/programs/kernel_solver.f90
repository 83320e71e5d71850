! Conjugate gradients on allocatable arrays that stay on the device.
program kernel_solver
  implicit none
  integer, parameter :: n = 40
  real(8), allocatable :: x(:), r(:), d(:), q(:)
  real(8) :: rr, dq, al, rn
  integer :: i, it
  allocate (x(n), r(n), d(0:n + 1), q(n))
  x = 0
  r = 1
  d = 0
  d(1:n) = 1
  rr = n
!$omp target data map(tofrom:x) map(to:r,d) map(alloc:q)
  do it = 1, 10
    dq = 0
    rn = 0
!$omp target teams distribute parallel do simd reduction(+:dq)
    do i = 1, n
      q(i) = 2.5d0*d(i) - d(i - 1) - d(i + 1)
      dq = dq + d(i)*q(i)
    end do
    al = rr/dq
!$omp target teams loop reduction(+:rn)
    do i = 1, n
      x(i) = x(i) + al*d(i)
      r(i) = r(i) - al*q(i)
      rn = rn + r(i)**2
    end do
!$omp target teams num_teams(3)
!$omp distribute parallel do firstprivate(rn,rr)
    do i = 1, n
      d(i) = r(i) + rn/rr*d(i)
    end do
!$omp end target teams
    rr = rn
  end do
!$omp target
  x(1:2) = x(3:4)*2
!$omp end target
!$omp end target data
  print '(2f12.6)', sum(x), rr
end program
