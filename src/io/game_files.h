#pragma once

#include "core/folder.h"
#include "io/input.h"
#include "othello/formats/formats.h"
#include "othello/study/collection.h"
#include "othello/tree.h"

#include <QHash>
#include <QStringList>

// Othello games on their way from files.
namespace mohreh::io {

// From the .JOU and .TRN files in a folder; empty where there are none.
othello::WthorNames wthorNamesIn(const QString& folder);

// Of a file's name, or a note that starts with one. On Windows, a save has a file such as
// "game.sgf.aOUnSS" while it lasts, and a crash leaves it there.
bool namesUnfinishedSave(const QString& text);

// By the suffix. SGF is the one for any that names no other.
othello::Format formatFor(const QString& path);

// All the games of a file, a folder or a text.
struct GameFiles {
    static constexpr int mostNamed = 1000;

    QString path; // none if they were pasted
    othello::Collection games;
    QHash<int, QString> ownFiles; // in a folder: of each game that has a Unicode file to itself
    QStringList faults;           // the first few, each with its file and place
    qint64 faultCount = 0;
    QStringList notes; // the first few, on text that was left out though no game was
    std::optional<othello::Record> stopped; // the good moves before the first fault
    bool cancelled = false;
};
using GameFilesPtr = std::shared_ptr<const GameFiles>;

// If `progress` throws Cancelled, it gives the games that it has read so far.
GameFilesPtr readGameFiles(const Input& input, const core::Progress& progress);

// Of several files and folders, and of a text if it is not empty. A WTHOR list of names among them
// is passed over. Whatever `progress` throws comes out.
GameFilesPtr readAllGames(const QStringList& paths, const QString& text,
                          const std::function<core::EncodingChoice(const QString&)>& encodingOf,
                          const core::Progress& progress);

// The same for one entry of a folder.
GameFilesPtr readFolderEntry(const core::FolderEntry& entry, const QString& folder,
                             const core::Progress& progress);

// The same for a path. Throws std::runtime_error, with the file's name, if it has no game at all.
GameFilesPtr readList(const QString& path, const core::Progress& progress,
                      const core::EncodingChoice& encoding = {});

// A listed game, whole. One that has a file to itself is read from there, if it still can be.
othello::Tree listedTree(const GameFiles& files, int index);

// The game of an SGF file that is to be written back. Throws std::runtime_error, with the file's
// name, unless the game is the whole of the file.
othello::Tree readWholeGame(const QString& path);

} // namespace mohreh::io
