add_library(mohreh_chess STATIC board.cpp operation.cpp script.cpp)
target_link_libraries(mohreh_chess PUBLIC mohreh_core absl::flat_hash_map)
