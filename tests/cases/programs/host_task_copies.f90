! Tasks keep their own copies of arrays and strings after their creator has changed or left them.
program host_task_copies
  implicit none
  integer :: sums(6), exclusive, k
  character(4) :: labels(6)
  exclusive = 0
  !$omp parallel
  !$omp masked
  do k = 1, 6
    call spawn(k, 'ab' // achar(48 + k) // 'z')
    !$omp task depend(mutexinoutset: exclusive) firstprivate(k) priority(k) final(k > 3) if(k /= 2) untied mergeable
    exclusive = exclusive + k
    !$omp end task
  end do
  !$omp task depend(in: exclusive)
  exclusive = exclusive*2
  !$omp end task
  !$omp taskyield
  !$omp end masked
  !$omp end parallel
  print '(*(i0,1x))', sums, exclusive, fibonacci_in_team(15)
  print '(*(a,1x))', labels
contains
  subroutine spawn(n, label)
    integer, value :: n
    character(*) :: label
    integer, allocatable :: heap(:)
    integer :: stack(3), i
    heap = [(i, i = 1, n)]
    stack = n
    !$omp task firstprivate(heap, stack, n, label) shared(sums, labels)
    sums(n) = sum(heap)*100 + sum(stack)
    labels(n) = label
    !$omp end task
    heap = -1
    stack = -1
  end subroutine
  integer function fibonacci_in_team(n) result(answer)
    integer :: n
    !$omp parallel
    !$omp single
    answer = fibonacci(n)
    !$omp end single
    !$omp end parallel
  end function
  recursive integer function fibonacci(n) result(answer)
    integer, value :: n
    integer :: a, b
    answer = n
    if (n < 2) return
    !$omp task shared(a) final(n < 8)
    a = fibonacci(n - 1)
    !$omp end task
    b = fibonacci(n - 2)
    !$omp taskwait
    answer = a + b
  end function
end program
