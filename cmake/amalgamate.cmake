# A script that writes SOURCE to OUTPUT as one file, with each of the project's headers in place of
# the first line that includes it. Judges take at most 64 KB, so comments are left out, and tabs
# stand for runs of spaces.

function(expand path result)
  file(READ ${path} text)
  string(REPLACE "\r" "" text "${text}")
  string(REGEX REPLACE " */\\*[^*]*\\*+([^*/][^*]*\\*+)*/" "" text "${text}")
  set(expanded "")
  while(text MATCHES "#include \"([^\"]+)\"\n")
    set(header ${CMAKE_MATCH_1})
    string(FIND "${text}" "${CMAKE_MATCH_0}" start)
    string(LENGTH "${CMAKE_MATCH_0}" length)
    math(EXPR end "${start} + ${length}")
    string(SUBSTRING "${text}" 0 ${start} before)
    string(SUBSTRING "${text}" ${end} -1 text)
    string(APPEND expanded "${before}")
    get_property(seen GLOBAL PROPERTY seen_${header})
    if(NOT seen)
      set_property(GLOBAL PROPERTY seen_${header} TRUE)
      set(folder src)
      if(EXISTS ${ROOT}/include/${header})
        set(folder include)
      endif()
      expand(${ROOT}/${folder}/${header} inner)
      string(APPEND expanded "\n/* ${folder}/${header} */\n${inner}\n")
    endif()
  endwhile()
  set(${result} "${expanded}${text}" PARENT_SCOPE)
endfunction()

expand(${SOURCE} text)
string(REGEX REPLACE "\n\n\n+" "\n\n" text "${text}")
string(REGEX REPLACE " +\\\\\n" " \\\\\n" text "${text}")
string(REPLACE "    " "\t" text "${text}")
file(WRITE ${OUTPUT} "\
/* Thin Ice's own solver as one file of C99. To read it with its comments, see the files of Thin Ice
 * that are named below. SPDX-License-Identifier: MIT */${text}")
