add_executable(train-wall wall/learner.cpp wall/main.cpp wall/self_play.cpp wall/whitening.cpp)
target_link_libraries(train-wall PRIVATE mohreh_wall absl::flat_hash_map)

add_executable(train-othello
    othello/calibration.cpp othello/main.cpp othello/self_play.cpp othello/spreads.cpp othello/student.cpp)
target_link_libraries(train-othello PRIVATE mohreh_othello)

add_library(mohreh_book_maker STATIC book/make_book.cpp)
target_link_libraries(mohreh_book_maker PUBLIC mohreh_othello)
add_executable(make-othello-book book/main.cpp)
target_link_libraries(make-othello-book PRIVATE mohreh_book_maker)
