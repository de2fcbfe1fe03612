# What users get beside the program: the two libraries, and the generated pages.

add_library(thinice_shared SHARED $<TARGET_OBJECTS:thinice_objects>)
target_link_libraries(thinice_shared PRIVATE ${sat_libraries})
set_target_properties(thinice_shared PROPERTIES OUTPUT_NAME thinice EXPORT_NAME thinice
                      VERSION ${PROJECT_VERSION} SOVERSION 0)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" OR MINGW)
  target_link_options(thinice_shared PRIVATE
                      LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/exports.map)
endif()

# What a program must link after the static library.
set(static_needs ${sat_shared_library})
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND CMAKE_OBJCOPY)
  # An archive shows every symbol that its members share. Joining them into one object, CaDiCaL's
  # among them, lets all but thinice_* be made local, so that none can clash with a user's.
  add_custom_command(
    OUTPUT joined.o
    COMMAND ${CMAKE_LINKER} -r --force-group-allocation -o joined.o
            $<TARGET_OBJECTS:thinice_objects> ${sat_archive}
    COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=thinice_* joined.o
    DEPENDS thinice_objects $<TARGET_OBJECTS:thinice_objects> ${sat_archive}
    COMMAND_EXPAND_LISTS VERBATIM)
  add_library(thinice_static STATIC joined.o)
elseif(TARGET cadical)
  add_library(thinice_static STATIC $<TARGET_OBJECTS:thinice_objects> $<TARGET_OBJECTS:cadical>)
else()
  add_library(thinice_static STATIC $<TARGET_OBJECTS:thinice_objects>)
  list(APPEND static_needs ${sat_archive})
endif()
if(sat_libraries)
  list(APPEND static_needs -lstdc++ -lm)
endif()
target_link_libraries(thinice_static INTERFACE ${static_needs})
set_target_properties(thinice_static PROPERTIES OUTPUT_NAME thinice EXPORT_NAME static
                      LINKER_LANGUAGE C)

# The program writes these from the same tables that parse its flags, so a cross build has none.
set(pages "")
if(NOT CMAKE_CROSSCOMPILING)
  foreach(page man:thinice.1 bash:thinice.bash zsh:_thinice)
    string(REPLACE ":" ";" page ${page})
    list(GET page 0 kind)
    list(GET page 1 file)
    add_custom_command(OUTPUT ${file} COMMAND thinice --lang en --help=${kind} > ${file}
                       DEPENDS thinice)
    list(APPEND pages ${file})
  endforeach()
endif()
add_custom_target(product ALL DEPENDS ${pages} thinice thinice_shared thinice_static)
