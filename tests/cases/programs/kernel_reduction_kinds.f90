! Every reduction operator at once, on types of every size.
program kernel_reduction_kinds
  implicit none
  integer :: i, ia, io, ie, h(5)
  integer(1) :: b
  integer(2) :: sh
  integer(8) :: pr
  logical :: eq, ne
  logical(1) :: l1
  complex :: cs
  complex(8) :: cp
  real :: mn
  real(8), allocatable :: al(:)
  allocate (al(3))
  al = 1
  ia = -1
  io = 0
  ie = 0
  h = 0
  b = 0
  sh = -5
  pr = 1
  eq = .true.
  ne = .false.
  l1 = .false.
  cs = 0
  cp = 1
  mn = 1e9
!$omp target teams distribute parallel do reduction(iand:ia) reduction(ior:io) reduction(ieor:ie) reduction(+:h,b,cs,al) reduction(max:sh) reduction(*:pr,cp) reduction(.eqv.:eq) reduction(.neqv.:ne) reduction(.or.:l1) reduction(min:mn) map(tofrom:h,al)
  do i = 1, 37
    ia = iand(ia, ior(i, 64))
    io = ior(io, i)
    ie = ieor(ie, i*3)
    h(mod(i, 5) + 1) = h(mod(i, 5) + 1) + i
    b = b + 1_1
    sh = max(sh, int(i, 2))
    if (i < 15) pr = pr*i
    eq = eq .eqv. (mod(i, 3) == 0)
    ne = ne .neqv. (mod(i, 5) == 0)
    l1 = l1 .or. (i == 30)
    cs = cs + cmplx(i, -i)
    if (i < 6) cp = cp*(0d0, 2d0)
    mn = min(mn, abs(i - 20.5))
    al(mod(i, 3) + 1) = al(mod(i, 3) + 1) + 1
  end do
  print *, ia, io, ie, h, b, sh, pr, eq, ne, l1
  print '(8f9.1)', cs, cp + 1, mn, al
end program
