# mohreh_embed(TARGET NAME FILE) gives TARGET a file's bytes as mohreh::embedded::NAME, a
# std::string_view. Qt's resources would do, but the games do not use Qt.
if(NOT CMAKE_SCRIPT_MODE_FILE)
    function(mohreh_embed target name file)
        set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${name}.cpp)
        add_custom_command(OUTPUT ${source}
            COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DFILE=${file} -DSOURCE=${source}
                    -DAS_WORDS=${MSVC}
                    -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
            DEPENDS ${file} ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM)
        target_sources(${target} PRIVATE ${source})
    endfunction()
    return()
endif()

file(READ ${FILE} hex HEX)
file(SIZE ${FILE} size)
if(AS_WORDS) # MSVC takes no string of more than 64 KB
    string(REPEAT "(..)" 8 word)
    string(REGEX REPLACE ${word} "0x\\8\\7\\6\\5\\4\\3\\2\\1,\n" words "${hex}0000000000000000")
    string(REGEX REPLACE "\n0*$" "" words "${words}")
    set(array "static const unsigned long long words[] = {${words}};")
    set(bytes "reinterpret_cast<const char*>(words)")
else()
    string(REGEX REPLACE ".." "\\\\x\\0" escaped "${hex}")
    set(bytes "\"${escaped}\"")
endif()
file(WRITE ${SOURCE} "#include <string_view>
namespace mohreh::embedded {${array}
extern const std::string_view ${NAME}(${bytes}, ${size});
}
")
