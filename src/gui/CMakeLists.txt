file(GLOB forms CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/forms/*.ui)
qt_wrap_ui(form_headers ${forms})
add_library(mohreh_gui STATIC ${form_headers}
    board_page.cpp file_dialogs.cpp icons.cpp look.cpp main_window.cpp move_list_model.cpp
    move_panel.cpp notice_bar.cpp
    batch/batch_page.cpp batch/check_panel.cpp batch/folder_panel.cpp batch/part_card.cpp
    chess/chess_board.cpp chess/chess_page.cpp chess/grid_art.cpp chess/map_view.cpp
    chess/pawn_painter.cpp chess/piece_art.cpp chess/signposts.cpp chess/viewport.cpp
    othello/board_painter.cpp othello/disc_art.cpp othello/explorer_view.cpp
    othello/game_list_model.cpp othello/games_panel.cpp othello/othello_board.cpp
    othello/othello_page.cpp othello/review_graph.cpp othello/study_panel.cpp othello/tree_view.cpp
    wall/advice_panel.cpp wall/brick_art.cpp wall/new_wall_dialog.cpp wall/rules_box.cpp
    wall/score_plot.cpp wall/wall_board.cpp wall/wall_layout.cpp wall/wall_page.cpp
    wall/wall_painter.cpp)
set_target_properties(mohreh_gui PROPERTIES AUTOMOC ON)
target_include_directories(mohreh_gui SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(mohreh_gui PUBLIC mohreh_engines Qt6::Widgets PRIVATE Qt6::Svg)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(mohreh_gui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})

add_executable(mohreh WIN32 main.cpp)
target_compile_definitions(mohreh PRIVATE MOHREH_VERSION="${PROJECT_VERSION}")
target_link_libraries(mohreh PRIVATE mohreh_gui)
install(TARGETS mohreh)
