! Strings of fixed, assumed and deferred length, and a section of an array of them.
program data_strings
  implicit none
  character(5) :: words(3) = ['alpha', 'bravo', 'delta']
  character(:), allocatable :: text
  character(6) :: plain = 'stream'
  text = 'offloaded'
  !$omp target map(tofrom: words(2:3), text)
  words(3)(5:5) = words(2)(1:1)
  text(9:9) = text(8:8)
  !$omp end target
  call swap_ends(plain)
  print '(*(a,1x))', words, text, plain
contains
  subroutine swap_ends(s)
    character(*) :: s
    character :: first
    !$omp target map(tofrom: s) private(first)
    first = s(1:1)
    s(1:1) = s(6:6)
    s(6:6) = first
    !$omp end target
  end subroutine
end program
