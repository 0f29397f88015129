# The part of ICU that Mohreh uses: the converters. ICU's own cross build needs a whole native one
# first, and its data is 30 MB, of which the converters are a sixth.
cmake_minimum_required(VERSION 3.22)
project(icu C CXX)
set(CMAKE_CXX_STANDARD 17)
set(source ${SOURCE_TREE}/source)
find_program(ICUPKG icupkg PATHS /usr/sbin REQUIRED)
find_program(GENCCODE genccode PATHS /usr/sbin REQUIRED)

file(GLOB all_data ${source}/data/in/icudt*l.dat)
get_filename_component(name ${all_data} NAME_WE)
string(REGEX REPLACE "l$" "" entry ${name})
execute_process(COMMAND ${ICUPKG} --list ${all_data} OUTPUT_VARIABLE items
    COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE "([^\n]*\\.cnv|cnvalias\\.icu)\n" "" unused "${items}")
file(WRITE ${PROJECT_BINARY_DIR}/unused.txt "${unused}")
# The names inside come from the first file's name, and the symbol from the second's.
add_custom_command(OUTPUT data.c
    COMMAND ${ICUPKG} --remove unused.txt ${all_data} ${name}.dat
    COMMAND ${CMAKE_COMMAND} -E rename ${name}.dat ${entry}.dat
    COMMAND ${GENCCODE} --filename data ${entry}.dat
    DEPENDS ${CMAKE_CURRENT_LIST_FILE} VERBATIM)

file(GLOB common ${source}/common/*.cpp)
add_compile_definitions(U_STATIC_IMPLEMENTATION U_ENABLE_DYLOAD=0)
include_directories(${source}/common)
add_library(icuuc STATIC ${common} data.c)
target_compile_definitions(icuuc PRIVATE $<$<COMPILE_LANGUAGE:CXX>:U_COMMON_IMPLEMENTATION>)
install(TARGETS icuuc)
install(DIRECTORY ${source}/common/unicode DESTINATION include)
