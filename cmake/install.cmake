# What users get: the two libraries, the generated pages, the install rules and the Debian package.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

add_library(thinice_shared SHARED $<TARGET_OBJECTS:thinice_objects>)
target_link_libraries(thinice_shared PRIVATE ${sat_libraries})
set_target_properties(thinice_shared PROPERTIES OUTPUT_NAME thinice EXPORT_NAME thinice
                      VERSION ${PROJECT_VERSION} SOVERSION 0)

set(sat_archives ${sat_libraries})
list(FILTER sat_archives EXCLUDE REGEX "^-")
set(static_needs "")
if(sat_archives)
  set(static_needs stdc++ m)
endif()

if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND CMAKE_OBJCOPY)
  target_link_options(thinice_shared PRIVATE
                      LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/exports.map)
  # An archive shows every symbol that its members share. Joining them into one object, CaDiCaL's
  # among them, lets all but thinice_* be made local, so that none can clash with a user's.
  add_custom_command(
    OUTPUT joined.o
    COMMAND ${CMAKE_LINKER} -r --force-group-allocation -o joined.o
            $<TARGET_OBJECTS:thinice_objects> ${sat_archives}
    COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=thinice_* joined.o
    DEPENDS thinice_objects $<TARGET_OBJECTS:thinice_objects>
    COMMAND_EXPAND_LISTS VERBATIM)
  add_library(thinice_static STATIC joined.o)
else()
  add_library(thinice_static STATIC $<TARGET_OBJECTS:thinice_objects>)
  target_link_libraries(thinice_static INTERFACE ${sat_archives})
endif()
target_link_libraries(thinice_static INTERFACE ${static_needs})
set_target_properties(thinice_static PROPERTIES OUTPUT_NAME thinice EXPORT_NAME static
                      LINKER_LANGUAGE C)

# The program writes these from the same tables that parse its flags.
set(pages "")
foreach(page man:thinice.1 bash:thinice.bash zsh:_thinice)
  string(REPLACE ":" ";" page ${page})
  list(GET page 0 kind)
  list(GET page 1 file)
  add_custom_command(OUTPUT ${file} COMMAND thinice --help=${kind} > ${file} DEPENDS thinice)
  list(APPEND pages ${file})
endforeach()
add_custom_target(product ALL DEPENDS ${pages} thinice_shared thinice_static)

file(RELATIVE_PATH pkgconfig_to_prefix /prefix/${CMAKE_INSTALL_LIBDIR}/pkgconfig /prefix)
string(REGEX REPLACE "/$" "" pkgconfig_to_prefix ${pkgconfig_to_prefix})
list(TRANSFORM static_needs PREPEND -l OUTPUT_VARIABLE static_link_flags)
list(JOIN static_link_flags " " static_link_flags)
configure_file(${CMAKE_CURRENT_LIST_DIR}/thinice.pc.in thinice.pc @ONLY)
write_basic_package_version_file(thinice-config-version.cmake COMPATIBILITY AnyNewerVersion)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/thinice)
set(built ${PROJECT_BINARY_DIR})
install(TARGETS thinice)
install(TARGETS thinice_shared thinice_static EXPORT thinice
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT thinice NAMESPACE thinice:: FILE thinice-config.cmake DESTINATION ${package_dir})
install(FILES ${built}/thinice-config-version.cmake DESTINATION ${package_dir})
install(FILES include/thinice.h TYPE INCLUDE)
install(FILES ${built}/thinice.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES ${built}/thinice.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${built}/thinice.bash RENAME thinice
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${built}/_thinice DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC PATTERN *.py EXCLUDE PATTERN __pycache__ EXCLUDE)
if(sat_archives)
  install(FILES ${THINICE_CADICAL_INCLUDE_DIR}/../share/doc/libcadical-dev/copyright
          TYPE DOC RENAME LICENSE.cadical OPTIONAL)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Thin Ice authors")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Solves, draws and generates boards of HDU 1010 and POJ 3009, and finds a tiny\ninput on which a wrong solution fails.")
set(CPACK_DEBIAN_PACKAGE_DEPENDS libc6)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gcc, g++")
find_program(THINICE_SHLIBDEPS dpkg-shlibdeps)
find_program(THINICE_FILE_PROGRAM file)
if(THINICE_SHLIBDEPS AND THINICE_FILE_PROGRAM)
  unset(CPACK_DEBIAN_PACKAGE_DEPENDS)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
set(CPACK_STRIP_FILES ON)
include(CPack)
