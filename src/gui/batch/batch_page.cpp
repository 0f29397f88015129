#include "gui/batch/batch_page.h"

#include "engines/post.h"
#include "engines/wall/wall_engine.h"
#include "gui/button_command.h"
#include "ui_batch_page.h"
#include "wall/generators.h"

namespace mohreh::gui {

using engines::post;
using engines::WallEngine;
using wall::ContestPart;

BatchPage::BatchPage(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::BatchPage>()) {
    ui_->setupUi(this);
    ui_->delta->setValue(wall::problemDelta);
    addAction(new ButtonCommand(ui_->reset));
    connect(ui_->runAll, &QPushButton::clicked, this, &BatchPage::runAll);
    connect(ui_->reset, &QPushButton::clicked, this,
            [this] { ui_->delta->setValue(wall::problemDelta); });
    for (PartCard* card : cards()) {
        connect(ui_->reset, &QPushButton::clicked, card, &PartCard::resetValues);
        connect(ui_->delta, &QSpinBox::valueChanged, card, &PartCard::setDelta);
    }
}

BatchPage::~BatchPage() = default;

std::array<PartCard*, 3> BatchPage::cards() const {
    return {ui_->partA, ui_->partB, ui_->partC};
}

void BatchPage::attach(engines::EngineHub* hub) {
    WallEngine* engine = static_cast<WallEngine*>(hub->game("wall"));
    for (int index = 0; index < 3; ++index) {
        cards()[index]->attach(static_cast<ContestPart>(index), hub->parts[index]);
        connect(cards()[index], &PartCard::showRequested, this,
                [this, engine](const wall::PartResult& result) {
                    emit wallWanted();
                    if (result.task.part != ContestPart::C)
                        return post(engine, &WallEngine::showRobot, result.task.robot(),
                                    result.task.delta);
                    post(engine, &WallEngine::showLine,
                         wall::formulaWall(result.task.size, result.task.colours),
                         wall::Rules::Olympiad, result.search.moves);
                });
    }
    ui_->folder->attach(hub->folder);
    connect(ui_->folder, &FolderPanel::showRequested, this,
            [this, engine](const engines::FolderRow& row) {
                emit wallWanted();
                post(engine, &WallEngine::showLine, row.wall, row.rules, row.solution.moves);
            });
}

void BatchPage::run(ContestPart part) {
    ui_->pages->setCurrentWidget(ui_->problem);
    cards().at(static_cast<std::size_t>(part))->run();
}

void BatchPage::runAll() {
    for (const ContestPart part : {ContestPart::A, ContestPart::B, ContestPart::C})
        run(part);
}

void BatchPage::chooseFolder() {
    ui_->pages->setCurrentWidget(ui_->folder);
    ui_->folder->chooseFolder();
}

void BatchPage::cancelAll() {
    for (PartCard* card : cards())
        card->cancel();
    ui_->folder->cancel();
}

} // namespace mohreh::gui
