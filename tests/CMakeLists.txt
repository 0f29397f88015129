find_package(Qt6 REQUIRED COMPONENTS Test)
add_custom_target(tests)

add_library(test_support STATIC support/files.cpp)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test_support PUBLIC Qt6::Test fmt::fmt absl::flat_hash_map)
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

# mohreh_test(NAME SOURCES file... LIBRARIES target...): one Qt Test program, run by ctest.
function(mohreh_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${arg_SOURCES})
    add_dependencies(tests ${name})
    set_target_properties(${name} PROPERTIES
        AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(${name} PRIVATE test_support ${arg_LIBRARIES})
    if(window_driver IN_LIST arg_LIBRARIES)
        target_precompile_headers(${name} REUSE_FROM window_driver)
    else()
        target_precompile_headers(${name} REUSE_FROM test_support)
    endif()
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;QT_QPA_PLATFORMTHEME=;LC_ALL=C.UTF-8;LANGUAGE=;QT_FORCE_STDERR_LOGGING=1;XDG_RUNTIME_DIR=${runtime}")
    if(WIN32 AND NOT CMAKE_CROSSCOMPILING)
        set_tests_properties(${name} PROPERTIES
            ENVIRONMENT_MODIFICATION PATH=path_list_append:${tools})
    endif()
    if(MOHREH_WERROR)
        set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "QWARN|QCRITICAL")
    endif()
endfunction()

mohreh_test(test_core SOURCES core/text_test.cpp LIBRARIES mohreh_core)
foreach(part rules search best_first trial_proof threads formats shared_games written_games study
        review practice share protocols)
    mohreh_test(test_othello_${part} SOURCES othello/${part}_test.cpp LIBRARIES mohreh_othello)
endforeach()
mohreh_test(test_othello_book SOURCES othello/book_test.cpp LIBRARIES mohreh_book_maker)
mohreh_test(test_chess SOURCES chess/chess_test.cpp LIBRARIES mohreh_chess)
mohreh_test(test_chess_map SOURCES chess/map_test.cpp LIBRARIES mohreh_chess)
mohreh_test(test_wall_rules SOURCES wall/rules_test.cpp LIBRARIES mohreh_wall)
mohreh_test(test_wall_text SOURCES wall/text_test.cpp LIBRARIES mohreh_wall)
mohreh_test(test_wall_beam SOURCES wall/beam_test.cpp LIBRARIES mohreh_wall)
mohreh_test(test_wall_plan SOURCES wall/plan_test.cpp LIBRARIES mohreh_wall)
mohreh_test(test_wall_proof SOURCES wall/proof_test.cpp LIBRARIES mohreh_wall)
mohreh_test(test_wall_threads SOURCES wall/threads_test.cpp LIBRARIES mohreh_wall)

mohreh_test(test_judge_problems SOURCES judge/problems_test.cpp LIBRARIES mohreh_problems)
foreach(part checker running limits class confinement marks package cases)
    mohreh_test(test_judge_${part} SOURCES judge/${part}_test.cpp LIBRARIES mohreh_problems)
endforeach()
foreach(name othello wall_b) # so that they are linted
    add_executable(${name}_solution judge/solutions/${name}.cpp)
endforeach()

add_library(hub_driver STATIC engines/hub_driver.cpp engines/toy_game.cpp)
target_link_libraries(hub_driver PUBLIC mohreh_engines test_support)
target_precompile_headers(hub_driver REUSE_FROM test_support)
foreach(part job document games othello_play othello_list)
    mohreh_test(test_engines_${part} SOURCES engines/${part}_test.cpp LIBRARIES hub_driver)
endforeach()
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    mohreh_test(test_engines_faults SOURCES engines/faults_test.cpp engines/disk_faults.cpp
        LIBRARIES hub_driver)
endif()

mohreh_test(test_cli SOURCES cli/cli_test.cpp)
foreach(name test_cli test_judge_running test_judge_confinement test_judge_cases)
    add_dependencies(${name} mohreh-cli)
    target_compile_definitions(${name} PRIVATE MOHREH_CLI="${drive}$<TARGET_FILE:mohreh-cli>")
endforeach()

if(UNIX AND NOT MOHREH_SANITIZE)
    mohreh_test(test_install SOURCES packaging/install_test.cpp)
    target_compile_definitions(test_install PRIVATE MOHREH_CMAKE="${CMAKE_COMMAND}"
        MOHREH_GENERATOR="${CMAKE_GENERATOR}" MOHREH_BUILD="${PROJECT_BINARY_DIR}")
endif()
add_executable(package_example ../resources/packaging/example/example.cpp) # so that it is linted
target_link_libraries(package_example PRIVATE mohreh_chess mohreh_othello mohreh_wall)

foreach(part boards othello trainer chess wall batch check layout access language workspace files
        kill trainer_kill monkey)
    mohreh_test(test_window_${part} SOURCES gui/${part}_test.cpp LIBRARIES window_driver)
endforeach()
target_link_libraries(test_window_trainer PRIVATE Qt6::Svg)
# A fresh build knows no times, and the longest tests should start first.
set_tests_properties(test_judge_checker test_window_monkey test_window_language
    test_window_workspace test_window_kill test_window_trainer
    test_othello_search test_wall_proof PROPERTIES COST 100)
target_compile_definitions(test_window_language PRIVATE MOHREH_SOURCE="${drive}${PROJECT_SOURCE_DIR}"
    MOHREH_LUPDATE="$<TARGET_FILE:Qt6::lupdate>" MOHREH_CROSS_BUILD=$<BOOL:${CMAKE_CROSSCOMPILING}>)

foreach(name test_judge_checker test_judge_running test_judge_class
        test_judge_confinement test_judge_marks test_judge_package test_judge_cases test_window_chess
        test_window_check test_window_workspace test_window_files)
    target_compile_definitions(${name} PRIVATE MOHREH_TESTS="${drive}${CMAKE_CURRENT_SOURCE_DIR}")
endforeach()

mohreh_test(test_properties SOURCES fuzz/properties_test.cpp LIBRARIES fuzz_properties)
target_compile_definitions(test_properties PRIVATE MOHREH_SEEDS="${drive}${CMAKE_CURRENT_SOURCE_DIR}/fuzz/seeds")

add_subdirectory(benchmarks)
add_subdirectory(cross)
add_subdirectory(fuzz)
