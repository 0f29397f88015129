file(GLOB forms CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/forms/*.ui)
qt_wrap_ui(form_headers ${forms})

add_library(mohreh_gui STATIC ${form_headers}
    banner.cpp board_columns.cpp board_page.cpp button_command.cpp empty_note.cpp encoding_menu.cpp
    file_dialogs.cpp icons.cpp job_bar.cpp look.cpp mode_rail.cpp move_list_model.cpp move_panel.cpp
    notice_bar.cpp page.h primary_button.cpp question.cpp replay_bar.cpp tool_grid.cpp
    access/accessible_board.cpp access/board_view.cpp access/keyboard.cpp access/wheel_guard.cpp
    batch/batch_page.cpp batch/folder_panel.cpp batch/method_panel.cpp batch/part_card.cpp
    batch/wall_picture.cpp
    check/beside_panel.cpp check/check_page.cpp check/class_dialogs.cpp check/class_panel.cpp
    check/comparison_view.cpp check/diagram_view.cpp check/move_figure.cpp check/own_input_panel.cpp
    check/own_problem_panel.cpp check/pdf.cpp check/problem_settings.cpp check/result_panel.cpp
    check/save_watcher.cpp check/source_view.cpp check/statement.cpp check/steps_panel.cpp
    check/student_table.cpp check/variant_panel.cpp
    chess/chess_board.cpp chess/chess_page.cpp chess/grid_art.cpp chess/map_view.cpp
    chess/pawn_painter.cpp chess/piece_art.cpp chess/signposts.cpp chess/viewport.cpp
    help/manual_dialog.cpp help/manual_view.cpp help/shortcuts_dialog.cpp
    home/game_picture.cpp home/home_jobs.cpp home/home_page.cpp home/job_button.cpp
    othello/analyse_panel.cpp othello/best_line_panel.cpp othello/board_painter.cpp
    othello/course_card.cpp othello/details_dialog.cpp othello/diagram_dialog.cpp othello/disc_art.cpp
    othello/exercise_panel.cpp othello/explorer_view.cpp othello/game_list_model.cpp
    othello/game_sources.cpp othello/games_panel.cpp othello/import_dialog.cpp
    othello/line_view.cpp othello/loss_table.cpp
    othello/move_pairs_model.cpp othello/move_pairs_panel.cpp othello/new_game_dialog.cpp
    othello/othello_board.cpp othello/othello_page.cpp othello/othello_table.cpp
    othello/play_panel.cpp othello/player_dialog.cpp othello/player_strip.cpp
    othello/practice_panel.cpp othello/progress_cards.cpp othello/progress_panel.cpp
    othello/reasons_label.cpp othello/repertoire_exit_label.cpp
    othello/repertoire_panel.cpp othello/result_text.cpp
    othello/review_graph.cpp othello/review_panel.cpp othello/share_menu.cpp othello/study_panel.cpp
    othello/score_sheet_dialog.cpp othello/sheet_grid.cpp othello/sheet_text.cpp
    othello/tree_view.cpp othello/trend_chart.cpp othello/worksheet_dialog.cpp
    othello/worksheet_pdf.cpp
    shell/control_art.cpp shell/earlier_settings.cpp shell/file_commands.cpp shell/language.cpp
    shell/main_window.cpp shell/replaced_dialog.cpp shell/shell.cpp shell/style.cpp
    shell/text_fit.cpp shell/theme.cpp
    wall/advice_panel.cpp wall/brick_art.cpp wall/deal_panel.cpp wall/end_card.cpp
    wall/new_wall_dialog.cpp wall/records_panel.cpp wall/robot_card.cpp wall/score_plot.cpp
    wall/wall_board.cpp wall/wall_layout.cpp wall/wall_names.cpp wall/wall_page.cpp
    wall/wall_painter.cpp)
set_target_properties(mohreh_gui PROPERTIES AUTOMOC ON)
target_include_directories(mohreh_gui SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(mohreh_gui PUBLIC mohreh_engines Qt6::Widgets PRIVATE Qt6::Svg)
target_precompile_headers(mohreh_gui PRIVATE ${MOHREH_QT_WIDGETS_HEADERS})

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE files CONFIGURE_DEPENDS
    ${resources}/icons/* ${resources}/examples/* ${resources}/manual/* ${resources}/statements/*)
qt_add_resources(mohreh_gui files PREFIX / BASE ${resources} FILES ${files})

set(persian ${resources}/translations/mohreh_fa.ts)
qt_add_translation(compiled ${persian} OPTIONS -silent)
qt_add_resources(mohreh_gui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled})
add_custom_target(update_translations
    COMMAND Qt6::lupdate -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR}/src
            ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/forms -ts ${persian} VERBATIM)

add_executable(mohreh WIN32 main.cpp)
target_compile_definitions(mohreh PRIVATE MOHREH_VERSION="${PROJECT_VERSION}")
target_link_libraries(mohreh PRIVATE mohreh_gui)
