#pragma once

#include <filesystem>
#include <fstream>
#include <span>

namespace mohreh::trainer {

// Replaces a file, which is whole whenever the program is stopped. False if it cannot be written.
[[nodiscard]] inline bool saveWhole(std::span<const std::byte> bytes,
                                    const std::filesystem::path& path) {
    const auto part = std::filesystem::path(path) += ".part";
    std::ofstream file(part, std::ios::binary);
    file.write(reinterpret_cast<const char*>(bytes.data()),
               static_cast<std::streamsize>(bytes.size()));
    file.close();
    std::error_code error;
    if (file)
        std::filesystem::rename(part, path, error);
    if (file && !error)
        return true;
    std::filesystem::remove(part, error);
    return false;
}

} // namespace mohreh::trainer
