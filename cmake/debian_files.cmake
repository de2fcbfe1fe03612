# CPack runs this on the staged files, to give them the forms that Debian's policy asks for.

if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(doc ${share}/doc/thinice)

file(READ ${doc}/LICENSE licences)
if(EXISTS ${doc}/LICENSE.cadical)
  file(READ ${doc}/LICENSE.cadical cadical)
  string(APPEND licences "\nCaDiCaL is built in, under these terms.\n\n${cadical}")
endif()
file(REMOVE ${doc}/LICENSE ${doc}/LICENSE.cadical)
file(WRITE ${doc}/copyright "${licences}")

execute_process(COMMAND date --rfc-email OUTPUT_VARIABLE now)
file(WRITE ${doc}/changelog "thinice (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Packaged from the source of this version.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}")

file(WRITE ${share}/lintian/overrides/thinice
     "# One small package holds the program, the library and its header.
thinice: package-name-doesnt-match-sonames *
thinice: link-to-shared-library-in-wrong-package *
")

execute_process(COMMAND gzip -9n ${doc}/changelog ${share}/man/man1/thinice.1)
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)

# CPack could ask this itself, but would then add scripts that run ldconfig, where Debian wants
# only the trigger.
file(GLOB binaries ${CPACK_TEMPORARY_DIRECTORY}/usr/bin/* ${CPACK_TEMPORARY_DIRECTORY}/usr/lib/*.so)
file(WRITE ${CPACK_TOPLEVEL_DIRECTORY}/debian/control "")
execute_process(COMMAND dpkg-shlibdeps --ignore-missing-info -O ${binaries}
                WORKING_DIRECTORY ${CPACK_TOPLEVEL_DIRECTORY} OUTPUT_VARIABLE needs ERROR_QUIET)
if(needs MATCHES "shlibs:Depends=([^\n]+)")
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "${CMAKE_MATCH_1}, ${CPACK_THINICE_LOADED}")
endif()

function(replace_in path old new)
  file(READ ${path} text)
  string(REPLACE "${old}" "${new}" text "${text}")
  file(WRITE ${path} "${text}")
endfunction()

# Libraries go in a folder named for the architecture.
set(lib ${CPACK_TEMPORARY_DIRECTORY}/usr/lib)
set(triplet ${CPACK_THINICE_MULTIARCH})
if(triplet AND IS_DIRECTORY ${lib}/pkgconfig)
  file(GLOB descriptions ${lib}/pkgconfig/*.pc)
  foreach(path ${descriptions})
    replace_in(${path} "\${pcfiledir}/../.." /usr)
    replace_in(${path} "{prefix}/lib" "{prefix}/lib/${triplet}")
  endforeach()
  file(GLOB descriptions ${lib}/cmake/thinice/*.cmake)
  foreach(path ${descriptions})
    replace_in(${path} /lib/libthinice /lib/${triplet}/libthinice)
  endforeach()
  file(GLOB names RELATIVE ${lib} ${lib}/libthinice* ${lib}/pkgconfig)
  file(MAKE_DIRECTORY ${lib}/${triplet})
  foreach(name ${names})
    file(RENAME ${lib}/${name} ${lib}/${triplet}/${name})
  endforeach()
endif()
execute_process(COMMAND chmod -R u=rwX,go=rX ${share} ${lib})
