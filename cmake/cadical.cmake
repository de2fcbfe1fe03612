# CaDiCaL decides bone near the longest length. Without it the other engines still decide every
# board, only later, so it is left out wherever it or a C++ compiler is missing.

if(THINICE_CADICAL)
  find_path(THINICE_CADICAL_INCLUDE_DIR cadical.hpp)
  find_library(THINICE_CADICAL_LIBRARY NAMES libcadical.a cadical)
  include(CheckLanguage)
  check_language(CXX)
endif()
if(NOT (THINICE_CADICAL AND THINICE_CADICAL_INCLUDE_DIR AND THINICE_CADICAL_LIBRARY
        AND CMAKE_CXX_COMPILER))
  message(STATUS "Building without CaDiCaL: bone will be slower near the longest length")
  return()
endif()

enable_language(CXX)
set(CMAKE_CXX_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")
target_sources(thinice_objects PRIVATE ${PROJECT_SOURCE_DIR}/src/bone/longest/cadical.cpp)
target_compile_features(thinice_objects PRIVATE cxx_std_11)
target_include_directories(thinice_objects SYSTEM PRIVATE ${THINICE_CADICAL_INCLUDE_DIR})
target_compile_definitions(thinice_objects PUBLIC THINICE_HAVE_CADICAL)
set(sat_libraries ${THINICE_CADICAL_LIBRARY})

# Loading the shared C++ library would take longer than solving a judge's whole input. Sanitizers
# bring it in anyway.
include(CheckLinkerFlag)
check_linker_flag(CXX "-static-libstdc++;-static-libgcc" THINICE_HAVE_STATIC_CXX)
if(THINICE_HAVE_STATIC_CXX AND NOT THINICE_SANITIZE)
  list(APPEND sat_libraries -static-libstdc++ -static-libgcc)
endif()
