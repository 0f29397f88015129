#pragma once

#include "engines/engine_hub.h"
#include "gui/shell/preferences.h"

#include <QMainWindow>

class QMimeData;

namespace Ui {
class MainWindow;
}

namespace mohreh::gui {

class BatchPage;
class BoardPage;
class CheckPage;
class FileCommands;
class HomePage;

struct WindowSettings {
    QByteArray geometry;
    QString tab;
    bool showsTools;
    bool showsMoves;
    QString folder; // where the last file was
    QStringList recentFiles;

    void forEach(const auto& visit) {
        visit("geometry", geometry);
        visit("tabs", tab);
        visit("showTools.checked", showsTools);
        visit("showMoves.checked", showsMoves);
        visit("files.folder", folder);
        visit("files.recent", recentFiles);
    }
};

// The tabs and the menus. It lives on the window's thread and keeps no game: all that it shows
// comes from the hub.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(engines::EngineHub* hub, const Preferences& preferences);
    ~MainWindow() override;

    // Its own, and its pages'.
    void restoreSettings(const QSettings& stored);
    void storeSettings(QSettings& stored) const;

    // Paths, or file:// URLs.
    void openFiles(const QStringList& files);
    // Before the program ends. True if the person agrees.
    bool askToLose(const engines::Unfinished& work);

signals:
    void preferencesChanged(const mohreh::gui::Preferences& preferences);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    WindowSettings settings() const;
    void addBoard(BoardPage* board);
    void connectHome();
    void connectPages();
    void showView(const engines::WindowView& view);
    void updateActions();
    void fillGameMenu();
    // What is pasted or dropped: files, or else text.
    void take(const QMimeData& data);
    // None on the Home, Batch and Check tabs.
    BoardPage* page() const;
    QString shownTab() const;
    // The one that gets a file which could be for any.
    QString tabForFiles() const;

    void addIconsAndKeys();
    void connectGameActions();
    void connectViewActions();
    void connectPreferences(const Preferences& preferences);
    void connectBatchActions();
    void connectHelpActions();

    std::unique_ptr<Ui::MainWindow> ui_;
    engines::EngineHub* hub_;
    FileCommands* files_;
    HomePage* home_;
    BatchPage* batch_;
    CheckPage* check_;
    engines::Shared<QList<engines::ReplacedGame>> replaced_;
};

} // namespace mohreh::gui
