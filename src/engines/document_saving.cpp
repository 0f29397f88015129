// The part of Document that writes the game's file.
#include "engines/document.h"
#include "io/files.h"

namespace mohreh::engines {

void Document::save() {
    if (!refusesWhileResuming() && current_.file)
        writeOwnFile(FileWrite::Kind::Asked);
}

void Document::saveToNewFile(const QString& path) {
    current_.file = std::make_shared<GameFile>(GameFile{{path}});
    writeOwnFile(FileWrite::Kind::Automatic);
    noteChange();
}

void Document::writeOwnFile(FileWrite::Kind kind) {
    const bool isAsked = kind == FileWrite::Kind::Asked;
    const auto work = [this, isAsked, game = current_,
                       copies = copiesBeforeSave_](const LockedFile& file) {
        try {
            for (const ReplacedGames::Copy& writeCopy : copies)
                writeCopy();
        } catch (const core::InputError&) {
            if (!isAsked) // Save must work when our own folder is full
                throw;
        }
        const io::FileVersion written = game.file->save(*game.state, file);
        return [this, isAsked, game, written] {
            *game.file = {written, game.revision, game.state};
            if (isAsked)
                reportSaved(written.path, {});
            autosave->schedule();
            engine_.update();
        };
    };
    if (!pathsTried_.contains(path()))
        pathsTried_ << path();
    engine_.workspace.files->write({path(), kind, work, isAsked ? nullptr : current_.file.get()});
}

void Document::saveAs(const QString& path) {
    if (refusesWhileResuming())
        return;
    const auto work = [this, game = current_, number = gameNumber_](const LockedFile& file) {
        const FileContents contents = contentsFor(*game.state, file);
        const GameFile written{file.replace(contents.bytes), game.revision, game.state};
        return [this, written, number, caveat = contents.caveat] {
            finishSaveAs(written, number, caveat);
        };
    };
    pathsTried_ << QFileInfo(path).absoluteFilePath();
    engine_.workspace.files->write({path, FileWrite::Kind::Asked, work});
}

void Document::finishSaveAs(const GameFile& written, int gameNumber, const QString& caveat) {
    const bool isOwnFile = written.version.path == path();
    const bool holdsThisGame = caveat.isEmpty() && gameNumber == gameNumber_;
    if (holdsThisGame && isOwnFile) {
        *current_.file = written;
    } else if (holdsThisGame) {
        current_.file = std::make_shared<GameFile>(written);
    } else if (isOwnFile) {
        current_.file.reset();
        current_.revision = ++lastRevision_;
    }
    if (isUnsaved() && savesEachEdit())
        writeOwnFile(FileWrite::Kind::Automatic);
    noteChange();
    reportSaved(written.version.path, caveat);
}

void Document::reportSaved(const QString& path, const QString& caveat) {
    const Workspace& workspace = engine_.workspace;
    // The game is safe now, wherever it could not be saved before.
    for (const QString& tried : std::as_const(pathsTried_)) {
        if (caveat.isEmpty() && !workspace.files->isQueued(tried))
            workspace.messages->setNotSaved(tried, {});
    }
    workspace.messages->addRecentFile(path);
    engine_.tell((caveat.isEmpty() ? tr("Saved as %1.") : caveat).arg(io::fileNameOf(path)));
}

} // namespace mohreh::engines
