# Built with the tests, and run by hand. The manual's page on speed has the commands.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)

foreach(name wall_proofs wall_scale wall_scores)
    add_executable(bench_${name} ${name}.cpp)
    target_link_libraries(bench_${name} PRIVATE mohreh_wall absl::flat_hash_map)
endforeach()

add_executable(bench_wall_releases wall_releases.cpp)
target_link_libraries(bench_wall_releases PRIVATE mohreh_wall Qt6::Core)

add_executable(bench_othello
    othello/book.cpp othello/error.cpp othello/main.cpp othello/match.cpp othello/peer.cpp
    othello/reviews.cpp othello/speed.cpp othello/study.cpp)
target_include_directories(bench_othello PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bench_othello PRIVATE mohreh_engines)
target_precompile_headers(bench_othello REUSE_FROM mohreh_io)

add_executable(bench_sheet_repair sheet_repair.cpp)
target_include_directories(bench_sheet_repair PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bench_sheet_repair PRIVATE mohreh_othello)

add_executable(bench_chess_run chess_run.cpp)
add_dependencies(bench_chess_run mohreh-cli)
target_compile_definitions(bench_chess_run PRIVATE MOHREH_CLI="$<TARGET_FILE:mohreh-cli>"
    MOHREH_PYTHON_BOARD="${PROJECT_SOURCE_DIR}/tests/chess/solution.py")
target_link_libraries(bench_chess_run PRIVATE mohreh_core Qt6::Core)

add_executable(bench_chess_view chess_view.cpp)
target_link_libraries(bench_chess_view PRIVATE window_driver)

foreach(name growth reference)
    add_executable(bench_${name} ${name}.cpp)
    target_link_libraries(bench_${name} PRIVATE window_driver)
endforeach()

add_executable(bench_gradebook gradebook.cpp)
target_compile_definitions(bench_gradebook PRIVATE MOHREH_TESTS="${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(bench_gradebook PRIVATE window_driver)

add_executable(bench_check check.cpp)
target_compile_definitions(bench_check PRIVATE MOHREH_TESTS="${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(bench_check PRIVATE mohreh_problems test_support)
