# shellcheck shell=sh
# The Debian packages that Mohreh needs, and a function that installs the missing ones.

# shellcheck disable=SC2034 # used by the scripts that source this file
BUILD_PACKAGES="g++ cmake ninja-build qt6-base-dev qt6-svg-dev qt6-qpa-plugins libgl-dev libfmt-dev
libabsl-dev libicu-dev libzip-dev libseccomp-dev libsqlite3-dev libyaml-cpp-dev nlohmann-json3-dev
libuchardet-dev qt6-tools-dev qt6-l10n-tools qt6-translations-l10n fonts-dejavu-core fonts-noto-ui-core"
# shellcheck disable=SC2034
CROSS_PACKAGES="dpkg-dev icu-devtools"
# shellcheck disable=SC2034
WINDOWS_PACKAGES="g++-mingw-w64-x86-64-posix libz-mingw-w64-dev nsis make tcl"

require_packages() {
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        echo "Mohreh needs your system's equivalents of these Debian packages:" "$@"
        return
    fi
    missing=
    for package; do
        if ! dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed'; then
            missing="$missing $package"
        fi
    done
    [ -n "$missing" ] || return 0
    echo "Installing the missing packages:$missing"
    as_root=
    if [ "$(id -u)" != 0 ]; then
        as_root=sudo
        if ! command -v sudo >/dev/null; then
            echo "That needs root. As root, run: apt-get install$missing" >&2
            return 1
        fi
    fi
    $as_root apt-get update -qq || echo "Some package lists could not be updated; trying anyway."
    qt=$(apt-cache show --no-all-versions qt6-base-dev 2>/dev/null | sed -n 's/^Version: //p;T;q')
    if ! dpkg --compare-versions "${qt:-0}" ge 6.4; then
        echo "Mohreh needs Qt 6.4 or newer, and this system's packages have ${qt:-no Qt 6}." >&2
        echo "The README says how to build it with another Qt." >&2
        return 1
    fi
    # shellcheck disable=SC2086 # the names are separate words
    if ! said=$($as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends $missing 2>&1); then
        echo "$said" >&2
        return 1
    fi
}
