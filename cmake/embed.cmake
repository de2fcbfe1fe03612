# Compiles the programs of an exported package into thinice_tools, so that the
# installed program needs no checkout. src/core/embedded.h declares the arrays.
#
# The build runs this same file as a script, to write them.

if(CMAKE_SCRIPT_MODE_FILE)
  set(code "#include \"core/embedded.h\"\n")
  foreach(path ${FILES})
    string(REGEX REPLACE ".*/([^/]+/[^/]+)$" "embedded_\\1" name ${path})
    string(MAKE_C_IDENTIFIER ${name} name)
    file(READ ${path} bytes HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes ${bytes})
    if(path MATCHES "\\.png$")
      file(SIZE ${path} size)
      string(APPEND code "\nconst size_t ${name}_size = ${size};")
    else()
      # A checkout with CRLF line ends must export the same bytes as any other.
      string(REPLACE "'\\x0d'," "" bytes ${bytes})
    endif()
    string(REPLACE "'\\x0a'," "'\\n',\n" bytes ${bytes})
    string(APPEND code "\nconst char ${name}[] = {\n${bytes}0};\n")
  endforeach()
  file(WRITE ${OUTPUT} "${code}")
  return()
endif()

file(GLOB embedded_files CONFIGURE_DEPENDS
     src/puzzles/export/programs/*.[ch] src/puzzles/export/programs/gradescope/*.py
     src/puzzles/export/programs/gradescope/*.sh src/puzzles/mistakes/models/bone.h
     src/puzzles/mistakes/models/curling.h src/repair/programs/* src/tester/trace/programs/*
     src/puzzles/export/statement/pictures/*.png src/grade/*.css)
file(GLOB kernel_headers CONFIGURE_DEPENDS include/*.h src/core/*.h src/board/*.h src/*/small/*.h
     src/curling/rink/*.h src/puzzles/export/programs/fast/*.h)
foreach(puzzle bone curling)
  set(source ${PROJECT_SOURCE_DIR}/src/puzzles/export/programs/fast/${puzzle}.c)
  set(whole ${PROJECT_BINARY_DIR}/generated/fast/${puzzle}.c)
  add_custom_command(
    OUTPUT ${whole}
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DSOURCE=${source} -DOUTPUT=${whole}
            -P ${CMAKE_CURRENT_LIST_DIR}/amalgamate.cmake
    DEPENDS ${source} ${kernel_headers} ${CMAKE_CURRENT_LIST_DIR}/amalgamate.cmake
    VERBATIM)
  list(APPEND embedded_files ${whole})
endforeach()
add_custom_command(
  OUTPUT embedded.c
  COMMAND ${CMAKE_COMMAND} "-DFILES=${embedded_files}" -DOUTPUT=${PROJECT_BINARY_DIR}/embedded.c
          -P ${CMAKE_CURRENT_LIST_FILE}
  DEPENDS ${embedded_files} ${CMAKE_CURRENT_LIST_FILE}
  COMMENT "Embedding the files that export writes"
  VERBATIM)
target_sources(thinice_tools PRIVATE ${PROJECT_BINARY_DIR}/embedded.c)
