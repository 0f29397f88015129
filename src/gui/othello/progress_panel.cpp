#include "gui/othello/progress_panel.h"

#include "engines/othello/othello_engine.h"
#include "gui/look.h"
#include "gui/page.h"
#include "othello/practice/lessons.h"
#include "othello/study/reason_text.h"
#include "othello/study/review_text.h"

#include <QGridLayout>

namespace mohreh::gui {

using engines::OthelloEngine;
using othello::GamesProgress;

namespace {

constexpr int gamesInMean = 10;
constexpr int sittingsInMean = 5;
constexpr int digitsOfCard = 23;

} // namespace

ProgressPanel::ProgressPanel(QWidget* parent) : QWidget(parent), cells_(new QGridLayout(this)) {
    cells_->setContentsMargins({});
    cells_->setSizeConstraint(QLayout::SetNoConstraint);
    for (int phase = 0; phase < othello::phases; ++phase) {
        losses_.at(phase) =
            new TrendCard(QStringLiteral("phase%1").arg(phase),
                          QString::fromStdString(othello::phaseName(phase)), tr("Practise"), this);
        connect(losses_.at(phase), &TrendCard::practiceRequested, this,
                [this, phase] { send(this, &OthelloEngine::practisePhase, phase); });
    }
    deck_ = new TrendCard("remembered", tr("Cards remembered"), tr("Practise"), this);
    deck_->chart().showPercentages();
    rating_ = new TrendCard("rating", tr("Endgame rating"), tr("Practise"), this);
    levels_ = new RowsCard("levels", tr("Against Mohreh"), tr("Play"), this);
    reasons_ = new RowsCard("reasons", tr("The commonest reasons for your mistakes"),
                            tr("Practise"), this);
    sendOn(deck_, &TrendCard::practiceRequested, &OthelloEngine::startSitting);
    connect(rating_, &TrendCard::practiceRequested, this,
            [this] { send(this, &OthelloEngine::startEndgames, std::optional<int>()); });
    connect(levels_, &RowsCard::practiceRequested, this, &ProgressPanel::levelChosen);
    connect(reasons_, &RowsCard::practiceRequested, this, [this](int kind) {
        send(this, &OthelloEngine::startLesson,
             lessonFor(static_cast<othello::Reason::Kind>(kind)));
    });
    arrange(1);
    showProgress();
}

QSize ProgressPanel::minimumSizeHint() const {
    return {digitsOfCard * fontMetrics().horizontalAdvance('0'), cells_->minimumSize().height()};
}

void ProgressPanel::resizeEvent(QResizeEvent* /*event*/) {
    arrange(std::clamp(width() / minimumSizeHint().width(), 1, othello::phases));
}

void ProgressPanel::arrange(int columns) {
    if (columns == columns_)
        return;
    columns_ = columns;
    int index = 0;
    for (QWidget* card :
         QWidgetList{losses_[0], losses_[1], losses_[2], deck_, rating_, levels_, reasons_}) {
        cells_->removeWidget(card);
        cells_->addWidget(card, index / columns, index % columns, 1,
                          card == reasons_ ? columns : 1);
        ++index;
    }
    for (int row = 0; row < cells_->rowCount(); ++row)
        cells_->setRowStretch(row, row < (index - 1) / columns ? 1 : 0);
    for (int column = 0; column < othello::phases; ++column)
        cells_->setColumnStretch(column, column < columns ? 1 : 0);
}

void ProgressPanel::showView(const engines::OthelloView& view) {
    if (takeIfChanged(progress_, view.progress))
        showProgress();
}

void ProgressPanel::showProgress() {
    for (int phase = 0; phase < othello::phases; ++phase)
        showLosses(phase);
    if (progress_->cardsMet == 0)
        deck_->showFigure("–", tr("No card has been answered yet."), {}, 1);
    else
        deck_->showFigure(
            tr("%1 of %2").arg(grouped(progress_->cardsRemembered), grouped(progress_->cardsMet)),
            tr("Below: the percentage right in each sitting."), progress_->sittings,
            sittingsInMean);
    if (auto ratings = progress_->ratings; ratings.empty()) {
        rating_->showFigure("–", tr("No endgame has been tried yet."), {}, 1);
    } else {
        if (ratings.size() < engines::PlayerProgress::mostPoints)
            ratings.insert(ratings.begin(),
                           {ratings.front().date, 1.0 * othello::EndgameRating().points});
        const othello::EndgameRating rating{qRound(ratings.back().value)};
        rating_->showFigure(QString::number(rating.points),
                            tr("The next has %1 empty squares.").arg(rating.nextEmpties()), ratings,
                            1);
    }
    showReasons();
    showLevels();
}

void ProgressPanel::showLosses(int phase) {
    std::vector<TrendChart::Point> points;
    for (const othello::GameFigures& game : progress_->games.reviewed) {
        if (const auto loss = game.losses.at(phase))
            points.push_back({engines::dayIn(game.date), othello::discsOf(*loss)});
    }
    if (points.empty())
        return losses_.at(phase)->showFigure("–", tr("No reviewed game of yours got here."), {}, 1);
    const auto meanOf = [](std::span<const TrendChart::Point> some) {
        return QString::number(meanOfLast(some, gamesInMean), 'f', 1);
    };
    QString note =
        tr("Games in this mean: %1.").arg(std::min<qint64>(gamesInMean, std::ssize(points)));
    if (points.size() > gamesInMean)
        note += ' ' + tr("Before them: %1 discs.")
                          .arg(meanOf(std::span(points).first(points.size() - gamesInMean)));
    losses_.at(phase)->showFigure(tr("%1 discs lost").arg(meanOf(points)), note, points,
                                  gamesInMean);
}

void ProgressPanel::showReasons() {
    constexpr int mostRows = 4;
    const GamesProgress& games = progress_->games;
    const auto recent = std::min<qint64>(GamesProgress::recentGames, std::ssize(games.reviewed));
    const auto earlier =
        std::min<qint64>(GamesProgress::recentGames, std::ssize(games.reviewed) - recent);
    QList<RowsCard::Row> rows;
    for (const GamesProgress::ReasonCount& count : games.reasons) {
        QString text =
            QString::fromStdString(ideaOf(count.kind).title) + ": " + grouped(count.recent);
        if (earlier > 0)
            text = tr("%1 (in the %2 games before: %3)")
                       .arg(text, grouped(earlier), grouped(count.earlier));
        rows.append({text, static_cast<int>(count.kind)});
    }
    reasons_->showRows(rows.isEmpty() ? tr("They come from the reviews of My games.")
                                      : tr("Recent games counted: %1.").arg(recent),
                       rows.mid(0, mostRows));
}

void ProgressPanel::showLevels() {
    QList<RowsCard::Row> rows;
    for (const auto& [level, results] : progress_->games.levels) {
        const othello::Tally& tally = results.tally;
        QString text =
            tr("Level %1").arg(level) + ": " +
            leftToRight(
                QStringLiteral("%1–%2–%3").arg(tally.wins).arg(tally.draws).arg(tally.losses));
        if (tally.games > std::ssize(results.last))
            text += '\n' + tr("Won lately: %1 of %2")
                               .arg(std::ranges::count(results.last, othello::Outcome::Win))
                               .arg(results.last.size());
        rows.append({text, level});
    }
    constexpr int usual = engines::MatchSettings::usualLevel;
    if (rows.isEmpty())
        levels_->showRows(tr("No game has been finished yet."),
                          {{tr("Level %1").arg(usual), usual}});
    else
        levels_->showRows(tr("Won, drawn and lost."), rows);
}

} // namespace mohreh::gui
