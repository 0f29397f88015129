#include "gui/batch/batch_page.h"

#include "gui/button_command.h"
#include "ui_batch_page.h"

namespace mohreh::gui {

using engines::BatchEngine;
using wall::ContestPart;

BatchPage::BatchPage(BatchEngine* engine) : Page(engine), ui_(std::make_unique<Ui::BatchPage>()) {
    ui_->setupUi(this);
    ui_->delta->setValue(wall::problemDelta);
    addAction(new ButtonCommand(ui_->reset));
    connect(ui_->runAll, &QPushButton::clicked, this, &BatchPage::runAll);
    connect(ui_->reset, &QPushButton::clicked, this,
            [this] { ui_->delta->setValue(wall::problemDelta); });
    connect(engine, &BatchEngine::viewChanged, this, &BatchPage::showView);
    for (int part = 0; PartCard * card : cards()) {
        card->setPart(static_cast<ContestPart>(part++));
        connect(ui_->reset, &QPushButton::clicked, card, &PartCard::resetValues);
        connect(ui_->showWorking, &QCheckBox::toggled, card, &PartCard::showWorking);
        connect(ui_->delta, &QSpinBox::valueChanged, card, &PartCard::setDelta);
    }
}

BatchPage::~BatchPage() = default;

std::array<PartCard*, 3> BatchPage::cards() const {
    return {ui_->partA, ui_->partB, ui_->partC};
}

void BatchPage::showView(const engines::BatchView& view) {
    for (std::size_t part = 0; part < view.parts.size(); ++part)
        cards()[part]->showView(view.parts[part]);
    ui_->folder->showView(view.folder);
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

BatchSettings BatchPage::settings() const {
    return {currentTabOf(ui_->pages),
            ui_->delta->value(),
            {ui_->partA->values(), ui_->partB->values(), ui_->partC->values()},
            ui_->folder->choices()};
}

void BatchPage::storeSettings(QSettings& stored) const {
    writeSettings(stored, settings());
}

void BatchPage::restoreSettings(const QSettings& stored) {
    const BatchSettings wanted = readSettings(stored, settings());
    setCurrentTab(ui_->pages, wanted.tab);
    ui_->delta->setValue(wanted.delta);
    for (std::size_t part = 0; part < wanted.parts.size(); ++part)
        cards()[part]->setValues(wanted.parts[part]);
    ui_->folder->setChoices(wanted.folder);
}

} // namespace mohreh::gui
