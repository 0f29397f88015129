add_library(mohreh_othello STATIC
    game.cpp perft.cpp perft_avx2.cpp position.cpp squares.cpp tree.cpp
    book/book.cpp book/book_file.cpp book/growing_book.cpp book/survey.cpp
    eval/network.cpp eval/play_odds.cpp
    formats/details.cpp formats/fields.cpp formats/formats.cpp formats/game_assembler.cpp
    formats/ggf.cpp formats/json_games.cpp formats/move_line.cpp formats/named_line.cpp
    formats/obf.cpp formats/packed_games.cpp
    formats/pgn.cpp formats/pgn_syntax.cpp formats/pgn_writer.cpp
    formats/record.cpp formats/score_sheet.cpp formats/sentence.cpp formats/sgf.cpp
    formats/sgf_syntax.cpp formats/text_reader.cpp formats/transcript.cpp formats/wthor.cpp
    formats/sheet.cpp formats/sheet_beam.cpp formats/sheet_repair.cpp formats/sheet_steps.cpp
    play/book_moves.cpp play/levels.cpp
    practice/card.cpp practice/endgames.cpp practice/gaps.cpp practice/history.cpp
    practice/progress.cpp practice/repertoire.cpp
    practice/repertoire_edits.cpp practice/schedule.cpp
    practice/idea_tasks.cpp practice/lesson_task.cpp practice/lessons.cpp practice/rule_tasks.cpp
    practice/task_maker.cpp practice/worksheet.cpp
    protocols/gtp.cpp protocols/nboard.cpp
    search/searcher.cpp search/table.cpp search/team.cpp search/watch.cpp search/worker.cpp
    search/worker_avx2.cpp search/worker_avx512.cpp
    search/best_first/best_first.cpp search/best_first/move_table.cpp
    search/trial/grower_avx2.cpp search/trial/grower_avx512.cpp search/trial/trial_proof.cpp
    share/annotation.cpp share/diagram.cpp share/web_page.cpp
    study/best_line.cpp study/canonical.cpp study/collection.cpp study/explorer.cpp study/features.cpp
    study/opening_list.cpp study/openings.cpp study/played_line.cpp study/player_summary.cpp
    study/reason_text.cpp study/reasons.cpp study/review.cpp
    study/review_summary.cpp study/review_text.cpp study/stored_review.cpp)
target_link_libraries(mohreh_othello PUBLIC mohreh_core)
mohreh_embed(mohreh_othello othello ${PROJECT_SOURCE_DIR}/resources/weights/othello.bin)
mohreh_embed(mohreh_othello othelloBook ${PROJECT_SOURCE_DIR}/resources/weights/othello-book.bin)

# g++ would pack pairs of bitboards into vectors, whose loads then wait for the stores before them.
set_source_files_properties(search/worker.cpp search/worker_avx2.cpp search/worker_avx512.cpp
    PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
