# thinice_tools: judging, which the program and the playground share. Then the program.

file(GLOB_RECURSE tool_sources CONFIGURE_DEPENDS src/judge/*.c src/messages/user_language.c)
# These stand alone, as a judge would take them.
list(FILTER tool_sources EXCLUDE REGEX "/programs/")
add_library(thinice_tools STATIC ${tool_sources})
target_link_libraries(thinice_tools PUBLIC thinice_core)
include(${CMAKE_CURRENT_LIST_DIR}/embed.cmake)

find_package(Threads REQUIRED)
file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS src/cli/*.c src/os/*.c)
set_source_files_properties(src/cli/tester/program.c PROPERTIES COMPILE_OPTIONS
                            -Wno-missing-field-initializers)
add_executable(thinice ${cli_sources})
target_compile_definitions(thinice PRIVATE _GNU_SOURCE)
target_link_libraries(thinice PRIVATE thinice_tools Threads::Threads)
