# The Python package, in build/python/nqueens. pip builds it through scikit-build-core, which sets SKBUILD.
if(SKBUILD)
  set(needed REQUIRED)
else()
  set(needed QUIET)
endif()
set(Python_FIND_UNVERSIONED_NAMES FIRST)  # the python3 that the user runs
find_package(Python 3.10 COMPONENTS Interpreter Development.Module ${needed})
if(Python_FOUND)
  find_package(pybind11 2.10 CONFIG ${needed})
endif()
if(NOT pybind11_FOUND)
  message(STATUS "Python's headers or pybind11 were not found, so there is no Python package")
  return()
endif()

set(package ${PROJECT_BINARY_DIR}/python/nqueens)
pybind11_add_module(nqueens_python NO_EXTRAS module.cpp task.cpp)
target_link_libraries(nqueens_python PRIVATE nqueens_journal)
target_compile_options(nqueens_python PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)  # the search is in the library
set_target_properties(nqueens_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package}
                      INSTALL_RPATH_USE_LINK_PATH ON INTERPRETER ${Python_EXECUTABLE})
foreach(file __init__.py _arguments.py _boards.py _core.pyi py.typed)
  configure_file(nqueens/${file} ${package}/${file} COPYONLY)
endforeach()

if(SKBUILD)
  install(TARGETS nqueens_python DESTINATION nqueens)
endif()
