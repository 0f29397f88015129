# CPack finds the linked libraries. Plugins, translations and fonts are loaded by name.
set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-wayland, qt6-translations-l10n, fonts-dejavu-core, fonts-noto-ui-core, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, python3") # for the checker
# Java for the checker, and the rest for the CMake package.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "default-jdk-headless, libfmt-dev, libabsl-dev, libicu-dev, libuchardet-dev")
