! A linked array and an allocatable that are declared for the device, used by a declared function.
module shared_state
  implicit none
  integer :: far(8)
  integer, allocatable :: weights(:)
  !$omp declare target link(far)
  !$omp declare target enter(weights)
contains
  integer function weighted(i)
    !$omp declare target
    integer, value :: i
    weighted = far(i)*weights(size(weights))
  end function
end module

program data_declared
  use shared_state
  implicit none
  integer :: answer(8), i, round
  do round = 1, 2
    far = [(i*round, i = 1, 8)]
    weights = [(i, i = 1, 2 + round)]
    !$omp target enter data map(always, to: weights)
    !$omp target teams distribute parallel do map(tofrom: far) map(from: answer)
    do i = 1, 8
      answer(i) = weighted(i)
      far(i) = -i
    end do
    !$omp target exit data map(delete: weights)
    deallocate(weights)
    print '(*(i0,1x))', answer, far
  end do
end program
