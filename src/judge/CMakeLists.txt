find_package(yaml-cpp REQUIRED)

add_library(mohreh_judge STATIC
    case_list.cpp check.cpp checker.cpp checker_reply.cpp class_check.cpp class_files.cpp
    class_row.cpp comparison.cpp diagnosis.cpp fault_finder.cpp file_mistakes.cpp
    generated_problem.cpp helper.cpp judge.cpp kept_files.cpp likeness.cpp mark_sheet.cpp
    matching.cpp report.cpp report_json.cpp scoring.cpp series.cpp standing.cpp student_names.cpp
    submissions.cpp tester.cpp
    package/cms.cpp package/kattis.cpp package/kattis_data.cpp package/package.cpp
    package/package_files.cpp package/packed_text.cpp package/polygon.cpp package/quera.cpp
    package/tps.cpp package/pack_writer.cpp package/yaml_file.cpp
    run/confinement.cpp run/crash.cpp run/paths.cpp run/listener.cpp run/own_files.cpp
    run/probe.cpp run/process.cpp run/program.cpp run/sandbox.cpp run/source.cpp run/typed_command.cpp
    run/toolchains/compiler.cpp run/toolchains/java.cpp run/toolchains/precompiled_library.cpp
    run/toolchains/python.cpp run/toolchains/toolchain.cpp run/toolchains/tools.cpp
    run/supervisor_linux.cpp run/supervisor_portable.cpp run/supervisor_windows.cpp
    run/windows/app_container.cpp)
target_link_libraries(mohreh_judge PUBLIC mohreh_io
    PRIVATE $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
target_precompile_headers(mohreh_judge REUSE_FROM mohreh_io)

set(probes ${CMAKE_CURRENT_SOURCE_DIR}/run/probes)
add_executable(probe ${probes}/probe.cpp)
set_target_properties(probe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
if(NOT MSVC)
    target_compile_options(probe PRIVATE -fno-sanitize=all)
    target_link_options(probe PRIVATE -fno-sanitize=all "$<$<BOOL:${MINGW}>:-static;-s>")
endif()
mohreh_embed(mohreh_judge probeExecutable $<TARGET_FILE:probe>)
mohreh_embed(mohreh_judge probeInC ${probes}/probe.cpp)
mohreh_embed(mohreh_judge probeInJava ${probes}/Probe.java)
mohreh_embed(mohreh_judge probeInPython ${probes}/probe.py)

if(WIN32)
    target_link_libraries(probe PRIVATE ws2_32)
    target_link_libraries(mohreh_judge PRIVATE ws2_32)
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux)
    find_path(SECCOMP_INCLUDE_DIR seccomp.h PATH_SUFFIXES libseccomp REQUIRED)
    find_library(SECCOMP_LIBRARY seccomp REQUIRED)
    target_sources(mohreh_judge PRIVATE run/linux/call_filter.cpp)
    target_include_directories(mohreh_judge SYSTEM PRIVATE ${SECCOMP_INCLUDE_DIR})
    target_link_libraries(mohreh_judge PRIVATE ${SECCOMP_LIBRARY})

    add_executable(supervisor run/linux/supervisor_main.cpp run/linux/restrictions.cpp)
    set_target_properties(supervisor PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_include_directories(supervisor PRIVATE ${PROJECT_SOURCE_DIR}/src)
    # It starts for every case, and its own time and memory would count as the program's.
    target_compile_options(supervisor PRIVATE -fno-sanitize=all -fno-exceptions)
    target_link_options(supervisor PRIVATE -fno-sanitize=all -s LINKER:--as-needed)
    include(CheckLinkerFlag)
    check_linker_flag(CXX -static MOHREH_LINKS_STATICALLY)
    target_link_options(supervisor PRIVATE $<$<BOOL:${MOHREH_LINKS_STATICALLY}>:-static>)
    mohreh_embed(mohreh_judge supervisor $<TARGET_FILE:supervisor>)
endif()
