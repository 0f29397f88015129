#include "gui/othello/practice_panel.h"

#include "engines/othello/othello_engine.h"
#include "gui/button_command.h"
#include "gui/look.h"
#include "gui/page.h"
#include "othello/practice/endgames.h"
#include "ui_practice_panel.h"

namespace mohreh::gui {

using engines::OthelloEngine;

constexpr int byRating = othello::fewestEndgameEmpties - 1;

PracticePanel::PracticePanel(QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::PracticePanel>()) {
    ui_->setupUi(this);
    ui_->empties->setRange(byRating, othello::mostEndgameEmpties);
    ui_->empties->setSpecialValueText(tr("By my rating"));
    ui_->empties->setValue(byRating);
    ui_->repertoire->addItems({{}, {}});
    for (QLabel* title : {ui_->mistakesTitle, ui_->endgamesTitle, ui_->openingsTitle})
        title->setFont(fontOf(TextSize::Heading));
    for (QLabel* about : {ui_->aboutMistakes, ui_->aboutEndgames, ui_->aboutOpenings})
        makeQuiet(about);
    ui_->startDrill->setPrimary(false);
    sendOn(ui_->startSitting, &QPushButton::clicked, &OthelloEngine::startSitting);
    connect(ui_->startEndgames, &QPushButton::clicked, this, [this] {
        const int empties = ui_->empties->value();
        send(this, &OthelloEngine::startEndgames,
             empties == byRating ? std::nullopt : std::optional(empties));
    });
    connect(ui_->startDrill, &QPushButton::clicked, this, [this] {
        send(this, &OthelloEngine::startDrill, side(), ui_->surprises->isChecked());
    });
    connect(ui_->editLines, &QPushButton::clicked, this, [this] { emit linesRequested(side()); });
    showOverview({});
}

PracticePanel::~PracticePanel() = default;

void PracticePanel::showView(const engines::OthelloView& view) {
    ui_->course->showView(view);
    if (view.practice != overview_)
        showOverview(view.practice);
}

void PracticePanel::addCommandsTo(QMenu* menu) {
    addCommands(menu, ui_->course->makeCommands());
    addCommands(menu,
                QList<QAction*>{new ButtonCommand(ui_->startSitting, {Qt::CTRL | Qt::Key_P})} +
                    commandsOf({ui_->startEndgames, ui_->startDrill}));
}

othello::Side PracticePanel::side() const {
    return static_cast<othello::Side>(ui_->repertoire->currentIndex());
}

void PracticePanel::showOverview(const engines::PracticeOverview& overview) {
    QString state =
        tr("Due today: %1 of %2.").arg(grouped(overview.deck.due), grouped(overview.deck.cards));
    if (overview.deck.cards == 0)
        state = tr("Finish a game, and its mistakes come here.");
    if (const auto& last = overview.deck.lastSitting) {
        state += '\n' + tr("Last sitting: %1 of %2 right.")
                            .arg(last->count(othello::Grade::Right))
                            .arg(last->answers());
    }
    ui_->deckState->setText(state);
    ui_->startSitting->setPrimary(overview.deck.due > 0);
    ui_->startEndgames->setPrimary(overview.deck.due == 0);
    overview_ = overview;
    ui_->repertoire->setItemText(0, tr("As Black, lines: %1").arg(overview_.repertoireLines[0]));
    ui_->repertoire->setItemText(1, tr("As White, lines: %1").arg(overview_.repertoireLines[1]));
}

PracticeChoices PracticePanel::choices() const {
    return {ui_->empties->value(), ui_->repertoire->currentIndex(), ui_->surprises->isChecked(),
            ui_->course->lesson()};
}

void PracticePanel::setChoices(const PracticeChoices& choices) {
    ui_->empties->setValue(choices.empties);
    ui_->repertoire->setCurrentIndex(std::clamp(choices.colour, 0, 1));
    ui_->surprises->setChecked(choices.surprises);
    ui_->course->setLesson(choices.lesson);
}

} // namespace mohreh::gui
