! Dummy arrays of each kind: explicit, assumed shape, assumed size, strided, optional, and characters.
program dummy_shapes
  implicit none
  integer :: a(3, 6), line(12), i
  character(len=4) :: words(3)
  integer(1) :: bytes(3, 4)
  a = reshape([(i, i = 1, 18)], [3, 6])
  line = [(i, i = 1, 12)]
  words = ['abcd', 'efgh', 'ijkl']
  bytes = 1
  call explicit(a, 6, words, 3, bytes)
  call resident(line)
  call twice(line(2:12:3))
  call twice(line(12:1:-5), line(1))
  call sized(line, 4)
  print '(18(1x,i0))', a
  print '(13(1x,i0),3(1x,a))', line, sum(int(bytes)), words
contains
  subroutine explicit(m, n, w, k, b)
    integer :: n, k, m(3, n), j
    character(len=4) :: w(k)
    integer(1) :: b(3, k + 1)
    !$omp target teams distribute parallel do map(tofrom: m(:, 2:n-1), w(2:3), b(:, 2:3))
    do j = 2, n - 1
      m(3, j) = -m(1, j)
      if (j <= 3) w(j)(4:4) = '!'
      if (j <= 3) b(3, j) = 9
    end do
  end subroutine
  subroutine resident(v)
    integer :: v(:)
    !$omp target enter data map(to: v)
    call twice(v)
    !$omp target update from(v(1:6))
    !$omp target exit data map(from: v)
  end subroutine
  subroutine twice(v, extra)
    integer :: v(:), j
    integer, optional :: extra
    !$omp target teams distribute parallel do
    do j = 1, size(v)
      v(j) = 2*v(j)
      if (present(extra)) v(j) = v(j) + extra
    end do
  end subroutine
  subroutine sized(v, n)
    integer :: v(*), n, j
    !$omp target parallel do map(tofrom: v(2:n))
    do j = 2, n
      v(j) = v(j) + 1000
    end do
  end subroutine
end program
