add_library(mohreh_problems STATIC
    chess_mistakes.cpp chess_module.cpp chess_probe.cpp chess_problem.cpp chess_step.cpp
    class_run.cpp contests.cpp diagram_html.cpp feedback.cpp known_mistakes.cpp number_columns.cpp
    othello_mistakes.cpp othello_problem.cpp othello_step.cpp output_only.cpp printed_answer.cpp
    robot_problem.cpp robot_trace.cpp score_problem.cpp wall_answer.cpp wall_mistakes.cpp
    wall_variant.cpp worked_walls.cpp)
target_link_libraries(mohreh_problems PUBLIC mohreh_judge mohreh_othello mohreh_chess mohreh_wall)
target_precompile_headers(mohreh_problems REUSE_FROM mohreh_io)
mohreh_embed(mohreh_problems chessDriver ${CMAKE_CURRENT_SOURCE_DIR}/chess_driver.py)
