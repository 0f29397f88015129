# What a desktop and a shell need to know of the two programs.
set(id org.mohreh.Mohreh)
set(data ${CMAKE_INSTALL_DATADIR})
install(FILES ${id}.desktop DESTINATION ${data}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES mime.xml DESTINATION ${data}/mime/packages RENAME ${id}.xml)
install(FILES ../icons/mohreh.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
foreach(side 48 256)
    install(FILES mohreh-${side}.png DESTINATION ${data}/icons/hicolor/${side}x${side}/apps
        RENAME mohreh.png)
endforeach()
foreach(program mohreh mohreh-cli)
    install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME ${program})
endforeach()
install(DIRECTORY ../manual DESTINATION ${data}/doc/mohreh)

set(pages ${CMAKE_CURRENT_BINARY_DIR})
install(CODE "execute_process(
    COMMAND [[${CMAKE_COMMAND}]] [[-DCLI=$<TARGET_FILE:mohreh-cli>]] -DVERSION=${PROJECT_VERSION}
            -P [[${CMAKE_CURRENT_SOURCE_DIR}/man_pages.cmake]]
    WORKING_DIRECTORY [[${pages}]] COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${pages}/mohreh.1.gz ${pages}/mohreh-cli.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
