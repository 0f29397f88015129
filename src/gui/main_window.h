#pragma once

#include "engines/engine_hub.h"

#include <QMainWindow>
#include <QThread>

namespace Ui {
class MainWindow;
}

namespace mohreh::gui {

class BoardPage;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    // Stops every search, which takes a moment at most.
    ~MainWindow() override;

    void openFile(const QString& path);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void dressActions();
    void connectPages();
    void connectGameActions();
    void connectViewActions();
    void connectBatchActions();
    void updateActions();

    // None on the batch tab.
    BoardPage* page() const;
    engines::GameKind shownGame() const;
    void chooseFileToOpen();
    void save(bool askForName);

    std::unique_ptr<Ui::MainWindow> ui_;
    QThread worker_;
    engines::EngineHub* hub_;
    engines::GameEngine* replacedIn_ = nullptr;
    QString folder_;
};

} // namespace mohreh::gui
