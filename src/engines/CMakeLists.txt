add_library(mohreh_engines STATIC
    board_state.cpp document.cpp document_saving.cpp engine.cpp engine_hub.cpp file_opener.cpp
    game_engine.cpp game_file.cpp game_type.cpp job.cpp messages.cpp seeds.cpp
    batch/batch_engine.cpp batch/folder_solver.cpp batch/part_runner.cpp batch/stored_results.cpp
    check/asked_encoding.cpp check/board_case.cpp check/built_program.cpp check/check_engine.cpp
    check/check_runner.cpp check/class_marker.cpp check/debugger.cpp check/earlier_marks.cpp
    check/failed_case.cpp check/feedback_files.cpp check/gradebook.cpp check/marking.cpp
    check/program_beside.cpp check/stored_check.cpp check/stored_class.cpp check/stored_report.cpp
    chess/chess_engine.cpp chess/chess_reader.cpp chess/chess_state.cpp chess/stored_script.cpp
    othello/annotated_file.cpp othello/othello_advisor.cpp othello/othello_engine.cpp
    othello/othello_engine_games.cpp othello/othello_engine_practice.cpp
    othello/othello_engine_repertoire.cpp
    othello/othello_reader.cpp othello/othello_reviewer.cpp othello/othello_snapshot.cpp
    othello/othello_state.cpp othello/review_queue.cpp othello/review_service.cpp
    othello/sheet_mender.cpp
    othello/import/game_importer.cpp othello/import/import_plan.cpp
    othello/index/deck.cpp othello/index/folder_index.cpp othello/index/rows.cpp
    othello/list/game_index.cpp othello/list/list_reviewer.cpp othello/list/names.cpp
    othello/list/othello_library.cpp othello/list/seen_games.cpp
    othello/modes/analyse_mode.cpp othello/modes/edit_mode.cpp othello/modes/exercise_mode.cpp
    othello/modes/match_mode.cpp othello/modes/mode.cpp
    othello/play/computer_player.cpp othello/play/game_clock.cpp othello/play/match.cpp
    othello/play/match_rules.cpp othello/play/match_settings.cpp othello/play/match_starter.cpp
    othello/practice/endgame_exercise.cpp othello/practice/exercise.cpp
    othello/practice/flashcard_exercise.cpp othello/practice/opening_drill.cpp
    othello/practice/lesson_exercise.cpp othello/practice/progress_reader.cpp
    othello/practice/worksheet_files.cpp
    othello/repertoire/gap_finder.cpp othello/repertoire/repertoire_editor.cpp
    othello/user_files/my_games.cpp othello/user_files/practice_store.cpp
    othello/user_files/own_book.cpp othello/user_files/reference_games.cpp othello/user_files/sgf_file.cpp
    wall/kept_lines.cpp wall/wall_advisor.cpp wall/wall_appraiser.cpp wall/wall_engine.cpp
    wall/wall_presets.cpp wall/wall_reader.cpp wall/wall_records.cpp wall/wall_snapshot.cpp
    wall/wall_state.cpp
    workspace/autosave.cpp workspace/chosen_encodings.cpp workspace/file_store.cpp
    workspace/replaced_games.cpp workspace/state_folder.cpp workspace/stored_run.cpp
    workspace/workspace.cpp)
set_target_properties(mohreh_engines PROPERTIES AUTOMOC ON)
target_link_libraries(mohreh_engines PUBLIC mohreh_problems)
target_precompile_headers(mohreh_engines REUSE_FROM mohreh_io)
