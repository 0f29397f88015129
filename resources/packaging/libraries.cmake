# The rules as a CMake package: Mohreh::othello, Mohreh::chess and Mohreh::wall. An installed header
# is a promise to keep, so the searches' headers stay inside.
foreach(header
        core/decoder core/encoding_choice core/input_error core/line_reader
        othello/game othello/position othello/squares
        othello/formats/formats othello/formats/record othello/formats/wthor
        chess/board chess/operation chess/piece chess/script chess/verdict
        wall/game_text wall/generators wall/rules wall/wall wall/wall_text)
    get_filename_component(folder ${header} DIRECTORY)
    install(FILES ${PROJECT_SOURCE_DIR}/src/${header}.h
        DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/mohreh/${folder})
endforeach()

foreach(name core othello chess wall)
    set_target_properties(mohreh_${name} PROPERTIES EXPORT_NAME ${name})
    install(TARGETS mohreh_${name} EXPORT MohrehTargets
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/mohreh)
endforeach()

include(CMakePackageConfigHelpers)
write_basic_package_version_file(MohrehConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Mohreh)
install(EXPORT MohrehTargets NAMESPACE Mohreh:: DESTINATION ${package})
install(FILES MohrehConfig.cmake Uchardet.cmake
    ${CMAKE_CURRENT_BINARY_DIR}/MohrehConfigVersion.cmake
    DESTINATION ${package})
install(DIRECTORY example DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/mohreh)
