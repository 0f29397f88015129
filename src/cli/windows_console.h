#pragma once

#include <cstdio>
#include <optional>
#include <span>
#include <string_view>

// On Windows only. Its console takes and gives UTF-16, whatever its code page.
namespace mohreh::cli {

// Files and pipes then get the same bytes as on any other system.
void useBinaryStreams();

// False, with nothing written, if the stream is a file or a pipe.
bool writeToConsole(std::FILE* stream, std::string_view utf8);

// How many bytes of UTF-8 were typed, with 0 for Ctrl+Z. None if the input is a file or a pipe.
std::optional<std::size_t> readFromConsole(std::span<char> utf8);

} // namespace mohreh::cli
