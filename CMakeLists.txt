set(way_out "docs/installing.md shows how to get one from conda-forge, without root")
if(CMAKE_VERSION VERSION_LESS 3.22)
  message(FATAL_ERROR " nqueens needs CMake 3.22 or later; ${way_out}")
endif()
cmake_minimum_required(VERSION 3.22)

file(STRINGS pyproject.toml version REGEX "^version = ")
string(REGEX MATCH "[0-9][0-9.]+" version "${version}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS pyproject.toml)
project(nqueens VERSION ${version} LANGUAGES CXX
        DESCRIPTION "Counts, lists and finds the solutions of the n-queens puzzle, on every core")

option(NQUEENS_PROGRAMS "Build nqueens, and nqueens-mpi where MPI is found" ${PROJECT_IS_TOP_LEVEL})
option(NQUEENS_PYTHON "Build the Python package where Python and pybind11 are found" ${PROJECT_IS_TOP_LEVEL})
option(NQUEENS_TESTS "Build the tests where GoogleTest is found" ${PROJECT_IS_TOP_LEVEL})
option(NQUEENS_BENCHMARKS "Build the benchmarks where Google Benchmark is found" ${PROJECT_IS_TOP_LEVEL})
option(NQUEENS_INSTALL "Add the rules to install and to package" ${PROJECT_IS_TOP_LEVEL})
option(NQUEENS_CORE_ONLY "Build only core/ and its tests, which need no oneTBB: for cross builds" OFF)
option(NQUEENS_POSIX_ONLY "Do without Linux's own calls, as on any other system" OFF)
option(NQUEENS_WERROR "Treat warnings as errors" OFF)

# The space before each of these messages keeps CMake from breaking it into lines.
if((CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 11) OR
   (CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 14))
  message(FATAL_ERROR " nqueens needs g++ 11 or clang 14 or later, not ${CMAKE_CXX_COMPILER_VERSION}; ${way_out}")
endif()

macro(require_package name least)
  find_package(${name} QUIET)
  if(NOT ${name}_FOUND OR ${name}_VERSION VERSION_LESS ${least})
    message(FATAL_ERROR " nqueens needs ${name} ${least} or later, and found none; ${way_out}")
  endif()
endmacro()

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

# clang may be given an older standard library than itself.
include(CheckCXXSourceCompiles)
set(CMAKE_REQUIRED_QUIET ON)
check_cxx_source_compiles("#include <charconv>\n#include <stop_token>
  int main(int, char** text) { double x; std::stop_source stop; std::from_chars(*text, *text, x); }" NQUEENS_HAS_LIBRARY)
if(NOT NQUEENS_HAS_LIBRARY)
  unset(NQUEENS_HAS_LIBRARY CACHE)
  message(FATAL_ERROR " nqueens needs the standard library of g++ 11, or libc++ 20, or later; ${way_out}")
endif()

if(NQUEENS_POSIX_ONLY)
  add_compile_definitions(NQUEENS_POSIX_ONLY)
endif()

# g++ 12 warns wrongly inside its own std::string and std::stop_source.
add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized>")

# Large scratch belongs on the heap, since callers may have small stacks. Sanitizers enlarge frames, so
# this is for g++ alone, which CI runs without them.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wframe-larger-than=16384>)

# Assertions name their files from here, so the objects are the same in every clone.
add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)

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
