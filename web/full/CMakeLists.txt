# The tester as one WebAssembly module. The one-file page's project includes this, so that the two
# share the library's objects. build.sh drives it.

file(GLOB_RECURSE judge_sources CONFIGURE_DEPENDS ${root}/src/*.c)
list(FILTER judge_sources EXCLUDE REGEX "/src/(cli|os|grade|puzzles/(audit|export))/|/programs/|_avx2\\.c$")
get_target_property(library_sources library SOURCES)
list(REMOVE_ITEM judge_sources ${library_sources})

file(GLOB embedded_files CONFIGURE_DEPENDS ${root}/src/repair/programs/*
     ${root}/src/tester/trace/programs/*)
add_custom_command(
  OUTPUT embedded.c
  COMMAND ${CMAKE_COMMAND} "-DFILES=${embedded_files}" -DOUTPUT=embedded.c
          -P ${root}/cmake/embed.cmake
  DEPENDS ${embedded_files} ${root}/cmake/embed.cmake
  VERBATIM)

add_library(judge OBJECT ${judge_sources} embedded.c)
target_link_libraries(judge PUBLIC library)

file(GLOB tester_sources CONFIGURE_DEPENDS bridge/*.c)
add_executable(tester.wasm ${tester_sources})
target_link_libraries(tester.wasm PRIVATE judge library)
target_compile_options(tester.wasm PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion)
target_link_options(tester.wasm PRIVATE -mexec-model=reactor
                    LINKER:--stack-first,-z,stack-size=8388608,--strip-all)
