# Turns the PO catalogue into catalogue.inc, for src/messages/catalogue.c. PO's strings are C's, so
# only the keywords between them change, and the build needs no gettext.

set(catalogue ${CMAKE_CURRENT_LIST_DIR}/../po/zh_CN.po)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${catalogue})
file(READ ${catalogue} entries)
string(REPLACE "\r" "" entries "\n${entries}")
string(REGEX REPLACE "\n#[^\n]*" "" entries "${entries}")
string(REGEX REPLACE "<(PRI[a-z][0-9]+)>" "\" \\1 \"" entries "${entries}")
string(REPLACE "\nmsgid " ")\nENTRY(" entries "${entries}")
string(REPLACE "\nmsgstr " ",\n" entries "${entries}")
file(WRITE ${PROJECT_BINARY_DIR}/catalogue.new "ENTRY(\"\", \"\"${entries})\n")
configure_file(${PROJECT_BINARY_DIR}/catalogue.new ${PROJECT_BINARY_DIR}/generated/catalogue.inc
               COPYONLY)
