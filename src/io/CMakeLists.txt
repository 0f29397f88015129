# Debian's CMake package for libzip needs its command-line tools too.
find_path(LIBZIP_INCLUDE_DIR zip.h REQUIRED)
find_library(LIBZIP_LIBRARY zip REQUIRED)
find_package(SQLite3 REQUIRED)

add_library(mohreh_io STATIC
    cache.cpp database.cpp file_tree.cpp files.cpp game_files.cpp guarded_database.cpp input.cpp
    json.cpp oem_code_page.cpp pipe.cpp record_table.cpp reports.cpp stored_line.cpp zip_file.cpp)
target_include_directories(mohreh_io SYSTEM PRIVATE ${LIBZIP_INCLUDE_DIR})
target_link_libraries(mohreh_io
    PUBLIC mohreh_othello mohreh_chess mohreh_wall Qt6::Core
    PRIVATE ${LIBZIP_LIBRARY} SQLite::SQLite3)
target_precompile_headers(mohreh_io PRIVATE ${MOHREH_QT_CORE_HEADERS})

# As an object, since the linker would leave it in a library.
add_library(mingw_patterns OBJECT mingw_patterns.cpp)
target_link_libraries(mingw_patterns PRIVATE Qt6::Core)
target_link_libraries(mohreh_io INTERFACE $<TARGET_OBJECTS:mingw_patterns> mingw_patterns)

if(LIBZIP_LIBRARY MATCHES "libzip\\.a$")
    find_library(ZLIB_STATIC_LIBRARY libz.a REQUIRED)
    set_source_files_properties(zip_file.cpp PROPERTIES COMPILE_DEFINITIONS ZIP_STATIC)
    target_link_libraries(mohreh_io PRIVATE ${ZLIB_STATIC_LIBRARY})
endif()
