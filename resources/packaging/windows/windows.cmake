# One folder with all that the two programs need, as a zip and as an installer.
set(here ${CMAKE_CURRENT_LIST_DIR})

function(describe_program target description)
    configure_file(${here}/program.rc.in ${target}.rc)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
    if(MSVC)
        target_link_options(${target} PRIVATE /MANIFEST:NO)
    endif()
    install(TARGETS ${target} RUNTIME DESTINATION .)
endfunction()
describe_program(mohreh "Mohreh")
describe_program(mohreh-cli "Mohreh's command line")

install(IMPORTED_RUNTIME_ARTIFACTS Qt6::Core Qt6::Gui Qt6::Widgets Qt6::Svg RUNTIME DESTINATION .)
install(FILES $<TARGET_FILE:Qt6::QWindowsIntegrationPlugin> DESTINATION platforms)
install(FILES ${here}/qt.conf DESTINATION .)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/manual DESTINATION .)
if(MINGW)
    foreach(name libstdc++-6 libgcc_s_seh-1 libwinpthread-1)
        execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name}.dll
            OUTPUT_VARIABLE library OUTPUT_STRIP_TRAILING_WHITESPACE)
        find_file(${name}_DLL ${name}.dll HINTS ${library}/.. NO_CMAKE_FIND_ROOT_PATH REQUIRED)
        install(FILES ${${name}_DLL} DESTINATION .)
    endforeach()
else()
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
    include(InstallRequiredSystemLibraries)
endif()

if(CMAKE_CROSSCOMPILING)
    include(${here}/from_debian.cmake)
else()
    install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_fa.qm
        DESTINATION translations OPTIONAL)
endif()

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PACKAGE_NAME Mohreh)
set(CPACK_PACKAGE_FILE_NAME Mohreh-${PROJECT_VERSION}-windows)
set(CPACK_MOHREH_ICON ${here}/mohreh.ico)
set(CPACK_MODULE_PATH ${here}) # for NSIS.template.in
