#pragma once

#include "engines/workspace/fields.h"

#include <QDir>
#include <QSet>

#include <any>
#include <functional>
#include <optional>

namespace mohreh::engines {

// Where one game or batch result is stored: a file named "state", with a version and a checksum
// above its JSON, and the long texts, or pieces, that it names. One thread at a time may use it.
// Each call throws core::InputError.
class StateFolder {
public:
    // Gives the state, and puts the pieces that it names.
    using Writer = std::function<Json(StateFolder&)>;

    explicit StateFolder(const QString& path) : folder_(path) {}
    QString path() const { return folder_.path(); }

    bool holdsState() const;
    // None if nothing is stored.
    std::optional<Json> read();
    std::string piece(const QString& name) const;

    // The old state and its pieces stay whole until the new one is.
    void write(const Writer& writer);
    // For a writer. A piece is named by its content, so it is written only once.
    QString putPiece(const std::string& text);
    // False if it is gone.
    bool keepPiece(const QString& name);

    // For a game that writes only what has changed: what it last wrote here, or read.
    std::any lastStored;

private:
    QDir folder_;
    QSet<QString> pieces_;
    QString checksum_; // of the state on disk
};

} // namespace mohreh::engines
