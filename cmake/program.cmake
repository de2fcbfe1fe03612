# thinice_tools: judging, which the program and the playground share. Then thinice_os, which alone
# sees the system's own headers, and the program.

file(GLOB_RECURSE tool_sources CONFIGURE_DEPENDS
     src/source/*.c src/run/*.c src/problem/*.c src/repair/*.c src/tester/*.c src/puzzles/*.c
     src/grade/*.c src/messages/user_language.c)
# These stand alone, as a judge would take them.
list(FILTER tool_sources EXCLUDE REGEX "/programs/")
add_library(thinice_tools STATIC ${tool_sources})
target_link_libraries(thinice_tools PUBLIC thinice_core)
include(${CMAKE_CURRENT_LIST_DIR}/embed.cmake)

file(GLOB_RECURSE os_sources CONFIGURE_DEPENDS src/os/*.c)
if(WIN32)
  list(FILTER os_sources EXCLUDE REGEX "/src/os/(posix|linux|static)/")
elseif(THINICE_STATIC)
  list(FILTER os_sources EXCLUDE REGEX "/src/os/(windows/|posix/(encoding|libarchive))")
else()
  list(FILTER os_sources EXCLUDE REGEX "/src/os/(windows|static)/")
endif()
add_library(thinice_os STATIC ${os_sources})
target_link_libraries(thinice_os PUBLIC thinice_tools)
if(WIN32)
  target_compile_definitions(thinice_os PRIVATE _WIN32_WINNT=0x0601) # Windows 7
else()
  find_package(Threads REQUIRED)
  target_compile_definitions(thinice_os PRIVATE _GNU_SOURCE _DARWIN_C_SOURCE)
  target_link_libraries(thinice_os PUBLIC Threads::Threads ${CMAKE_DL_LIBS})
endif()

file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS src/cli/*.c)
add_executable(thinice ${cli_sources})
target_link_libraries(thinice PRIVATE thinice_os)
if(WIN32)
  target_link_options(thinice PRIVATE LINKER:--stack,8388608)
elseif(THINICE_STATIC)
  add_executable(gbk_table ${CMAKE_CURRENT_LIST_DIR}/gbk_table.c)
  add_custom_command(OUTPUT generated/gbk_table.inc COMMAND gbk_table > generated/gbk_table.inc
                     DEPENDS gbk_table)
  target_sources(thinice_os PRIVATE ${PROJECT_BINARY_DIR}/generated/gbk_table.inc)
  target_include_directories(thinice_os PRIVATE ${PROJECT_BINARY_DIR}/generated)
  target_link_libraries(thinice_os PUBLIC archive z bz2 lzma zstd nettle)
  # Dropping what is never called leaves out libarchive's other formats, and their libraries.
  target_link_options(thinice PRIVATE -static LINKER:--gc-sections)
endif()
