# The install rules.

set(CMAKE_INSTALL_LIBDIR lib CACHE PATH "Where the libraries go, under the prefix")
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(built ${PROJECT_BINARY_DIR})

install(TARGETS thinice)
install(TARGETS thinice_shared thinice_static EXPORT thinice
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES include/thinice.h TYPE INCLUDE)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/thinice)
write_basic_package_version_file(thinice-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT thinice NAMESPACE thinice:: FILE thinice-config.cmake DESTINATION ${package_dir})
install(FILES ${built}/thinice-config-version.cmake DESTINATION ${package_dir})

file(RELATIVE_PATH pkgconfig_to_prefix /prefix/${CMAKE_INSTALL_LIBDIR}/pkgconfig /prefix)
string(REGEX REPLACE "/$" "" pkgconfig_to_prefix ${pkgconfig_to_prefix})
list(JOIN static_needs " " static_link_flags)
if(sat_shared_library)
  get_filename_component(folder ${sat_shared_library} DIRECTORY)
  string(APPEND static_link_flags " -Wl,-rpath,${folder}")
endif()
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  string(APPEND static_link_flags " -Wl,--as-needed")
endif()
configure_file(${CMAKE_CURRENT_LIST_DIR}/thinice.pc.in thinice.pc @ONLY)
install(FILES ${built}/thinice.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# Only under /usr does the loader find a library unaided, and the prefix is not known until then.
configure_file(${CMAKE_CURRENT_LIST_DIR}/thinice-shared.pc.in system/thinice-shared.pc @ONLY)
if(NOT WIN32)
  set(loader_flag "-Wl,-rpath,\${libdir}")
endif()
configure_file(${CMAKE_CURRENT_LIST_DIR}/thinice-shared.pc.in local/thinice-shared.pc @ONLY)
install(CODE "
  set(kind local)
  if(CMAKE_INSTALL_PREFIX MATCHES \"(^|/_CPack_Packages/.*)/usr$\")
    set(kind system)
  endif()
  file(INSTALL \"${built}/\${kind}/thinice-shared.pc\"
       DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_LIBDIR}/pkgconfig\")")

if(pages)
  install(FILES ${built}/thinice.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${built}/thinice.bash RENAME thinice
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(FILES ${built}/_thinice DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
endif()
file(GLOB readmes CONFIGURE_DEPENDS README*.md)
install(FILES ${readmes} CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC PATTERN *.py EXCLUDE PATTERN __pycache__ EXCLUDE)
install(DIRECTORY examples TYPE DOC PATTERN __pycache__ EXCLUDE)
if(sat_licence)
  install(FILES ${sat_licence} TYPE DOC RENAME LICENSE.cadical OPTIONAL)
endif()
