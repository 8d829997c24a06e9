# What `cmake --install` and CPack deliver. Every path is relative, so an installation can be moved.
include(CMakePackageConfigHelpers)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/nqueens)
get_target_property(library_type nqueens TYPE)

install(TARGETS nqueens EXPORT nqueens-targets)
install(DIRECTORY core/include/ parallel/include/ TYPE INCLUDE PATTERN journal.h EXCLUDE)
install(FILES LICENSE README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

install(EXPORT nqueens-targets NAMESPACE nqueens:: DESTINATION ${package_dir})
configure_file(${here}/nqueens-config.cmake.in nqueens-config.cmake @ONLY)
write_basic_package_version_file(nqueens-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/nqueens-config.cmake ${PROJECT_BINARY_DIR}/nqueens-config-version.cmake
        DESTINATION ${package_dir})

file(RELATIVE_PATH pc_libdir ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH pc_includedir ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
if(library_type STREQUAL "STATIC_LIBRARY")
  set(pc_requires "Requires: tbb")
  set(pc_journal_requires ", zlib")
endif()
configure_file(${here}/nqueens.pc.in nqueens.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/nqueens.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# Exported apart, so that a program without zlib can still find the rest.
if(TARGET nqueens_journal)
  install(TARGETS nqueens_journal EXPORT nqueens-journal-targets)
  install(EXPORT nqueens-journal-targets NAMESPACE nqueens:: DESTINATION ${package_dir})
  install(FILES parallel/include/nqueens/journal.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/nqueens)
  set_target_properties(nqueens_journal PROPERTIES INSTALL_RPATH "$ORIGIN" INSTALL_RPATH_USE_LINK_PATH ON)
  configure_file(${here}/nqueens-journal.pc.in nqueens-journal.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/nqueens-journal.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()

file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set_target_properties(nqueens PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
foreach(program nqueens_program nqueens-mpi)
  if(TARGET ${program})
    set_target_properties(${program} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    if(library_type STREQUAL "SHARED_LIBRARY")
      set_target_properties(${program} PROPERTIES INSTALL_RPATH "$ORIGIN/${bin_to_lib}")
    endif()
    install(TARGETS ${program})
  endif()
endforeach()

if(TARGET nqueens_program AND NOT CMAKE_CROSSCOMPILING)
  add_custom_command(OUTPUT nqueens.1 DEPENDS nqueens_program ${here}/man-page.cmake
                     COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:nqueens_program> -P ${here}/man-page.cmake)
  add_custom_target(nqueens_man ALL DEPENDS nqueens.1)
  install(FILES ${PROJECT_BINARY_DIR}/nqueens.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(PROGRAMS scripts/slurm RENAME nqueens-slurm TYPE BIN)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_PACKAGE_CONTACT "The nqueens authors")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION math)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libtbb-dev, zlib1g-dev")  # for programs that link the static libraries
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libssl3)  # for the SHA-256 in a report
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS openmpi-bin)
  include(CPack)
endif()
