# Built with the tests, and run by hand. The manual's page on speed has the commands.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)

foreach(name wall_proofs wall_scale wall_scores)
    add_executable(bench_${name} ${name}.cpp)
    target_link_libraries(bench_${name} PRIVATE mohreh_wall absl::flat_hash_map)
endforeach()

add_executable(bench_othello
    othello/error.cpp othello/main.cpp othello/match.cpp othello/peer.cpp othello/speed.cpp
    othello/study.cpp)
target_include_directories(bench_othello PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bench_othello PRIVATE mohreh_engines)
