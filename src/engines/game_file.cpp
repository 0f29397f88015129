#include "engines/game_file.h"

#include "io/files.h"

namespace mohreh::engines {

FileContents contentsFor(const BoardState& state, const LockedFile& file) {
    FileContents contents = state.toFile(file.version.path, file.progress);
    if (!contents.bytes.ends_with('\n'))
        contents.bytes += '\n';
    return contents;
}

io::FileVersion GameFile::save(const BoardState& state, const LockedFile& file) const {
    if (version.isOutOfDate() && !(savedState && savedState->isInFile(version.path)) &&
        !state.isInFile(version.path))
        file.refuseAsChanged();
    const FileContents contents = contentsFor(state, file);
    if (!contents.caveat.isEmpty()) {
        throw std::runtime_error(
            FileStore::tr(
                "%1 would hold less than the whole game, and is left as it is. Use Save as.")
                .arg(io::fileNameOf(version.path))
                .toStdString());
    }
    return file.replace(contents.bytes);
}

} // namespace mohreh::engines
