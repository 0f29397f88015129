#include "gui/wall/advice_panel.h"

#include "engines/post.h"
#include "gui/icons.h"
#include "gui/look.h"
#include "ui_advice_panel.h"

namespace mohreh::gui {

using engines::post;
using engines::WallAdvisor;
using engines::WallEngine;
using Phase = engines::LineAdvice::Phase;

AdvicePanel::AdvicePanel(QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::AdvicePanel>()) {
    ui_->setupUi(this);
    ui_->hint->setIcon(icon("hint"));
    ui_->hint->setShortcut(Qt::Key_H);
    ui_->values->setIcon(icon("values"));
    ticker_.setInterval(100);
    connect(&ticker_, &QTimer::timeout, this, [this] {
        ui_->plot->setCourse(line_.course, static_cast<double>(searchClock_.elapsed()) / 1000);
    });
    showLine({});
    showValues({});
    showReview({});
}

AdvicePanel::~AdvicePanel() = default;

void AdvicePanel::attach(WallEngine* engine) {
    WallAdvisor* advisor = engine->advisor();
    connect(ui_->hint, &QPushButton::clicked, advisor, &WallAdvisor::hint);
    connect(ui_->solve, &QPushButton::clicked, this, [this, advisor] {
        post(advisor,
             line_.phase == Phase::Searching ? &WallAdvisor::stopSearch : &WallAdvisor::solve);
    });
    connect(ui_->values, &QPushButton::toggled, advisor, &WallAdvisor::showValues);
    connect(ui_->review, &QPushButton::clicked, this, [this, engine, advisor] {
        if (reviewing_)
            post(advisor, &WallAdvisor::dropReview);
        else
            post(engine, &WallEngine::review);
    });
    connect(ui_->follow, &QToolButton::clicked, engine, &WallEngine::followBestLine);
    connect(advisor, &WallAdvisor::lineChanged, this, &AdvicePanel::showLine);
    connect(advisor, &WallAdvisor::valuesChanged, this, &AdvicePanel::showValues);
    connect(advisor, &WallAdvisor::reviewChanged, this, &AdvicePanel::showReview);
}

void AdvicePanel::setGameOver(bool over) {
    ui_->hint->setEnabled(!over);
    ui_->solve->setEnabled(!over);
}

void AdvicePanel::showLine(const engines::LineAdvice& advice) {
    line_ = advice;
    const bool searching = advice.phase == Phase::Searching;
    if (searching && advice.course.empty())
        searchClock_.start();
    if (searching && !ticker_.isActive())
        ticker_.start();
    if (!searching)
        ticker_.stop();
    ui_->solve->setText(searching ? tr("Stop") : tr("Solve"));
    ui_->solve->setIcon(icon(searching ? "stop" : "play"));
    ui_->plot->setVisible(advice.phase != Phase::None);
    ui_->lineState->setVisible(advice.phase != Phase::None);
    ui_->follow->setVisible(advice.phase == Phase::Found);
    ui_->plot->setCourse(advice.course, 0);
    if (advice.course.empty())
        return ui_->lineState->setText(tr("Searching…"));
    const wall::SearchStatus& now = advice.course.back();
    ui_->lineState->setText(
        now.optimal()
            ? tr("Best: %1\nProven").arg(grouped(now.score))
            : tr("Best so far: %1\nAt most %2").arg(grouped(now.score), grouped(now.bound)));
}

void AdvicePanel::showValues(const engines::MoveValues& values) {
    const auto proven = std::ranges::count_if(
        values.values, [](const wall::MoveValue& move) { return move.value.proven; });
    const bool shown = values.searching || !values.values.empty();
    ui_->valuesState->setVisible(shown);
    if (!shown)
        return ui_->valuesState->clear();
    ui_->valuesState->setText(
        values.searching ? tr("Valuing: %1 of %2 proven (=)…").arg(proven).arg(values.values.size())
                         : tr("Every value is proven (=)."));
}

void AdvicePanel::showReview(const engines::Review& review) {
    reviewing_ = review.progress.has_value();
    ui_->review->setText(reviewing_ ? tr("Cancel") : tr("Review"));
    ui_->review->setIcon(icon(reviewing_ ? "stop" : "review"));
    ui_->reviewProgress->setVisible(reviewing_);
    ui_->reviewProgress->setValue(qRound(100 * review.progress.value_or(0)));
    wall::Score total = 0;
    bool proven = true;
    for (const wall::MoveCost& move : review.costs) {
        total += move.cost;
        proven = proven && move.proven;
    }
    ui_->reviewState->setVisible(!review.costs.empty());
    ui_->reviewState->setText(
        (proven ? tr("The moves cost %1 in all.") : tr("The moves cost about %1 in all."))
            .arg(grouped(total)));
}

} // namespace mohreh::gui
