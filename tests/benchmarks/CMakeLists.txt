# Built with the tests, and run by hand. The manual's page on speed has the commands.
foreach(name wall_proofs wall_scale wall_scores)
    add_executable(bench_${name} ${name}.cpp)
    set_target_properties(bench_${name} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)
    target_link_libraries(bench_${name} PRIVATE mohreh_wall absl::flat_hash_map)
endforeach()
