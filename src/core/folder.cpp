#include "core/folder.h"

#include "core/encoding.h"
#include "core/input_error.h"
#include "core/phrase.h"
#include "core/text.h"

#include <algorithm>

namespace mohreh::core {
namespace {

// "caf%E9", since no guess at a name's encoding could be sure.
std::string withEscapes(std::string_view name) {
    std::string text;
    for (const unsigned char byte : name)
        text += byte < 0x80 ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:X}", byte);
    return text;
}

} // namespace

bool isLeftByFileManager(std::string_view name) {
    const std::string lower = lowered(name);
    return lower == "desktop.ini" || lower == "thumbs.db" || lower == ".ds_store";
}

std::vector<FolderEntry> listFolder(const std::filesystem::path& folder) {
    std::vector<FolderEntry> entries;
    try {
        for (const auto& entry : std::filesystem::directory_iterator(folder)) {
            const std::u8string stored = entry.path().filename().u8string();
            const std::string name(stored.begin(), stored.end());
            if (isLeftByFileManager(name))
                continue;
            std::error_code unknownKind;
            entries.push_back({entry.path(), isUtf8(name) ? name : withEscapes(name), isUtf8(name),
                               entry.is_directory(unknownKind),
                               entry.is_regular_file(unknownKind)});
        }
    } catch (const std::filesystem::filesystem_error& error) {
        throw InputError(0, core::tr("cannot be read: {0}").with(error.code().message()));
    }
    std::ranges::sort(entries, {}, &FolderEntry::name);
    return entries;
}

} // namespace mohreh::core
