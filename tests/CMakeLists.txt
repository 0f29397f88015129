find_package(Qt6 REQUIRED COMPONENTS Test)
add_custom_target(tests)

add_library(test_support STATIC support/files.cpp support/main.cpp support/suite.cpp)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test_support PUBLIC Qt6::Test fmt::fmt absl::flat_hash_map
    nlohmann_json::nlohmann_json)
target_precompile_headers(test_support PRIVATE ${MOHREH_QT_CORE_HEADERS} <QTest>)

add_library(window_driver STATIC gui/driver.cpp)
target_link_libraries(window_driver PUBLIC mohreh_gui test_support)
target_precompile_headers(window_driver PRIVATE ${MOHREH_QT_WIDGETS_HEADERS} <QTest>)

# Qt warns if it has no private folder for its sockets.
set(runtime ${CMAKE_CURRENT_BINARY_DIR}/runtime)
file(MAKE_DIRECTORY ${runtime})
file(CHMOD ${runtime} PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)

set(tools ${CMAKE_CURRENT_BINARY_DIR}/tools)
foreach(tool echo false sleep)
    add_executable(stand_in_${tool} support/stand_in.cpp)
    target_compile_definitions(stand_in_${tool} PRIVATE MOHREH_TOOL="${tool}")
    set_target_properties(stand_in_${tool} PROPERTIES
        OUTPUT_NAME ${tool} RUNTIME_OUTPUT_DIRECTORY ${tools})
    add_dependencies(tests stand_in_${tool})
endforeach()

# Wine shows this machine's files on a drive of its own.
if(WIN32 AND CMAKE_CROSSCOMPILING)
    set(drive Z:)
endif()

# mohreh_tests(LAYER SUITES folder/name... SOURCES file... LIBRARIES target...): the program
# test_LAYER, with a suite from each folder/name_test.cpp. CTest runs each suite as a process.
function(mohreh_tests layer)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SUITES;SOURCES;LIBRARIES")
    set(program test_${layer})
    list(TRANSFORM arg_SUITES APPEND _test.cpp OUTPUT_VARIABLE suites)
    add_executable(${program} ${suites} ${arg_SOURCES})
    add_dependencies(tests ${program})
    set_target_properties(${program} PROPERTIES
        AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(${program} PRIVATE test_support ${arg_LIBRARIES})
    if(window_driver IN_LIST arg_LIBRARIES)
        target_precompile_headers(${program} REUSE_FROM window_driver)
    else()
        target_precompile_headers(${program} REUSE_FROM test_support)
    endif()
    target_compile_definitions(${program} PRIVATE MOHREH_TESTS="${drive}${CMAKE_CURRENT_SOURCE_DIR}")
    foreach(path ${arg_SUITES})
        get_filename_component(suite ${path} NAME)
        set(name ${layer}_${suite})
        add_test(NAME ${name} COMMAND ${program} ${suite})
        set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT
            "QT_QPA_PLATFORM=offscreen;QT_QPA_PLATFORMTHEME=;LC_ALL=C.UTF-8;LANGUAGE=;QT_FORCE_STDERR_LOGGING=1;XDG_RUNTIME_DIR=${runtime}")
        if(WIN32 AND NOT CMAKE_CROSSCOMPILING)
            set_tests_properties(${name} PROPERTIES
                ENVIRONMENT_MODIFICATION PATH=path_list_append:${tools})
        endif()
        if(MOHREH_WERROR)
            set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "QWARN|QCRITICAL")
        endif()
    endforeach()
endfunction()

# Sets `suites` to these names, in one folder.
macro(suites_in folder)
    set(suites ${ARGN})
    list(TRANSFORM suites PREPEND ${folder}/)
endmacro()

mohreh_tests(core SUITES core/text LIBRARIES mohreh_core)
suites_in(othello rules search best_first trial_proof threads formats shared_games written_games
    kept_games sheet_repair encodings study review reasons practice lessons repertoire
    share protocols book own_book)
mohreh_tests(othello SUITES ${suites} LIBRARIES mohreh_book_maker ICU::uc)
if(ICU_UC_LIBRARY MATCHES "libicuuc\\.a$")
    target_compile_definitions(test_othello PRIVATE U_STATIC_IMPLEMENTATION)
endif()
mohreh_tests(chess SUITES chess/chess chess/map LIBRARIES mohreh_chess)
suites_in(wall rules text beam plan proof threads)
mohreh_tests(wall SUITES ${suites} LIBRARIES mohreh_wall)

suites_in(judge problems checker running limits class confinement marks package cases steps
    students threads)
mohreh_tests(judge SUITES ${suites} LIBRARIES mohreh_problems)
foreach(name othello wall_b) # so that they are linted
    add_executable(${name}_solution judge/solutions/${name}.cpp)
endforeach()

suites_in(engines job document games othello_play othello_list my_games practice collections review check
    gradebook)
set(drivers engines/hub_driver.cpp engines/toy_game.cpp)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    list(APPEND suites engines/faults engines/durability)
    list(APPEND drivers engines/disk_faults.cpp)
endif()
mohreh_tests(engines SUITES ${suites} fuzz/properties SOURCES ${drivers} LIBRARIES fuzz_properties)

set(suites cli/cli)
if(UNIX AND NOT MOHREH_SANITIZE)
    list(APPEND suites packaging/install)
endif()
mohreh_tests(cli SUITES ${suites})
target_compile_definitions(test_cli PRIVATE MOHREH_CMAKE="${CMAKE_COMMAND}"
    MOHREH_GENERATOR="${CMAKE_GENERATOR}" MOHREH_BUILD="${PROJECT_BINARY_DIR}")
foreach(program test_cli test_judge)
    add_dependencies(${program} mohreh-cli)
    target_compile_definitions(${program} PRIVATE MOHREH_CLI="${drive}$<TARGET_FILE:mohreh-cli>")
endforeach()
add_executable(package_example ../resources/packaging/example/example.cpp) # so that it is linted
target_link_libraries(package_example PRIVATE mohreh_chess mohreh_othello mohreh_wall)

suites_in(gui home boards othello trainer course chess wall batch check gradebook debugger layout access
    language own_games score_sheet workspace files released kill trainer_kill monkey)
mohreh_tests(window SUITES ${suites} SOURCES gui/main.cpp LIBRARIES window_driver Qt6::Svg)
target_compile_definitions(test_window PRIVATE MOHREH_SOURCE="${drive}${PROJECT_SOURCE_DIR}"
    MOHREH_LUPDATE="$<TARGET_FILE:Qt6::lupdate>" MOHREH_CROSS_BUILD=$<BOOL:${CMAKE_CROSSCOMPILING}>)

add_executable(window_pictures gui/pictures.cpp gui/main.cpp)
set_target_properties(window_pictures PROPERTIES
    AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(window_pictures PRIVATE window_driver)
target_compile_definitions(window_pictures PRIVATE MOHREH_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")
target_precompile_headers(window_pictures REUSE_FROM window_driver)

# A fresh build knows no times, and the longest suites should start first.
set_tests_properties(judge_steps judge_checker window_monkey window_language window_workspace window_kill
    window_trainer othello_search wall_proof PROPERTIES COST 100)

add_subdirectory(benchmarks)
add_subdirectory(cross)
add_subdirectory(fuzz)
