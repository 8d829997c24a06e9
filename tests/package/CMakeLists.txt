# An outside project. It takes nqueens from the git repository in REPOSITORY, or else from an installation.
cmake_minimum_required(VERSION 3.22)
project(outside LANGUAGES CXX)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(nqueens GIT_REPOSITORY ${REPOSITORY} GIT_TAG ${COMMIT})
  FetchContent_MakeAvailable(nqueens)
else()
  find_package(nqueens 1.0 REQUIRED)
endif()

add_executable(outside main.cpp)
target_link_libraries(outside PRIVATE nqueens::nqueens)

if(TARGET nqueens::journal)
  add_executable(journal journal.cpp)
  target_link_libraries(journal PRIVATE nqueens::journal)
endif()
