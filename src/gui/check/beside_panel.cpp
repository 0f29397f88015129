#include "gui/check/beside_panel.h"

#include "gui/file_dialogs.h"
#include "gui/icons.h"
#include "gui/page.h"
#include "io/files.h"
#include "ui_beside_panel.h"

namespace mohreh::gui {

using engines::post;
using engines::ProgramBeside;

namespace {

constexpr int mostNoteLetters = 500;
constexpr int boardHeightInLines = 10;

QString printed(const std::string& text) {
    return text.empty() ? BesidePanel::tr("nothing") : leftToRight(QString::fromStdString(text));
}

} // namespace

BesidePanel::BesidePanel(QWidget* parent)
    : QFrame(parent), ui_(std::make_unique<Ui::BesidePanel>()) {
    ui_->setupUi(this);
    ui_->besideName->setFont(fontOf(TextSize::Heading));
    ui_->stopBeside->setIcon(icon("stop"));
    ui_->playBesideProgram->setIcon(icon("check"));
    ui_->besideBoard->setFixedHeight(boardHeightInLines * fontMetrics().height());
    hide();
}

BesidePanel::~BesidePanel() = default;

QAction* BesidePanel::command() const {
    return ui_->playBesideProgram;
}

void BesidePanel::attach(ProgramBeside* engine) {
    connect(engine, &ProgramBeside::viewChanged, this, &BesidePanel::showView);
    connect(ui_->playBesideProgram, &QAction::triggered, this, [this, engine] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Choose your solution"));
            !path.isEmpty())
            post(engine, &ProgramBeside::setProgram, path);
    });
    connect(ui_->stopBeside, &QToolButton::clicked, this,
            [engine] { post(engine, &ProgramBeside::setProgram, QString()); });
    connect(ui_->goToDifference, &QPushButton::clicked, this,
            [engine] { post(engine, &ProgramBeside::goToDifference); });
    connect(&watcher_, &SaveWatcher::saved, this,
            [this, engine] { post(engine, &ProgramBeside::setProgram, view_.program); });
}

void BesidePanel::showView(const engines::BesideView& view) {
    const engines::BesideView before = std::exchange(view_, view);
    setVisible(!view.program.isEmpty());
    ui_->besideJob->showStatus(view.running);
    if (view.program != before.program) {
        watcher_.watch(view.program);
        ui_->besideName->setFullText(leftToRight(io::fileNameOf(view.program)));
        if (!view.program.isEmpty())
            emit programChosen();
    }
    const engines::BesideAnswer answer =
        view.answer->value_or(engines::BesideAnswer{core::tr("Running…")});
    showAnswer(answer);
    std::vector<int> cells;
    if (answer.difference && answer.cursorOfDifference == view.cursor) {
        cells = answer.difference->expected.outlined;
        cells.push_back(answer.difference->expected.marked);
    }
    if (takeIfChanged(shownCells_, cells))
        emit differenceShown(cells);
}

void BesidePanel::showAnswer(const engines::BesideAnswer& answer) {
    const QString trouble = QString::fromStdString(answer.trouble.text());
    if (!trouble.isEmpty())
        ui_->besideVerdict->say(Tone::Plain, trouble.section('\n', 0, 0));
    else if (!answer.agrees && answer.ours == answer.theirs && answer.cursorOfDifference > 0 &&
             answer.cursorOfDifference < view_.cursor)
        ui_->besideVerdict->say(Tone::Bad, tr("It has differed earlier"));
    else if (!answer.agrees)
        ui_->besideVerdict->say(Tone::Bad, tr("It differs"));
    else if (answer.difference)
        ui_->besideVerdict->say(Tone::Doubtful, tr("It agrees again"));
    else
        ui_->besideVerdict->say(Tone::Good, tr("It agrees"));
    ui_->besideAnswers->setText(trouble.isEmpty()
                                    ? tr("Mohreh prints: %1\nYour program: %2")
                                          .arg(printed(answer.ours), printed(answer.theirs))
                                    : "\n");
    const judge::Comparison difference = answer.difference.value_or(judge::Comparison());
    QStringList notes{
        trouble.section('\n', 1), QString::fromStdString(core::textOf(answer.notes)),
        QString::fromStdString(difference.title.text()),
        QString::fromStdString(core::textOf(difference.explanation)).replace('\n', ' ')};
    notes.removeAll(QString());
    ui_->besideNotes->setText(notes.join('\n').left(mostNoteLetters));
    ui_->besideNotes->setVisible(!notes.isEmpty());
    ui_->besideBoard->showDiagram(difference, difference.actual);
    ui_->besideBoard->setVisible(!difference.actual.cells.empty());
    ui_->goToDifference->setVisible(answer.cursorOfDifference > 0 &&
                                    answer.cursorOfDifference != view_.cursor);
}

} // namespace mohreh::gui
