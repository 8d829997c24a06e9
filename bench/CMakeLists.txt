if(NOT NQUEENS_PROGRAMS)
  return()
endif()

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
add_executable(nqueens-families families.cpp)
target_link_libraries(nqueens-families PRIVATE nqueens CLI11::CLI11 fmt::fmt)

find_package(benchmark QUIET)
if(benchmark_FOUND)
  add_executable(nqueens-bench blocks.cpp colour.cpp counting.cpp listing.cpp main.cpp)
  target_link_libraries(nqueens-bench PRIVATE nqueens nqueens_formats benchmark::benchmark)
endif()
