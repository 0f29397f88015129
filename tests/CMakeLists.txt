find_package(Qt6 REQUIRED COMPONENTS Test)
add_custom_target(tests)

# mohreh_test(NAME SOURCES file... LIBRARIES target...): one Qt Test program, run by ctest.
function(mohreh_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${arg_SOURCES})
    add_dependencies(tests ${name})
    set_target_properties(${name} PROPERTIES
        AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${name} PRIVATE Qt6::Test ${arg_LIBRARIES})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=")
endfunction()

mohreh_test(test_core SOURCES core/text_test.cpp LIBRARIES mohreh_core)
foreach(part rules search threads formats study protocols)
    mohreh_test(test_othello_${part} SOURCES othello/${part}_test.cpp LIBRARIES mohreh_othello)
endforeach()
mohreh_test(test_chess SOURCES chess/chess_test.cpp LIBRARIES mohreh_chess)
mohreh_test(test_chess_map SOURCES chess/map_test.cpp LIBRARIES mohreh_engines)
mohreh_test(test_wall_rules SOURCES wall/rules_test.cpp LIBRARIES mohreh_wall)
mohreh_test(test_wall_text SOURCES wall/text_test.cpp LIBRARIES mohreh_wall)
mohreh_test(test_wall_beam SOURCES wall/beam_test.cpp LIBRARIES mohreh_wall)
mohreh_test(test_wall_proof SOURCES wall/proof_test.cpp LIBRARIES mohreh_wall)
mohreh_test(test_wall_threads SOURCES wall/threads_test.cpp LIBRARIES mohreh_wall)

mohreh_test(test_judge_problems SOURCES judge/problems_test.cpp LIBRARIES mohreh_judge)
mohreh_test(test_judge_checker SOURCES judge/checker_test.cpp LIBRARIES mohreh_engines)
add_executable(othello_solution judge/solutions/othello.cpp) # so that it is linted

mohreh_test(test_cli SOURCES cli/cli_test.cpp)
add_dependencies(test_cli mohreh-cli)
target_compile_definitions(test_cli PRIVATE MOHREH_CLI="$<TARGET_FILE:mohreh-cli>")

if(UNIX AND NOT MOHREH_SANITIZE)
    mohreh_test(test_install SOURCES packaging/install_test.cpp)
    target_compile_definitions(test_install PRIVATE MOHREH_CMAKE="${CMAKE_COMMAND}"
        MOHREH_GENERATOR="${CMAKE_GENERATOR}" MOHREH_BUILD="${PROJECT_BINARY_DIR}")
endif()
add_executable(package_example ../resources/packaging/example/example.cpp) # so that it is linted
target_link_libraries(package_example PRIVATE mohreh_chess mohreh_othello mohreh_wall)

add_library(window_driver STATIC gui/driver.cpp)
target_include_directories(window_driver PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(window_driver PUBLIC mohreh_gui Qt6::Test)
foreach(part boards othello chess wall batch access language workspace kill monkey)
    mohreh_test(test_window_${part} SOURCES gui/${part}_test.cpp LIBRARIES window_driver)
endforeach()
target_compile_definitions(test_window_language PRIVATE MOHREH_SOURCE="${PROJECT_SOURCE_DIR}"
    MOHREH_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

foreach(name test_judge_checker test_window_chess test_window_batch test_window_workspace)
    target_compile_definitions(${name} PRIVATE MOHREH_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")
endforeach()

add_subdirectory(benchmarks)
add_subdirectory(fuzz)
