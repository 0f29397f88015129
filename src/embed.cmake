# mohreh_embed(TARGET NAME FILE) gives TARGET a file's bytes as mohreh::embedded::NAME, a
# std::string_view. Qt's resources would do, but the games do not use Qt.
if(NOT CMAKE_SCRIPT_MODE_FILE)
    function(mohreh_embed target name file)
        set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${name}.cpp)
        add_custom_command(OUTPUT ${source}
            COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DFILE=${file} -DSOURCE=${source}
                    -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
            DEPENDS ${file} ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM)
        target_sources(${target} PRIVATE ${source})
    endfunction()
    return()
endif()

file(READ ${FILE} hex HEX)
string(REGEX REPLACE ".." "\\\\x\\0" escaped "${hex}")
file(SIZE ${FILE} size)
file(WRITE ${SOURCE} "#include <string_view>
namespace mohreh::embedded {
extern const std::string_view ${NAME}(\"${escaped}\", ${size});
}
")
