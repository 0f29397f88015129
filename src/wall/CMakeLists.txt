add_library(mohreh_wall STATIC ambiguity.cpp cell_text.cpp clearable.cpp contest_parts.cpp
    game_text.cpp generators.cpp heading.cpp kde_board.cpp neighbours.cpp row_lines.cpp rules.cpp
    tatham_id.cpp tatham_save.cpp wall.cpp wall_text.cpp robot/numbered_wall.cpp robot/robot.cpp)
target_link_libraries(mohreh_wall PUBLIC mohreh_core absl::flat_hash_map absl::int128)
add_subdirectory(beam)
add_subdirectory(proof)
add_subdirectory(search)

set(weights ${PROJECT_SOURCE_DIR}/resources/weights)
mohreh_embed(mohreh_wall wallOlympiad ${weights}/wall-olympiad.bin)
mohreh_embed(mohreh_wall wallSameGame ${weights}/wall-samegame.bin)
mohreh_embed(mohreh_wall wallKSame ${weights}/wall-ksame.bin)
mohreh_embed(mohreh_wall wallTatham ${weights}/wall-tatham.bin)
