add_library(mohreh_engines STATIC
    background_task.cpp check_job.cpp engine_hub.cpp files.cpp folder_job.cpp game_engine.cpp
    kde_board.cpp part_job.cpp reports.cpp wall_advisor.cpp wall_engine.cpp wall_snapshot.cpp
    chess/area_edit.cpp chess/chess_engine.cpp chess/chess_game.cpp chess/pawn_map.cpp
    othello/game_files.cpp othello/othello_advisor.cpp othello/othello_engine.cpp
    othello/othello_engine_files.cpp othello/othello_library.cpp othello/othello_opponent.cpp
    othello/othello_reviewer.cpp othello/othello_snapshot.cpp)
set_target_properties(mohreh_engines PROPERTIES AUTOMOC ON)
target_link_libraries(mohreh_engines PUBLIC mohreh_judge)
