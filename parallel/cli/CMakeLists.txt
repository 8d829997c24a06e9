find_package(CLI11 2 REQUIRED)

add_library(nqueens_cli STATIC
  commands/arguments.cpp console/checks.cpp commands/command_line.cpp console/console.cpp console/display.cpp console/errors.cpp console/signals.cpp
  commands/audit.cpp commands/count.cpp commands/estimate.cpp commands/info.cpp commands/list.cpp commands/merge.cpp commands/status.cpp commands/verify.cpp)
target_link_libraries(nqueens_cli PUBLIC nqueens_runs PRIVATE CLI11::CLI11)

target_compile_options(nqueens_cli PRIVATE ${light_optimisation})

add_executable(nqueens_program commands/main.cpp)
set_target_properties(nqueens_program PROPERTIES OUTPUT_NAME nqueens)
target_link_libraries(nqueens_program PRIVATE nqueens_cli)

set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI QUIET COMPONENTS CXX)
if(MPI_FOUND)
  add_executable(nqueens-mpi mpi/coordinator.cpp mpi/link.cpp mpi/main.cpp mpi/worker.cpp)
  target_link_libraries(nqueens-mpi PRIVATE nqueens_cli MPI::MPI_CXX)
endif()
