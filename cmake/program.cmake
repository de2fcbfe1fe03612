# thinice_tools: drawing and judging, which the program and the playground share. Then the program.

file(GLOB_RECURSE tool_sources CONFIGURE_DEPENDS src/draw/*.c src/judge/*.c)
# These stand alone, as a judge would take them.
list(FILTER tool_sources EXCLUDE REGEX "/programs/")
add_library(thinice_tools STATIC ${tool_sources})
target_link_libraries(thinice_tools PUBLIC thinice_core)
include(${CMAKE_CURRENT_LIST_DIR}/embed.cmake)

find_package(Threads REQUIRED)
file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS src/cli/*.c)
add_executable(thinice ${cli_sources})
target_compile_definitions(thinice PRIVATE _GNU_SOURCE)
target_link_libraries(thinice PRIVATE thinice_tools Threads::Threads)

# A bone case takes tens of nanoseconds, so the calls into the library show. The program gets its
# own copy of the library's thin front, which the linker can then inline.
include(CheckIPOSupported)
check_ipo_supported(RESULT can_inline_across_files LANGUAGES C)
if(can_inline_across_files AND CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT THINICE_SANITIZE)
  target_sources(thinice PRIVATE src/board/board.c src/solver/handle.c src/solver/solve.c
                 src/text/reader.c)
  set_target_properties(thinice PROPERTIES INTERPROCEDURAL_OPTIMIZATION ON)
endif()
