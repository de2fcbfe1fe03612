# The Debian package, which `cpack` makes in the build folder.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Thin Ice authors <thinice@maintainers.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "tester for any judge problem, and solvers for two grid puzzles")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "For a wrong solution to any judge problem, it finds a small input on which
the program fails, and the line to look at. It can mark a whole class.
It also solves, draws and generates boards of HDU 1010 and POJ 3009.
The library and its header are included.")
# debian_files.cmake knows better, given dpkg-shlibdeps, but that cannot see a library which is
# loaded on first use.
set(CPACK_THINICE_LOADED "libarchive13 (>= 3.4)")
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6, ${CPACK_THINICE_LOADED}")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS bubblewrap)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gcc, g++")
set(CPACK_STRIP_FILES ON)

set(CPACK_THINICE_MULTIARCH ${CMAKE_LIBRARY_ARCHITECTURE})

file(WRITE ${PROJECT_BINARY_DIR}/debian/triggers "activate-noawait ldconfig\n")
file(WRITE ${PROJECT_BINARY_DIR}/debian/shlibs "libthinice 0 thinice (>= ${PROJECT_VERSION})\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_BINARY_DIR}/debian/triggers
                                       ${PROJECT_BINARY_DIR}/debian/shlibs)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
                                                GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_files.cmake)
include(CPack)
