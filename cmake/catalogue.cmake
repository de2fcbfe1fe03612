# Turns the PO catalogue into catalogue.inc, for src/messages/catalogue.c. PO's strings are C's, so
# only the keywords between them change, and the build needs no gettext.

file(GLOB catalogues CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/../po/*.po)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${catalogues})
set(entries "")
foreach(catalogue ${catalogues})
  file(READ ${catalogue} text)
  string(REPLACE "\r" "" text "\n${text}")
  string(REGEX REPLACE "\n#[^\n]*" "" text "${text}")
  string(REGEX REPLACE "<(PRI[a-z][0-9]+)>" "\" \\1 \"" text "${text}")
  string(REPLACE "\nmsgid " ")\nENTRY(" text "${text}")
  string(REPLACE "\nmsgstr " ",\n" text "${text}")
  string(APPEND entries "${text}")
endforeach()
file(WRITE ${PROJECT_BINARY_DIR}/catalogue.new "ENTRY(\"\", \"\"${entries})\n")
configure_file(${PROJECT_BINARY_DIR}/catalogue.new ${PROJECT_BINARY_DIR}/generated/catalogue.inc
               COPYONLY)
