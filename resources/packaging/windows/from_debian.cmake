# What a package that is built on Debian takes from there: a Persian font, Qt's Persian, and the
# notices of everything in it that is not ours. The libraries are built from Debian's sources.
set(share /usr/share)
install(FILES ${share}/fonts/truetype/noto/NotoSansArabicUI-Regular.ttf
    ${share}/fonts/truetype/noto/NotoSansArabicUI-Bold.ttf DESTINATION fonts)
install(FILES ${share}/qt6/translations/qtbase_fa.qm DESTINATION translations)

install(FILES ${here}/README.txt DESTINATION notices)
set(licences LGPL-3 GPL-3) # Qt is used under the first, which includes the second
foreach(pair
        qt-base=qt6-base-dev qt-svg=qt6-svg-dev qt-translations=qt6-translations-l10n
        fmt=libfmt-dev abseil=libabsl-dev icu=libicu-dev libzip=libzip-dev zlib=libz-mingw-w64-dev
        nlohmann-json=nlohmann-json3-dev gcc=gcc-mingw-w64-base mingw-w64=mingw-w64-common
        sqlite=libsqlite3-dev yaml-cpp=libyaml-cpp-dev uchardet=libuchardet-dev noto=fonts-noto-ui-core)
    string(REPLACE "=" ";" pair ${pair})
    list(POP_FRONT pair name package)
    file(REAL_PATH ${share}/doc/${package}/copyright notice)
    install(FILES ${notice} DESTINATION notices RENAME ${name}.txt)
    file(READ ${notice} text)
    string(REGEX MATCHALL "common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]" named "${text}")
    list(APPEND licences ${named})
endforeach()
# A notice refers to the common licences by name, and each goes with it.
list(TRANSFORM licences REPLACE ".*/" "")
list(REMOVE_DUPLICATES licences)
foreach(licence ${licences})
    file(REAL_PATH ${share}/common-licenses/${licence} text)
    install(FILES ${text} DESTINATION notices RENAME ${licence}.txt)
endforeach()

# CPack strips only our own programs, and the libraries carry debugging information too.
install(CODE "file(GLOB_RECURSE libraries \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/*.dll\")
    execute_process(COMMAND [[${CMAKE_STRIP}]] \${libraries} COMMAND_ERROR_IS_FATAL ANY)")
