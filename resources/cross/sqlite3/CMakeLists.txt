# SQLite's own build joins its sources into one file, with this machine's compiler and Tcl.
cmake_minimum_required(VERSION 3.22)
project(sqlite3 C)
add_custom_command(OUTPUT sqlite3.c sqlite3.h
    COMMAND ${CMAKE_COMMAND} -E make_directory native
    COMMAND ${CMAKE_COMMAND} -E chdir native ${SOURCE_TREE}/configure --quiet --disable-tcl
    COMMAND make --silent -C native sqlite3.c
    COMMAND ${CMAKE_COMMAND} -E copy native/sqlite3.c native/sqlite3.h . VERBATIM)
add_library(sqlite3 STATIC sqlite3.c)
target_compile_definitions(sqlite3 PRIVATE SQLITE_OMIT_LOAD_EXTENSION)
install(TARGETS sqlite3)
install(FILES ${PROJECT_BINARY_DIR}/sqlite3.h DESTINATION include)
