add_library(mohreh_othello STATIC game.cpp game_text.cpp perft.cpp position.cpp)
target_link_libraries(mohreh_othello PUBLIC mohreh_core)
