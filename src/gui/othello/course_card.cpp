#include "gui/othello/course_card.h"

#include "engines/othello/othello_engine.h"
#include "gui/button_command.h"
#include "gui/look.h"
#include "gui/othello/worksheet_dialog.h"
#include "gui/page.h"
#include "othello/practice/lessons.h"
#include "ui_course_card.h"

namespace mohreh::gui {

CourseCard::CourseCard(QWidget* parent) : QFrame(parent), ui_(std::make_unique<Ui::CourseCard>()) {
    ui_->setupUi(this);
    ui_->courseTitle->setFont(fontOf(TextSize::Heading));
    for (int number = 0; const othello::Lesson& offered : othello::lessons()) {
        const std::string title = core::tr("{0}. {1}").with(++number, std::string(offered.title));
        ui_->lesson->addItem(QString::fromStdString(title));
    }
    connect(ui_->startLesson, &QPushButton::clicked, this, [this] {
        send(this, &engines::OthelloEngine::startLesson, ui_->lesson->currentIndex());
    });
    connect(ui_->worksheet, &QPushButton::clicked, this, &CourseCard::askForWorksheet);
}

CourseCard::~CourseCard() = default;

QString CourseCard::lesson() const {
    return QString::fromUtf8(othello::lessons()[ui_->lesson->currentIndex()].name);
}

void CourseCard::setLesson(const QString& name) {
    if (const auto index = othello::lessonNamed(name.toStdString()))
        ui_->lesson->setCurrentIndex(*index);
}

void CourseCard::showView(const engines::OthelloView& view) {
    deckHasCards_ = view.practice.deck.cards > 0;
    if (view.board.exercise && view.board.exercise->lessonReached)
        ui_->lesson->setCurrentIndex(*view.board.exercise->lessonReached);
}

QList<QAction*> CourseCard::makeCommands() {
    return commandsOf({ui_->startLesson, ui_->worksheet});
}

void CourseCard::askForWorksheet() {
    auto* dialog = new WorksheetDialog(this, ui_->lesson->currentIndex(), deckHasCards_);
    dialog->open();
}

} // namespace mohreh::gui
