add_executable(train-wall wall/learner.cpp wall/main.cpp wall/self_play.cpp wall/whitening.cpp)
target_link_libraries(train-wall PRIVATE mohreh_wall absl::flat_hash_map)

add_executable(train-othello
    othello/main.cpp othello/self_play.cpp othello/spreads.cpp othello/student.cpp)
target_link_libraries(train-othello PRIVATE mohreh_othello)
