#include "gui/othello/practice_panel.h"

#include "engines/post.h"
#include "gui/button_command.h"
#include "gui/look.h"
#include "othello/practice/endgames.h"
#include "ui_practice_panel.h"

namespace mohreh::gui {

using engines::OthelloEngine;
using engines::post;
using engines::Practice;

PracticePanel::PracticePanel(QWidget* parent)
    : QFrame(parent), ui_(std::make_unique<Ui::PracticePanel>()) {
    ui_->setupUi(this);
    ui_->empties->setRange(othello::fewestEndgameEmpties, othello::mostEndgameEmpties);
    ui_->repertoire->addItems({{}, {}});
    for (QLabel* title : {ui_->endgamesTitle, ui_->openingsTitle})
        title->setContentsMargins(0, 6, 0, 0);
    connect(ui_->repertoire, &QComboBox::currentIndexChanged, this, &PracticePanel::followColour);
    showOverview({});
}

PracticePanel::~PracticePanel() = default;

void PracticePanel::attach(OthelloEngine* engine) {
    Practice* practice = engine->practice;
    connect(engine->practiceStore, &engines::PracticeStore::changed, this,
            &PracticePanel::showOverview);
    connect(ui_->startSitting, &QPushButton::clicked, practice, &Practice::startSitting);
    connect(ui_->startEndgames, &QPushButton::clicked, this,
            [=, this] { post(practice, &Practice::startEndgames, ui_->empties->value()); });
    connect(ui_->startDrill, &QPushButton::clicked, this, [=, this] {
        post(practice, &Practice::startDrill, side(), ui_->surprises->isChecked());
    });
    connect(ui_->addLine, &QPushButton::clicked, this,
            [=, this] { post(engine, &OthelloEngine::addToRepertoire, side()); });
    connect(ui_->openRepertoire, &QPushButton::clicked, this,
            [=, this] { emit openRequested({engine->practiceStore->repertoirePath(side())}); });
}

void PracticePanel::addCommandsTo(QMenu* menu) {
    addCommands(menu,
                QList<QAction*>{new ButtonCommand(ui_->startSitting, {Qt::CTRL | Qt::Key_P})} +
                    commandsOf({ui_->startEndgames, ui_->startDrill}));
}

othello::Side PracticePanel::side() const {
    return static_cast<othello::Side>(ui_->repertoire->currentIndex());
}

void PracticePanel::showOverview(const engines::PracticeOverview& overview) {
    QString state = tr("Due today: %1 of %2.").arg(grouped(overview.due), grouped(overview.cards));
    if (overview.cards == 0)
        state = tr("Finish a game, and its mistakes come here.");
    if (const auto& last = overview.lastSitting) {
        state += '\n' + tr("Last sitting: %1 of %2 right.")
                            .arg(last->count(othello::Grade::Right))
                            .arg(last->answers());
    }
    ui_->deckState->setText(state);
    lines_ = overview.repertoireLines;
    ui_->repertoire->setItemText(0, tr("As Black, lines: %1").arg(lines_[0]));
    ui_->repertoire->setItemText(1, tr("As White, lines: %1").arg(lines_[1]));
    followColour();
}

void PracticePanel::followColour() {
    ui_->openRepertoire->setEnabled(lines_[static_cast<int>(side())] > 0);
}

} // namespace mohreh::gui
