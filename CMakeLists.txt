cmake_minimum_required(VERSION 3.22)
project(nqueens VERSION 1.1.0 LANGUAGES CXX
        DESCRIPTION "Counts, lists and finds the solutions of the n-queens puzzle, on every core")

option(NQUEENS_PROGRAMS "Build nqueens, and nqueens-mpi where MPI is found" ${PROJECT_IS_TOP_LEVEL})
option(NQUEENS_PYTHON "Build the Python package where Python and pybind11 are found" ${PROJECT_IS_TOP_LEVEL})
option(NQUEENS_TESTS "Build the tests where GoogleTest is found" ${PROJECT_IS_TOP_LEVEL})
option(NQUEENS_BENCHMARKS "Build the benchmarks where Google Benchmark is found" ${PROJECT_IS_TOP_LEVEL})
option(NQUEENS_INSTALL "Add the rules to install and to package" ${PROJECT_IS_TOP_LEVEL})
option(NQUEENS_CORE_ONLY "Build only core/ and its tests, which need no oneTBB: for cross builds" OFF)
option(NQUEENS_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
  else()  # the including project keeps its own build type, and still gets a fast solver
    add_compile_options(-O3 -DNDEBUG)
  endif()
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ${PROJECT_IS_TOP_LEVEL})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
include(GNUInstallDirs)

# Every machine must work out the same shards, so no compiler may fuse a multiplication into an addition.
add_compile_options(-ffp-contract=off -fno-semantic-interposition -Wall -Wextra -Wpedantic -Wshadow
                    $<$<BOOL:${NQUEENS_WERROR}>:-Werror>)

# g++ 12 warns wrongly inside its own std::string and std::stop_source.
add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized>")

# Large scratch belongs on the heap, since callers may have small stacks. Sanitizers enlarge frames, so
# this is for g++ alone, which CI runs without them.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wframe-larger-than=16384>)

# Private headers are included by their path from here.
include_directories(${PROJECT_SOURCE_DIR})

add_subdirectory(core)
if(NOT NQUEENS_CORE_ONLY)
  add_subdirectory(parallel)
  if(NQUEENS_BENCHMARKS)
    add_subdirectory(bench)
  endif()
  if(NQUEENS_INSTALL)
    include(scripts/packaging/install.cmake)
  endif()
endif()
if(NQUEENS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
