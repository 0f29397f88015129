#include "cli/windows_console.h"

#ifdef _WIN32

#include <QString>

#include <windows.h>

#include <fcntl.h>
#include <io.h>

namespace mohreh::cli {
namespace {

// Null for a file or a pipe.
HANDLE consoleOf(DWORD standardStream) {
    HANDLE handle = GetStdHandle(standardStream);
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) != 0 ? handle : nullptr;
}

} // namespace

void useBinaryStreams() {
    for (std::FILE* stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
}

bool writeToConsole(std::FILE* stream, std::string_view utf8) {
    static HANDLE output = consoleOf(STD_OUTPUT_HANDLE);
    static HANDLE errors = consoleOf(STD_ERROR_HANDLE);
    HANDLE console = stream == stdout ? output : errors;
    if (console == nullptr)
        return false;
    const QString text = QString::fromUtf8(QByteArrayView(utf8));
    DWORD written = 0;
    return WriteConsoleW(console, text.utf16(), static_cast<DWORD>(text.size()), &written,
                         nullptr) != 0;
}

std::optional<std::size_t> readFromConsole(std::span<char> utf8) {
    constexpr std::size_t mostBytesOfAUnit = 3;
    constexpr char16_t controlZ = 0x1A;
    static HANDLE console = consoleOf(STD_INPUT_HANDLE);
    if (console == nullptr)
        return std::nullopt;
    std::u16string typed(std::min<std::size_t>(utf8.size() / mostBytesOfAUnit, 4096), 0);
    DWORD count = 0;
    do { // Ctrl+C ends a read, and must not pass for the end of the input
        SetLastError(ERROR_SUCCESS);
        ReadConsoleW(console, typed.data(), static_cast<DWORD>(typed.size()), &count, nullptr);
    } while (count == 0 && GetLastError() == ERROR_OPERATION_ABORTED);
    typed.resize(std::min<std::size_t>(count, typed.find(controlZ)));
    const QByteArray bytes = QString::fromStdU16String(typed).toUtf8();
    std::ranges::copy(bytes, utf8.begin());
    return bytes.size();
}

} // namespace mohreh::cli

#endif
