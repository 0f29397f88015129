#pragma once

#include "engines/notice.h"

#include <QObject>
#include <QStringList>

#include <optional>

namespace mohreh::engines {

struct MoveListChange {
    int kept = 0; // the entries that stay; `added` follows them
    QStringList added;
    int cursor = 0; // the number of moves on the board
    bool canUndo = false;
    bool unsaved = false;
    QString path; // of the game's file, if it has one
};

// What the three games' engines share: undo, the move list, and the way to and from text.
// Each lives on the worker thread, and is called through queued signals.
class GameEngine : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    virtual void newGame() = 0;
    virtual void undo() { goTo(cursor() - 1); }
    void redo() { goTo(cursor() + 1); }
    void goTo(int moves);

    // Refuses bad text with a notice that names `source`, and leaves the game as it was.
    bool open(const std::string& text, const QString& source, const QString& path = {});
    void save(const QString& path);
    void copy() { emit copied(QString::fromStdString(text())); }
    // Brings back the unsaved game that was last replaced.
    void restore();

signals:
    void movesChanged(const mohreh::engines::MoveListChange& change);
    void noticed(const mohreh::engines::Notice& notice);
    void copied(const QString& text);

protected:
    virtual int moveCount() const = 0;
    virtual int cursor() const = 0;
    virtual bool canUndo() const { return cursor() > 0; }
    virtual QString moveLabel(int index) const = 0;
    // Puts this many moves on the board.
    virtual void seek(int moves) = 0;
    virtual void emitSnapshot() = 0;
    // The game as far as the moves on the board.
    virtual std::string text() const = 0;
    // Throws core::InputError, having changed nothing; or calls `replaceGame`.
    virtual void load(const std::string& text) = 0;

    // Runs `install`, which sets up another game, and publishes it.
    void replaceGame(const std::function<void()>& install);
    // From `load`: Save must ask for a name, and not write over the file that is being opened.
    void forgetPath() { openingPath_.clear(); }
    // The game has changed, but the first `kept` moves have not.
    void publishEdit(int kept);
    void publishMove() { publishEdit(cursor() == moveCount() ? cursor() - 1 : moveCount()); }
    void tell(Notice::Kind kind, const QString& text) { emit noticed({kind, text}); }

private:
    void publish(int kept);

    struct Replaced {
        std::string text;
        int cursor;
    };

    bool unsaved_ = false;
    QString path_;
    QString openingPath_;
    std::optional<Replaced> replaced_;
};

} // namespace mohreh::engines
