#pragma once

#include "engines/workspace/replaced_games.h"

#include <QObject>

class QMenu;

namespace mohreh::engines {
class EngineHub;
}

namespace mohreh::gui {

class BoardPage;

// The File menu's work: asking for names, and the lists of recent files, examples and replaced
// games. It lives on the window's thread, and leaves all reading and writing to the hub.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(QWidget* window, engines::EngineHub* hub);

    const QString& folder() const { return folder_; }
    const QStringList& recent() const { return recent_; }
    void restore(const QString& folder, const QStringList& recent);

    // `shown` names the tab that gets a file which could be for any.
    void open(const QStringList& paths, const QString& shown);
    void chooseAndOpen(const QString& shown);
    void save(const BoardPage& page, bool askForName);
    void openExample(const QString& fileName, const QString& gameName);

    void addRecent(const QString& path);
    // The menu follows the files that are opened and saved, and is hidden while there is none.
    void listRecentFilesIn(QMenu* menu, const std::function<void(const QString&)>& reopen);
    void listExamples(QMenu* menu);
    void listReplaced(QMenu* menu, const QList<engines::ReplacedGame>& games);

signals:
    void recentChanged();

private:
    QString textOf(const engines::ReplacedGame& game) const;
    void chooseReplaced(const QList<engines::ReplacedGame>& games);
    void offerCopy(QMenu* menu, const QString& text, const QString& path, const QString& gameName);
    void rememberFolderOf(const QString& path);

    QWidget* window_;
    engines::EngineHub* hub_;
    QString folder_; // where the last file was
    QStringList recent_;
};

} // namespace mohreh::gui
