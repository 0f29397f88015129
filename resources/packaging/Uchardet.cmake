# uchardet 0.0.7 has no CMake package of its own.
if(NOT TARGET Uchardet::uchardet)
    find_path(UCHARDET_INCLUDE_DIR uchardet/uchardet.h REQUIRED)
    find_library(UCHARDET_LIBRARY uchardet REQUIRED)
    add_library(Uchardet::uchardet UNKNOWN IMPORTED)
    set_target_properties(Uchardet::uchardet PROPERTIES IMPORTED_LOCATION ${UCHARDET_LIBRARY}
        INTERFACE_INCLUDE_DIRECTORIES ${UCHARDET_INCLUDE_DIR})
endif()
