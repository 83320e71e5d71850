! Private and firstprivate arrays and derived types at each level of a kernel.
program private_arrays
  implicit none
  type :: pair
    integer :: low, high
  end type
  type(pair) :: p
  integer :: row(8), work(3), seed(3), out(6), res(40), i, j, s
  complex(8) :: turn
  p = pair(2, 9); seed = [1, 2, 3]; turn = (0, 3)
  !$omp target teams distribute private(row, s) firstprivate(p) map(from: out)
  do j = 1, 6
    !$omp parallel do
    do i = 1, 8
      row(i) = i*j + p%low
    end do
    s = 0
    do i = 1, 8
      s = s + row(i)*p%high
    end do
    out(j) = s
  end do
  !$omp target teams distribute parallel do private(work, j) firstprivate(seed) map(from: res)
  do i = 1, 40
    do j = 1, 3
      work(j) = seed(j)*i
    end do
    res(i) = work(1) + work(2)*work(3) + nint(turn%im)
  end do
  print '(8(1x,i0))', out, res(40), sum(res)
end program
