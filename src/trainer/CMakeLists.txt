add_executable(train-wall wall/learner.cpp wall/main.cpp wall/self_play.cpp wall/whitening.cpp)
target_link_libraries(train-wall PRIVATE mohreh_wall absl::flat_hash_map)
