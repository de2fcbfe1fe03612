# thinice_core: the library's objects, with their inner symbols still in reach of the tests.

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS
     src/core/*.c src/engine/*.c src/board/*.c src/text/*.c src/bone/*.c src/curling/*.c
     src/solver/*.c src/explain/*.c src/draw/*.c src/generate/*.c src/messages/*.c
     src/rate/*.c)
list(FILTER core_sources EXCLUDE REGEX "/user_language\\.c$")
include(${CMAKE_CURRENT_LIST_DIR}/catalogue.cmake)

include(CheckCSourceCompiles)
check_c_source_compiles("
  #include <cpuid.h>
  #include <immintrin.h>
  #ifndef __x86_64__
  #error not x86-64
  #endif
  int main(void) { return 0; }" THINICE_HAVE_AVX2)
set(avx2_sources ${core_sources})
list(FILTER avx2_sources INCLUDE REGEX "_avx2\\.c$")
if(THINICE_HAVE_AVX2)
  # src/core/cpu.c checks for each of these before any such file's code runs.
  set(avx2_flags -mavx2 -mbmi -mbmi2 -mlzcnt -mpopcnt)
  # Packing pairs of scalars into vectors only slows these kernels.
  list(APPEND avx2_flags -fno-tree-slp-vectorize)
  if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
    # There GCC spills 32-byte vectors to a stack that it aligns only to 16 (its bug 54412).
    list(APPEND avx2_flags -Wa,-muse-unaligned-vector-move)
  endif()
  set_source_files_properties(${avx2_sources} PROPERTIES COMPILE_OPTIONS "${avx2_flags}")
else()
  list(FILTER core_sources EXCLUDE REGEX "_avx2\\.c$")
endif()

add_library(thinice_objects OBJECT ${core_sources})
target_include_directories(thinice_objects PUBLIC include src)
target_include_directories(thinice_objects PRIVATE ${PROJECT_BINARY_DIR}/generated)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  target_compile_options(thinice_objects PRIVATE -fno-semantic-interposition)
endif()
target_compile_definitions(thinice_objects PUBLIC THINICE_VERSION="${PROJECT_VERSION}")
if(THINICE_HAVE_AVX2)
  target_compile_definitions(thinice_objects PUBLIC THINICE_HAVE_AVX2)
endif()

# Adds its own file to thinice_objects.
set(sat_libraries "")
if(NOT CMAKE_CXX_COMPILER)
  unset(CMAKE_CXX_COMPILER CACHE) # look again: one may have been installed since
endif()
include(${CMAKE_CURRENT_LIST_DIR}/cadical.cmake)

add_library(thinice_core STATIC)
target_link_libraries(thinice_core PUBLIC thinice_objects ${sat_libraries})
