#pragma once

#include "engines/othello/othello_view.h"

#include <QAction>
#include <QFrame>

namespace Ui {
class CourseCard;
}

namespace mohreh::gui {

// Starts a lesson of the course, or a worksheet. Its box follows the lesson that has been reached.
class CourseCard : public QFrame {
    Q_OBJECT

public:
    explicit CourseCard(QWidget* parent = nullptr);
    ~CourseCard() override;

    // By its name. One that is unknown is passed over.
    QString lesson() const;
    void setLesson(const QString& name);
    void showView(const engines::OthelloView& view);
    QList<QAction*> makeCommands();

private:
    void askForWorksheet();

    std::unique_ptr<Ui::CourseCard> ui_;
    bool deckHasCards_ = false;
};

} // namespace mohreh::gui
