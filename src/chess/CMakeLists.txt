add_library(mohreh_chess STATIC area_edit.cpp script_run.cpp pawn_map.cpp python_test.cpp
    script.cpp verdict.cpp)
target_link_libraries(mohreh_chess PUBLIC mohreh_core absl::flat_hash_map absl::flat_hash_set
    absl::int128)
