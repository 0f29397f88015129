add_library(mohreh_chess STATIC python_test.cpp script.cpp verdict.cpp)
target_link_libraries(mohreh_chess PUBLIC mohreh_core absl::flat_hash_map)
