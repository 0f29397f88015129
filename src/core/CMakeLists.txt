add_library(mohreh_core STATIC cpu.cpp decoder.cpp encoding.cpp encoding_choice.cpp folder.cpp
    in_parallel.cpp input_error.cpp json.cpp line_reader.cpp message.cpp phrase.cpp text.cpp
    zeroed_array.cpp)
target_include_directories(mohreh_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
target_compile_features(mohreh_core PUBLIC cxx_std_20)
target_link_libraries(mohreh_core PUBLIC fmt::fmt Threads::Threads
    $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> PRIVATE ICU::uc Uchardet::uchardet)
if(ICU_UC_LIBRARY MATCHES "libicuuc\\.a$")
    target_compile_definitions(mohreh_core PRIVATE U_STATIC_IMPLEMENTATION)
endif()
