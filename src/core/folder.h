#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace mohreh::core {

struct FolderEntry {
    std::filesystem::path path;
    std::string name; // for people, in UTF-8
    bool nameIsUtf8;  // if not, only `path` can open it
    bool isFolder;
    bool isFile; // an ordinary one, which is no pipe, device or broken link
};

// What Windows and macOS leave in a folder that has been looked at.
bool isLeftByFileManager(std::string_view name);

// Everything else in a folder, in the order of the names. Qt's lists leave out names that are not
// UTF-8. Throws InputError.
std::vector<FolderEntry> listFolder(const std::filesystem::path& folder);

} // namespace mohreh::core
