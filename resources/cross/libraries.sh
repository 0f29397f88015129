# shellcheck shell=sh
# Builds the libraries that Mohreh needs for another system, in a cache outside the checkout. A
# build that was cut off goes on from where it was. The caller sets $root, $cores and $target.
# shellcheck disable=SC2154

cache=${MOHREH_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/mohreh}
prefix=$cache/$target/prefix
qt=${MOHREH_WINDOWS_QT:-$prefix}

# Apt keeps its lists of sources in our cache, so this needs no root and changes no setting.
download_source() {
    apt=$cache/apt
    set -- "$1" -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$apt/parts" \
        -o Dir::State::Lists="$apt/lists" -o Dir::Cache="$apt" -o APT::Sandbox::User="$(id -un)"
    if [ -z "${sources_listed:-}" ]; then
        mkdir -p "$apt/parts" "$apt/lists/partial"
        for file in /etc/apt/sources.list /etc/apt/sources.list.d/*; do
            [ ! -f "$file" ] ||
                sed 's/^Types: deb$/Types: deb-src/; s/^deb /deb-src /' "$file" \
                    >"$apt/parts/${file##*/}"
        done
        (shift && apt-get update "$@") || echo "Some lists could not be updated; trying anyway."
        sources_listed=yes
    fi
    rm -rf "$cache/download"
    mkdir -p "$cache/download" "$cache/sources"
    (cd "$cache/download" && apt-get source "$@" >/dev/null) || return 1
    mv "$cache/download"/*/ "$cache/sources/$1"
}

# Sets $tree to the sources of a Debian source package: the user's, or else Debian's.
find_source() {
    tree=${MOHREH_SOURCES:-$cache/sources}/$1
    [ -d "$tree" ] || tree=$cache/sources/$1
    if [ ! -d "$tree" ] && ! download_source "$1"; then
        echo "The sources of $1 could not be downloaded. Put a tree of them, of this" >&2
        echo "system's version, in a folder as $1, and name that folder in MOHREH_SOURCES." >&2
        return 1
    fi
}

configure_for_target() {
    cmake -GNinja -Wno-dev --no-warn-unused-cli --toolchain "$root/resources/cross/$target.cmake" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_FIND_ROOT_PATH="$prefix;$qt" "$@"
}

# library PACKAGE CMAKE-OPTION...
library() {
    name=$1
    folder=$cache/$target/build/$name
    shift
    [ ! -f "$folder/installed" ] || return 0
    find_source "$name"
    [ "$stage" = build ] || return 0
    echo "Building $name for $target, in $folder"
    project=$tree
    [ ! -d "$root/resources/cross/$name" ] || project=$root/resources/cross/$name
    configure_for_target -S "$project" -B "$folder" -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_INSTALL_LIBDIR=lib -DSOURCE_TREE="$tree" "$@" >/dev/null
    cmake --build "$folder" --parallel "$cores"
    cmake --install "$folder" >/dev/null
    touch "$folder/installed"
}

# build_libraries LIST...: it gets all sources first, so that a missing one stops it at once.
build_libraries() {
    for stage in download build; do
        for list; do
            "$list"
        done
    done
}

libraries_of_the_rules() {
    library fmtlib -DFMT_TEST=OFF -DFMT_DOC=OFF
    library abseil -DCMAKE_CXX_STANDARD=20 -DABSL_PROPAGATE_CXX_STD=ON -DBUILD_TESTING=OFF
    library nlohmann-json3 -DJSON_BuildTests=OFF
    library icu -DCMAKE_BUILD_TYPE=MinSizeRel
    library uchardet -DBUILD_BINARY=OFF -DBUILD_SHARED_LIBS=OFF -DCHECK_SSE2=OFF
}

# This system's Qt gives the tools, such as moc, so the two must be of one version.
host_qt=/usr/lib/$(uname -m)-linux-gnu/cmake
host_qt_options="-DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR=$host_qt"

# shellcheck disable=SC2046,SC2086 # the options are separate words
libraries_of_the_window() {
    library libzip -DBUILD_SHARED_LIBS=OFF \
        $(printf -- '-DBUILD_%s=OFF ' TOOLS REGRESS EXAMPLES DOC) \
        $(printf -- '-DENABLE_%s=OFF ' BZIP2 LZMA ZSTD GNUTLS MBEDTLS OPENSSL WINDOWS_CRYPTO)
    library yaml-cpp -DYAML_BUILD_SHARED_LIBS=OFF \
        $(printf -- '-DYAML_CPP_BUILD_%s=OFF ' TESTS TOOLS CONTRIB)
    library sqlite3 -DCMAKE_BUILD_TYPE=MinSizeRel
    [ "$qt" = "$prefix" ] || return 0
    # Debian takes out the header that tablets need.
    library qt6-base $host_qt_options -DFEATURE_optimize_size=ON -DINPUT_opengl=no \
        -DQT_QMAKE_TARGET_MKSPEC=win32-g++ \
        -DQT_QMAKE_DEVICE_OPTIONS=CROSS_COMPILE=x86_64-w64-mingw32- \
        $(printf -- '-DFEATURE_%s=OFF ' network sql dbus printsupport concurrent xml vulkan \
            pkg_config tabletevent system_zlib icu)
    library qt6-svg $host_qt_options
}
