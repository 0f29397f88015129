#include "gui/othello/new_game_dialog.h"

#include "gui/look.h"
#include "gui/shell/language.h"
#include "io/files.h"
#include "othello/play/levels.h"
#include "othello/study/openings.h"
#include "ui_new_game_dialog.h"

#include <QPushButton>

namespace mohreh::gui {

using engines::MatchSettings;
using Start = MatchSettings::Start;

namespace {

constexpr int firstList = static_cast<int>(Start::Listed); // among the starts

} // namespace

NewGameDialog::NewGameDialog(QWidget* parent)
    : QDialog(parent), ui_(std::make_unique<Ui::NewGameDialog>()) {
    ui_->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    alignLabelsWithLayout(this);
    ui_->level->addItem(tr("Another person"));
    for (int level = 1; level <= othello::topLevel; ++level)
        ui_->level->addItem(tr("Level %1").arg(level));
    for (const othello::Opening& opening : othello::namedOpenings())
        ui_->namedOpening->addItem(QString::fromStdString(opening.name), opening.moves);
    ui_->namedOpening->model()->sort(0);
    ui_->description->setFixedSize(42 * fontMetrics().horizontalAdvance('0'),
                                   2 * fontMetrics().lineSpacing() + 4);
    ui_->buttons->button(QDialogButtonBox::Ok)->setText(tr("Play"));
    connect(ui_->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(ui_->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (const QComboBox* box : {ui_->level, ui_->start})
        connect(box, &QComboBox::currentIndexChanged, this, &NewGameDialog::followChoices);
    connect(ui_->minutes, &QSpinBox::valueChanged, this, &NewGameDialog::followChoices);
}

NewGameDialog::~NewGameDialog() = default;

void NewGameDialog::offer(const MatchSettings& settings, const QStringList& lists) {
    ui_->name->setText(settings.name);
    ui_->colour->setCurrentIndex(static_cast<int>(settings.colour));
    ui_->level->setCurrentIndex(settings.level);
    ui_->minutes->setValue(settings.seconds / 60);
    ui_->increment->setValue(settings.increment);
    ui_->start->clear();
    ui_->start->addItems(
        {tr("The usual one"), tr("A named opening"), tr("XOT-style: eight balanced random moves")});
    for (const QString& path : lists) {
        const QString name =
            fontMetrics().elidedText(io::fileNameOf(path).simplified(), Qt::ElideMiddle, 170);
        ui_->start->addItem(path.isEmpty() ? tr("A random line of the open list")
                                           : tr("A random line of %1").arg(leftToRight(name)),
                            path);
    }
    int start = static_cast<int>(settings.start);
    if (settings.start == Start::Listed)
        start = lists.contains(settings.list) ? start + lists.indexOf(settings.list) : 0;
    ui_->start->setCurrentIndex(start);
    ui_->namedOpening->setCurrentIndex(std::max(0, ui_->namedOpening->findData(settings.opening)));
    ui_->bothColours->setChecked(settings.playsBothColours);
    ui_->aids->setChecked(settings.aids);
    followChoices();
    ui_->level->setFocus();
    open();
}

MatchSettings NewGameDialog::settings() const {
    return {static_cast<MatchSettings::Colour>(ui_->colour->currentIndex()),
            ui_->level->currentIndex(),
            60 * ui_->minutes->value(),
            ui_->increment->value(),
            static_cast<Start>(std::min(ui_->start->currentIndex(), firstList)),
            ui_->namedOpening->currentData().toString(),
            ui_->start->currentData().toString(),
            ui_->aids->isChecked(),
            ui_->name->text().trimmed(),
            ui_->bothColours->isChecked()};
}

void NewGameDialog::followChoices() {
    ui_->description->setText(descriptionOf(ui_->level->currentIndex()));
    ui_->bothColours->setEnabled(ui_->start->currentIndex() >= static_cast<int>(Start::Balanced));
    ui_->increment->setEnabled(ui_->minutes->value() > 0);
    ui_->namedOpening->setEnabled(ui_->start->currentIndex() == static_cast<int>(Start::Named));
}

QString NewGameDialog::descriptionOf(int level) {
    return QStringList{tr("Two people share this board."),
                       tr("Grabs discs and edges, as a child does."),
                       tr("A beginner, who still loves to flip many discs."),
                       tr("A casual player, torn between discs and good squares."),
                       tr("Mostly picks good squares, but looks only one move ahead."),
                       tr("Looks two moves ahead, and counts out the last 6 squares."),
                       tr("Is no longer greedy, and counts out the last 8 squares."),
                       tr("Looks three moves ahead, and counts out the last 12 squares."),
                       tr("Looks five moves ahead, and counts out the last 14 squares."),
                       tr("Looks eight moves ahead, and counts out the last 17 squares."),
                       tr("Full strength: a second and a half for each move, on all cores.")}
        .value(level);
}

} // namespace mohreh::gui
