#include "gui/othello/othello_page.h"

#include "gui/icons.h"
#include "gui/othello/disc_art.h"
#include "ui_othello_page.h"

namespace mohreh::gui {

using engines::OthelloEngine;
using othello::Side;

OthelloPage::OthelloPage(QWidget* parent)
    : BoardPage(parent), ui_(std::make_unique<Ui::OthelloPage>()) {
    ui_->setupUi(this);
    setFocusProxy(ui_->board);
    for (const auto& [label, side] :
         {std::pair(ui_->darkDisc, Side::Dark), std::pair(ui_->lightDisc, Side::Light)}) {
        const QIcon disc = drawnIcon([shown = side](QPainter& painter, const QRectF& box) {
            drawDisc(painter, box.adjusted(2, 2, -2, -2), shown);
        });
        label->setPixmap(disc.pixmap(QSize(38, 38), devicePixelRatio()));
    }
    makeHeadline(ui_->darkCount, 2);
    makeHeadline(ui_->lightCount, 2);
    ui_->copyInput->setIcon(icon("copy"));
    ui_->copyOutput->setIcon(icon("copy"));
}

OthelloPage::~OthelloPage() = default;

void OthelloPage::attach(OthelloEngine* engine) {
    attachEngine(engine);
    ui_->moves->attach(engine);
    connect(ui_->board, &OthelloBoard::moveRequested, engine, &OthelloEngine::play);
    connect(ui_->copyInput, &QPushButton::clicked, engine, &OthelloEngine::copyJudgeInput);
    connect(ui_->copyOutput, &QPushButton::clicked, engine, &OthelloEngine::copyJudgeOutput);
    connect(engine, &OthelloEngine::changed, this, &OthelloPage::showSnapshot);
}

void OthelloPage::showSnapshot(const engines::OthelloSnapshot& snapshot) {
    ui_->board->setSnapshot(snapshot);
    ui_->darkCount->setNum(std::popcount(snapshot.dark));
    ui_->lightCount->setNum(std::popcount(snapshot.light));
    ui_->state->setText(stateOf(snapshot));
}

QString OthelloPage::stateOf(const engines::OthelloSnapshot& snapshot) {
    const int dark = std::popcount(snapshot.dark);
    const int light = std::popcount(snapshot.light);
    if (snapshot.legal == 0 && dark == light)
        return tr("A draw, %1–%2").arg(dark).arg(light);
    if (snapshot.legal == 0) {
        return (dark > light ? tr("Dark wins, %1–%2") : tr("Light wins, %1–%2"))
            .arg(std::max(dark, light))
            .arg(std::min(dark, light));
    }
    if (snapshot.toMove == Side::Dark)
        return snapshot.followsPass ? tr("Light passes. Dark to move") : tr("Dark to move");
    return snapshot.followsPass ? tr("Dark passes. Light to move") : tr("Light to move");
}

} // namespace mohreh::gui
