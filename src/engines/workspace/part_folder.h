#pragma once

#include <QDir>
#include <QJsonObject>
#include <QSet>

#include <functional>
#include <optional>

namespace mohreh::engines {

// Where one part of the workspace is stored: a file named "state", with a version and a checksum
// above its JSON, and the long texts that it names. Each call throws core::InputError.
class PartFolder {
public:
    // Gives the state, and puts the pieces that it names.
    using Writer = std::function<QJsonObject(PartFolder&)>;

    explicit PartFolder(const QString& path) : folder_(path) {}
    QString path() const { return folder_.path(); }

    // None if nothing is stored.
    std::optional<QJsonObject> read();
    std::string piece(const QString& name) const;

    // The old state and its pieces stay whole until the new one is.
    void write(const Writer& writer);
    // For a writer. A piece is named by its content, so it is written only once.
    QString putPiece(const std::string& text);
    // False if it is gone.
    bool keepPiece(const QString& name);

private:
    QDir folder_;
    QSet<QString> pieces_;
    QString checksum_; // of the state on disk
};

} // namespace mohreh::engines
