find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC thinice_tools PkgConfig::cmocka)

# Each file in unit/ is a program. support/allocations.c stands in for the allocator.
file(GLOB unit_sources CONFIGURE_DEPENDS unit/*_test.c)
add_custom_target(plain_tests)
foreach(source ${unit_sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  target_link_options(${name} PRIVATE
                      LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--undefined=__wrap_malloc)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES LABELS unit TIMEOUT 300)
  if(name MATCHES "^(bone|solver|small|reader_forms|curling_pairs|curling_bitboard)_") # also run in the plain build
    add_dependencies(plain_tests ${name})
    set_property(TEST ${name} APPEND PROPERTY LABELS plain)
  endif()
endforeach()
target_link_libraries(export_test PRIVATE thinice_os) # for zips

# Each file in cli/ drives the program as a user would. Debian's pytest belongs to Debian's Python.
find_program(THINICE_PYTEST NAMES pytest-3 pytest)
file(GLOB cli_tests CONFIGURE_DEPENDS cli/test_*.py)
foreach(script ${cli_tests})
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME cli_${name} COMMAND ${THINICE_PYTEST} -q -rs -p no:cacheprovider ${script})
  set_tests_properties(cli_${name} PROPERTIES LABELS cli TIMEOUT 900
    SKIP_REGULAR_EXPRESSION "\n[0-9]+ skipped in "
    ENVIRONMENT "THINICE=${PROJECT_BINARY_DIR}/thinice;PYTHONDONTWRITEBYTECODE=1")
endforeach()
# The longest start first, so that none runs alone at the end.
set_tests_properties(cli_test_locate cli_test_test_mistakes cli_test_test_sources PROPERTIES COST 100)

# Each file in fuzz/ is a libFuzzer target. The code that reads bytes from outside is compiled again
# for them, so that no other test pays for its coverage counters.
if(THINICE_SANITIZE MATCHES "address" AND CMAKE_C_COMPILER_ID STREQUAL "Clang")
  set(fuzzed_sources ${core_sources} ${tool_sources})
  list(FILTER fuzzed_sources INCLUDE REGEX "/src/(text|source|problem|repair|tester/(clues|report)|puzzles/output)/")
  set_source_files_properties(${avx2_sources} PROPERTIES COMPILE_OPTIONS "${avx2_flags}")
  add_library(fuzzed STATIC ${fuzzed_sources})
  target_link_libraries(fuzzed PUBLIC test_support)
  target_compile_options(fuzzed PUBLIC -fsanitize=fuzzer-no-link)
  add_custom_target(fuzzers)
  file(GLOB fuzzer_sources CONFIGURE_DEPENDS fuzz/*_fuzzer.c)
  foreach(source ${fuzzer_sources})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE fuzzed)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers ${name})
  endforeach()
endif()
