cmake_minimum_required(VERSION 3.22)
project(Mohreh VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF) # with them, Qt 6.4's moc cannot parse <concepts>
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CHRONO) # nor <chrono>, if that is the first header
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(MOHREH_RULES_ONLY "Build only the libraries that need no Qt" OFF)
option(MOHREH_WERROR "Treat compiler warnings as errors" OFF)
option(MOHREH_FUZZ "Build the libFuzzer targets; needs clang" OFF)
set(MOHREH_SANITIZE "" CACHE STRING "Sanitizers to build with: address,undefined or thread")

if(MSVC)
    add_compile_options(/W4 /utf-8 /constexpr:steps10000000 $<$<BOOL:${MOHREH_WERROR}>:/WX>)
else()
    add_compile_options(-fno-math-errno) # lets square roots vectorise
    add_compile_options(-Wall -Wextra -Wpedantic $<$<BOOL:${MOHREH_WERROR}>:-Werror>)
endif()
if(WIN32)
    enable_language(RC)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
    # As much stack as on Linux, for every thread.
    add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # There, g++ moves 32-byte values as if aligned to a stack that it has aligned to 16.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-muse-unaligned-vector-move>)
    # Its own semaphore can miss a wake-up, and then the end of a std::stop_callback never returns.
    add_compile_definitions(_GLIBCXX_USE_POSIX_SEMAPHORE)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # False alarms inside std::string and std::stop_source.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
if(MOHREH_SANITIZE)
    add_compile_options(-fsanitize=${MOHREH_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${MOHREH_SANITIZE})
endif()

if(MOHREH_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

include(GNUInstallDirs)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(absl REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
include(resources/packaging/Uchardet.cmake)
find_package(nlohmann_json REQUIRED)

if(MOHREH_RULES_ONLY)
    add_subdirectory(src)
    add_subdirectory(tests/cross)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Svg LinguistTools)
include(src/precompile.cmake)
add_subdirectory(src)
add_subdirectory(resources/packaging)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
