#include "gui/othello/player_strip.h"

#include "engines/othello/othello_engine.h"
#include "gui/look.h"
#include "gui/othello/disc_art.h"
#include "gui/page.h"
#include "othello/play/levels.h"
#include "othello/study/review_text.h"
#include "ui_player_strip.h"

namespace mohreh::gui {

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

PlayerStrip::PlayerStrip(Side side, QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::PlayerStrip>()), side_(side) {
    ui_->setupUi(this);
    const bool isDark = side == Side::Dark;
    setObjectName(isDark ? "dark" : "light");
    ui_->count->setAccessibleDescription(isDark ? tr("Black discs") : tr("White discs"));
    ui_->player->setAccessibleName(isDark ? tr("Black’s player") : tr("White’s player"));
    ui_->clock->setAccessibleDescription(isDark ? tr("Black’s clock") : tr("White’s clock"));
    layout()->setContentsMargins(space::usual, space::tight, space::tight, space::tight);
    ui_->disc->setPixmap(discIcon(side).pixmap(QSize(26, 26), devicePixelRatio()));
    for (QLabel* figure : {ui_->count, ui_->clock})
        figure->setFont(fontOf(TextSize::Heading));
    ui_->count->setMinimumWidth(ui_->count->fontMetrics().horizontalAdvance("00") + space::tight);
    ui_->clock->setContentsMargins(space::margin, 0, space::margin, 0);
    ui_->player->addItem(tr("Person"));
    for (int level = 1; level <= othello::topLevel; ++level)
        ui_->player->addItem(tr("Level %1").arg(level));
    setFixedHeight(sizeHint().height()); // so that the board keeps still as its parts come and go
    connect(ui_->player, &QComboBox::currentIndexChanged, this,
            [this](int level) { send(this, &engines::OthelloEngine::setPlayer, side_, level); });
    ticker_.setInterval(100);
    connect(&ticker_, &QTimer::timeout, this, &PlayerStrip::showClock);
    showClock();
}

PlayerStrip::~PlayerStrip() = default;

void PlayerStrip::offerPlayers(bool offered) {
    ui_->player->setVisible(offered);
}

void PlayerStrip::showView(const engines::OthelloView& view) {
    const othello::Setup& board = view.board.board;
    // Within one game the box alone changes the player, and may be ahead of the engine.
    if (takeIfChanged(gameNumber_, view.gameNumber)) {
        const QSignalBlocker quiet(ui_->player);
        ui_->player->setCurrentIndex(view.game().match().levelOf(side_));
    }
    ui_->player->setEnabled(view.allowed.changePlayers);
    ui_->count->setNum(std::popcount(side_ == Side::Dark ? board.dark : board.light));
    ui_->name->setFullText(nameIn(view));
    clock_ = view.match.clock;
    showClock();
    if (takeIfChanged(isToMove_,
                      board.toMove == side_ && view.board.legal != 0 && view.board.result.empty()))
        update();
}

QString PlayerStrip::nameIn(const engines::OthelloView& view) const {
    const engines::Match& match = view.game().match();
    if (QString name = view.board.names.at(static_cast<int>(side_)); !name.isEmpty())
        return name;
    if (view.board.exercise || match.people() == 2)
        return QString::fromStdString(othello::sideName(side_));
    if (match.levelOf(side_) != engines::person)
        return tr("Mohreh");
    return view.nextMatch.name.isEmpty() ? tr("You") : view.nextMatch.name;
}

void PlayerStrip::showClock() {
    ui_->clock->setVisible(clock_.has_value());
    const bool runs = clock_ && clock_->running() == side_;
    if (!runs)
        ticker_.stop();
    else if (!ticker_.isActive())
        ticker_.start();
    if (!clock_)
        return;
    const qint64 left = clock_->left()[static_cast<int>(side_)];
    QPalette colours;
    if (runs) {
        colours.setColor(QPalette::Window,
                         left < shortOfTime ? inkOnLight(Tone::Bad) : accentColour);
        colours.setColor(QPalette::WindowText, left < shortOfTime ? Qt::white : Qt::black);
    }
    ui_->clock->setPalette(colours);
    ui_->clock->setAutoFillBackground(runs);
    ui_->clock->setText(timeText(left));
}

void PlayerStrip::paintEvent(QPaintEvent* /*event*/) {
    if (!isToMove_)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(washOf(Tone::Plain, palette()));
    painter.drawRoundedRect(rect(), space::corner, space::corner);
}

} // namespace mohreh::gui
