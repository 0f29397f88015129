#pragma once

#include "engines/othello/othello_view.h"
#include "engines/wall/wall_engine.h"
#include "gui/home/game_picture.h"

#include <QScrollArea>

class QAbstractButton;
class QBoxLayout;

namespace Ui {
class HomePage;
}

namespace mohreh::gui {

// The way in: a card for each problem with its jobs, and what is waiting. It lives on the window's
// thread, and does no job itself.
class HomePage : public QScrollArea {
    Q_OBJECT

public:
    using Game = GamePicture::Game;
    enum class Job { Play, Continue, Practise, SeeAnswers, ReadProblem, CheckSolution, MarkClass };

    explicit HomePage(QWidget* parent = nullptr);
    ~HomePage() override;

    void focusFirstJob();
    void showOthello(const engines::OthelloView& view);
    void showWall(const engines::WallView& view);
    void showRecentFiles(const QStringList& paths);

signals:
    void jobChosen(mohreh::gui::HomePage::Game game, mohreh::gui::HomePage::Job job);
    void ownProblemChosen();
    void manualChosen();
    // With no path, the person is to be asked.
    void fileChosen(const QString& path);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addCard(Game game, const QString& title, const QString& about, const QString& answers);
    QAbstractButton* addJob(QBoxLayout* list, Game game, Job job, const QString& iconName,
                            const QString& text);
    void addMore();
    void showWaiting();

    std::unique_ptr<Ui::HomePage> ui_;
    QAbstractButton* othelloGame_;
    QAbstractButton* wallGame_;
    QAbstractButton* dueCards_;
    QList<QAbstractButton*> files_;
    QStringList paths_;
};

} // namespace mohreh::gui
