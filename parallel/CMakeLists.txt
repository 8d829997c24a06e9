find_package(TBB 2021 REQUIRED)
find_package(Threads REQUIRED)

# The library that users link: core/ and what the public API needs of this folder.
add_library(nqueens
  schedule/cache.cpp schedule/chunks.cpp run/count.cpp run/list.cpp system/machine.cpp system/pinner.cpp schedule/progress.cpp schedule/resources.cpp
  schedule/scheduler.cpp system/version.cpp)
add_library(nqueens::nqueens ALIAS nqueens)
target_compile_features(nqueens PUBLIC cxx_std_20)
target_include_directories(nqueens PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/core/include>
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(nqueens PRIVATE $<BUILD_INTERFACE:nqueens_core> TBB::tbb Threads::Threads)
set_target_properties(nqueens PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

set(build "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}, ${CMAKE_BUILD_TYPE}")
if(EXISTS ${PROJECT_SOURCE_DIR}/.git/logs/HEAD)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/.git/logs/HEAD)
  execute_process(COMMAND git describe --always WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                  OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  if(commit)
    string(PREPEND build "commit ${commit}, ")
  endif()
endif()
set_source_files_properties(system/version.cpp PROPERTIES COMPILE_DEFINITIONS
  "NQUEENS_VERSION=\"${PROJECT_VERSION}\";NQUEENS_BUILD=\"${build}\"")

if(NOT NQUEENS_PROGRAMS)
  return()
endif()
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)

# What long runs need beyond the library.
add_library(nqueens_runs STATIC run/estimate.cpp system/file.cpp schedule/trace.cpp journal/format.cpp journal/journal.cpp)
target_link_libraries(nqueens_runs PUBLIC nqueens_formats fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
# Nothing in it is hot, and the JSON library compiles in half the time this way.
set(light_optimisation $<IF:$<CONFIG:Debug>,-O0,-Og>)
target_compile_options(nqueens_runs PRIVATE ${light_optimisation})

add_subdirectory(cli)
