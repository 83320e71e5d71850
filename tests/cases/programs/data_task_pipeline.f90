! Data motion, kernels and host tasks form one graph of dependences for each column.
program data_task_pipeline
  implicit none
  integer :: grid(50, 4), totals(4), column, i
  !$omp parallel
  !$omp single
  do column = 1, 4
    !$omp task depend(out: grid(1, column)) firstprivate(column) private(i) shared(grid)
    grid(:, column) = [(i*column, i = 1, 50)]
    !$omp end task
    !$omp target enter data map(to: grid(:, column)) depend(inout: grid(1, column)) nowait
    !$omp target teams distribute parallel do map(present, alloc: grid(:, column)) depend(inout: grid(1, column)) nowait
    do i = 1, 50
      grid(i, column) = grid(i, column)**2 + column
    end do
    !$omp target exit data map(from: grid(:, column)) depend(inout: grid(1, column)) nowait
    !$omp task depend(in: grid(1, column)) firstprivate(column) shared(grid, totals)
    totals(column) = sum(grid(:, column))
    !$omp end task
  end do
  !$omp end single
  !$omp end parallel
  print '(*(i0,1x))', totals
end program
