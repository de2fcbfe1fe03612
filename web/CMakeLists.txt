# The library and the bridge as one WebAssembly module. build.sh drives this.
cmake_minimum_required(VERSION 3.18)

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER clang CACHE FILEPATH "A clang that can target WebAssembly")
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
project(thinice_web LANGUAGES C)

get_filename_component(root .. ABSOLUTE)
file(STRINGS ${root}/CMakeLists.txt project_line REGEX "^project\\(")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${project_line}")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${root} ${root}/src/*.c)
list(FILTER sources EXCLUDE REGEX "^src/(cli|os)/|_avx2\\.c$")
list(FILTER sources EXCLUDE REGEX "^src/(source|run|problem|repair|tester|grade|puzzles/(audit|export|experiments|plan))/|^src/puzzles/(task|guess)")
list(TRANSFORM sources PREPEND ${root}/)
file(GLOB bridge_sources CONFIGURE_DEPENDS bridge/*.c)

include(${root}/cmake/catalogue.cmake)
add_library(library OBJECT ${sources})
target_include_directories(library PUBLIC ${root}/include ${root}/src ${PROJECT_BINARY_DIR}/generated)
target_compile_definitions(library PRIVATE THINICE_VERSION="${version}")
target_compile_options(library PUBLIC -std=c11 -O2 -DNDEBUG -ftls-model=local-exec
                       -mbulk-memory -mnontrapping-fptoint -msign-ext
                       -msimd128)

add_executable(thinice.wasm ${bridge_sources})
target_link_libraries(thinice.wasm PRIVATE library)
target_compile_options(thinice.wasm PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion)
# With the stack first an overflow traps, where it would have overwritten the data.
target_link_options(thinice.wasm PRIVATE -mexec-model=reactor
                    LINKER:--stack-first,-z,stack-size=1048576,--strip-all
                    LINKER:--export=malloc,--export=free,--export=thinice_status_text)

add_subdirectory(full EXCLUDE_FROM_ALL)
