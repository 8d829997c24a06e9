find_package(benchmark QUIET)
if(NOT benchmark_FOUND OR NOT NQUEENS_PROGRAMS)
  return()
endif()

add_executable(nqueens-bench colour.cpp counting.cpp listing.cpp main.cpp)
target_link_libraries(nqueens-bench PRIVATE nqueens nqueens_formats benchmark::benchmark)
