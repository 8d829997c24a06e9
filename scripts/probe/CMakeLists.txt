# For scripts/setup: writes to the file `missing` those of the libraries in WANTED that CMake cannot find.
cmake_minimum_required(VERSION 3.22)
project(probe LANGUAGES CXX)

set(PYBIND11_NOPYTHON ON)  # so that it can be found missing by itself
file(WRITE ${PROJECT_BINARY_DIR}/missing "")
foreach(library IN LISTS WANTED)
  if(library STREQUAL "SIMDe")
    find_path(SIMDe_FOUND simde/x86/avx512.h)
  elseif(library STREQUAL "Python")
    find_package(Python QUIET COMPONENTS Interpreter Development.Module)
  else()
    find_package(${library} QUIET)
  endif()
  if(NOT ${library}_FOUND)
    file(APPEND ${PROJECT_BINARY_DIR}/missing "${library}\n")
  endif()
endforeach()
