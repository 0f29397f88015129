add_executable(mohreh-cli
    arguments.cpp check_class.cpp check_command.cpp check_output.cpp chess_commands.cpp console.cpp
    input.cpp main.cpp
    othello_book.cpp othello_commands.cpp othello_engine.cpp othello_input.cpp
    othello_search_commands.cpp othello_values.cpp wall_commands.cpp
    wall_search_commands.cpp windows_console.cpp)
target_compile_definitions(mohreh-cli PRIVATE MOHREH_VERSION="${PROJECT_VERSION}")
target_link_libraries(mohreh-cli PRIVATE mohreh_problems)
target_precompile_headers(mohreh-cli REUSE_FROM mohreh_io)
