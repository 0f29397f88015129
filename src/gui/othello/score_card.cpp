#include "gui/othello/score_card.h"

#include "engines/othello/othello_engine.h"
#include "gui/look.h"
#include "gui/othello/disc_art.h"
#include "gui/page.h"
#include "othello/formats/details.h"
#include "othello/play/levels.h"
#include "ui_score_card.h"

namespace mohreh::gui {

using engines::OthelloEngine;
using othello::Side;

namespace {

constexpr qint64 shortOfTime = 10'000;

QString timeText(qint64 milliseconds) {
    if (milliseconds < shortOfTime)
        return QStringLiteral("0:0%1.%2").arg(milliseconds / 1000).arg(milliseconds / 100 % 10);
    const qint64 seconds = (milliseconds + 999) / 1000;
    return QStringLiteral("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

} // namespace

ScoreCard::ScoreCard(QWidget* parent) : QFrame(parent), ui_(std::make_unique<Ui::ScoreCard>()) {
    ui_->setupUi(this);
    ui_->darkDisc->setPixmap(discIcon(Side::Dark).pixmap(QSize(32, 32), devicePixelRatio()));
    ui_->lightDisc->setPixmap(discIcon(Side::Light).pixmap(QSize(32, 32), devicePixelRatio()));
    for (QLabel* count : {ui_->darkCount, ui_->lightCount})
        count->setFont(fontOf(TextSize::Title));
    for (QLabel* clock : {ui_->darkClock, ui_->lightClock})
        clock->setFont(fontOf(TextSize::Title));
    for (QComboBox* player : {ui_->darkPlayer, ui_->lightPlayer}) {
        player->addItem(tr("Person"));
        for (int level = 1; level <= othello::topLevel; ++level)
            player->addItem(tr("Level %1").arg(level));
    }
    for (const auto& [player, side] :
         {std::pair(ui_->darkPlayer, Side::Dark), {ui_->lightPlayer, Side::Light}}) {
        connect(player, &QComboBox::currentIndexChanged, this, [this, whose = side](int level) {
            send(this, &OthelloEngine::setPlayer, whose, level);
        });
    }
    ticker_.setInterval(100);
    connect(&ticker_, &QTimer::timeout, this, &ScoreCard::showClocks);
    showClocks();
}

ScoreCard::~ScoreCard() = default;

void ScoreCard::showView(const engines::OthelloView& view) {
    const engines::OthelloSnapshot& snapshot = view.board;
    // Within one game the boxes alone change the players, and may be ahead of the engine.
    if (takeIfChanged(gameNumber_, view.gameNumber)) {
        const QSignalBlocker dark(ui_->darkPlayer);
        const QSignalBlocker light(ui_->lightPlayer);
        ui_->darkPlayer->setCurrentIndex(view.game().match().levels[0]);
        ui_->lightPlayer->setCurrentIndex(view.game().match().levels[1]);
    }
    ui_->darkCount->setNum(std::popcount(snapshot.board.dark));
    ui_->lightCount->setNum(std::popcount(snapshot.board.light));
    ui_->state->setText(stateOf(view));
    for (const auto& [label, name] :
         {std::pair(ui_->darkName, snapshot.names[0]), {ui_->lightName, snapshot.names[1]}}) {
        label->setFullText(name);
        label->setVisible(!snapshot.names[0].isEmpty() || !snapshot.names[1].isEmpty());
    }
    for (QComboBox* player : {ui_->darkPlayer, ui_->lightPlayer})
        player->setEnabled(view.allowed.changePlayers);
    ui_->opening->setFullText(snapshot.opening.isEmpty() ? QString()
                                                         : tr("%1 opening").arg(snapshot.opening));
    clock_ = view.match.clock;
    showClocks();
}

void ScoreCard::showClocks() {
    for (const auto& [label, side] :
         {std::pair(ui_->darkClock, Side::Dark), {ui_->lightClock, Side::Light}}) {
        label->setVisible(clock_.has_value());
        if (!clock_)
            continue;
        const qint64 left = clock_->left()[static_cast<int>(side)];
        const bool runs = clock_->running() == side;
        QPalette colours;
        if (runs) {
            colours.setColor(QPalette::Window, left < shortOfTime ? alarmColour : accentColour);
            colours.setColor(QPalette::WindowText, left < shortOfTime ? Qt::white : Qt::black);
        }
        label->setPalette(colours);
        label->setAutoFillBackground(runs);
        label->setText(timeText(left));
    }
    if (!clock_ || !clock_->running())
        ticker_.stop();
    else if (!ticker_.isActive())
        ticker_.start();
}

QString ScoreCard::scoreText(std::array<int, 2> score) {
    const auto [dark, light] = score;
    if (dark == light)
        return tr("A draw, %1–%2").arg(dark).arg(light);
    return (dark > light ? tr("Black wins, %1–%2") : tr("White wins, %1–%2"))
        .arg(std::max(dark, light))
        .arg(std::min(dark, light));
}

// Of a game that stopped before its end. Empty if it names no result.
QString ScoreCard::resultText(const std::string& result) {
    if (const auto score = othello::scoreIn(result))
        return scoreText(*score);
    const auto lead = othello::darksLeadIn(result);
    if (!lead)
        return {};
    const bool dark = *lead > 0;
    if (result.find('R') == 2)
        return dark ? tr("White resigned") : tr("Black resigned");
    if (result.find('T') == 2)
        return dark ? tr("Black wins on time") : tr("White wins on time");
    return dark ? tr("Black wins") : tr("White wins");
}

QString ScoreCard::stateOf(const engines::OthelloView& view) {
    const engines::OthelloSnapshot& snapshot = view.board;
    if (snapshot.editing)
        return tr("Setting up a position");
    if (snapshot.legal == 0)
        return scoreText(tournamentScore(othello::Game(snapshot.board)));
    const bool thinking = view.match.thinking;
    if (QString result = resultText(snapshot.result); !result.isEmpty() && !thinking)
        return result;
    const bool darks = snapshot.board.toMove == Side::Dark;
    QString turn = darks ? tr("Black to move") : tr("White to move");
    if (thinking)
        turn = darks ? tr("Black is thinking…") : tr("White is thinking…");
    if (snapshot.followsPass)
        return (darks ? tr("White passes. %1") : tr("Black passes. %1")).arg(turn);
    return turn;
}

} // namespace mohreh::gui
