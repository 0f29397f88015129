#include "gui/batch/part_card.h"

#include "engines/batch/batch_engine.h"
#include "gui/icons.h"
#include "gui/look.h"
#include "gui/page.h"
#include "gui/wall/wall_names.h"
#include "ui_part_card.h"

#include <QClipboard>

namespace mohreh::gui {

using engines::BatchEngine;
using wall::ContestPart;

PartCard::PartCard(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::PartCard>()) {
    ui_->setupUi(this);
    ui_->title->setFont(fontOf(TextSize::Heading));
    ui_->answer->setFont(fontOf(TextSize::Figure));
    // The same room in every card, so that their rows line up.
    ui_->question->setMinimumHeight(2 * fontMetrics().lineSpacing());
    ui_->copyAnswer->setIcon(icon("copy"));
    ui_->copyExact->setIcon(icon("copy"));
    ui_->showOnBoard->setIcon(icon("wall"));
    ui_->run->setIcon(icon("play"));
    ui_->job->setRunButton(ui_->run);
    ui_->job->keepShown();
    makeQuiet(ui_->answerTitle);
    showWorking(false);
    connect(ui_->job, &JobBar::runRequested, this, &PartCard::run);
    connect(ui_->copyAnswer, &QToolButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(ui_->answer->text()); });
    connect(ui_->copyExact, &QToolButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(ui_->exact->text()); });
    connect(ui_->showOnBoard, &QPushButton::clicked, this,
            [this] { send(this, &BatchEngine::showPart, result_); });
}

PartCard::~PartCard() = default;

void PartCard::showView(const engines::PartView& view) {
    if (takeIfChanged(shown_, view.result)) {
        result_ = *shown_;
        result_.task.delta = delta_; // the exact value holds for any
    }
    ui_->job->showStatus(view.job);
    showResult();
}

void PartCard::setPart(ContestPart part) {
    part_ = part;
    const auto index = static_cast<int>(part);
    ui_->title->setText(partTitle(part));
    ui_->question->setText(QStringList{
        tr("A robot picks bricks at random. What does the wall’s status add "
           "up to?"),
        tr("The robot plays a wall of few colours. What does it score?"),
        tr("What is the highest score that any play can reach on a small wall?")}[index]);
    ui_->side->setMaximum(part == ContestPart::C ? wall::maxSide : wall::maxRobotSize);
    if (part == ContestPart::A) {
        ui_->colours->setRange(0, 0);
        ui_->colours->setSpecialValueText(QStringLiteral("n²"));
        ui_->colours->setEnabled(false);
    }
    ui_->plot->setAccessibleName(part == ContestPart::C ? tr("Best score and bound over time")
                                                        : tr("The sum after each step"));
    resetValues();
    showWall();
    for (const QSpinBox* box : {ui_->side, ui_->colours})
        connect(box, &QSpinBox::valueChanged, this, &PartCard::showWall);
}

void PartCard::setDelta(std::uint64_t delta) {
    delta_ = delta;
    showResult();
}

void PartCard::showWorking(bool shown) {
    ui_->working->setVisible(shown);
}

void PartCard::resetValues() {
    const auto task = wall::PartTask::asSet(part_);
    setValues({task.size, static_cast<int>(task.colours)});
}

wall::PartTask PartCard::task() const {
    return {part_, ui_->side->value(), static_cast<wall::Colour>(ui_->colours->value()), delta_};
}

void PartCard::run() {
    send(this, &BatchEngine::runPart, task());
}

void PartCard::showWall() {
    ui_->picture->setWall(ui_->side->value(), [robot = task().robot()](wall::Cell cell) {
        return robot.colourAt(cell);
    });
    showResult();
}

void PartCard::showResult() {
    const bool running = ui_->job->status().isRunning();
    ui_->side->setEnabled(!running);
    ui_->colours->setEnabled(!running && part_ != ContestPart::A);
    const auto textOf = [](const std::optional<wall::Sum>& sum) {
        return sum ? QString::fromStdString(wall::decimal(*sum)) : QString();
    };
    const bool known = result_.exact.has_value();
    const bool done = result_.isFinal;
    ui_->answer->setText(known ? textOf(result_.answer()) : QStringLiteral("–"));
    const bool current = result_.task == task();
    ui_->answer->setEnabled(done && current); // until it is proven, it may not be the answer
    ui_->exact->setEnabled(current || !known);
    ui_->plot->setEnabled(current || !known);
    if (const QString exact = textOf(result_.exact); exact != ui_->exact->text()) {
        ui_->exact->setText(exact);
        ui_->exact->setCursorPosition(0);
    }
    ui_->exactTitle->setText(known && !done ? tr("So far") : tr("Exact"));
    ui_->copyAnswer->setEnabled(known && current);
    ui_->copyExact->setEnabled(known && current);

    const bool fits = result_.task.size <= wall::maxSide;
    ui_->showOnBoard->setEnabled(known && fits &&
                                 (part_ != ContestPart::C || !result_.search.moves.empty()));
    ui_->showOnBoard->setToolTip(
        fits ? QString() : tr("The board shows walls of up to %1 by %1.").arg(wall::maxSide));
    ui_->detail->setText(detail());
    if (part_ == ContestPart::C)
        ui_->plot->setCourse(result_.course, running ? ui_->job->status().seconds : 0);
    else
        ui_->plot->setSums(result_.sums);
}

QString PartCard::detail() const {
    if (!result_.exact)
        return ui_->job->status().error;
    if (result_.task != task())
        return tr("This answer is for other values. Run it again.");
    if (part_ != ContestPart::C)
        return tr("Steps: %1").arg(grouped(static_cast<qint64>(result_.steps)));
    if (result_.isFinal)
        return tr("Proven best.");
    return tr("Not proven. No play exceeds %1.").arg(grouped(result_.search.bound));
}

PartValues PartCard::values() const {
    return {ui_->side->value(), ui_->colours->value()};
}

void PartCard::setValues(const PartValues& values) {
    ui_->side->setValue(values.side);
    ui_->colours->setValue(values.colours);
}

} // namespace mohreh::gui
