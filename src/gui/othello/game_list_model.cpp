#include "gui/othello/game_list_model.h"

#include "gui/look.h"
#include "othello/formats/transcript.h"

#include <QDate>

#include <cmath>

namespace mohreh::gui {

using engines::GameQuery;
using Entry = othello::Collection::Entry;

namespace {

QString oneLine(const std::string& text) {
    return QString::fromStdString(text).simplified();
}

QString openingOf(const Entry& entry) {
    if (!entry.record.tags.name.empty())
        return oneLine(entry.record.tags.name);
    if (entry.record.isPosition()) {
        const othello::Setup& setup = entry.record.start;
        return (setup.toMove == othello::Side::Dark
                    ? GameListModel::tr("Black to move, empty squares: %1")
                    : GameListModel::tr("White to move, empty squares: %1"))
            .arg(setup.position().emptyCount());
    }
    return entry.opening == nullptr ? QString() : QString::fromStdString(entry.opening->name);
}

QString dateOf(const Entry& entry) {
    const QDate date(entry.year, entry.monthAndDay / 100, entry.monthAndDay % 100);
    if (date.isValid())
        return leftToRight(date.toString(Qt::ISODate));
    return entry.year == 0 ? QString() : QString::number(entry.year);
}

} // namespace

void GameListModel::setList(const engines::GameList& list) {
    beginResetModel();
    list_ = list;
    endResetModel();
}

int GameListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(list_.shown->size());
}

int GameListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : GameQuery::ColumnCount;
}

QString GameListModel::outcomeOf(std::optional<double> darksLead) {
    if (!darksLead || *darksLead == 0)
        return darksLead ? tr("Draw") : QString();
    const QString winner = *darksLead > 0 ? tr("Black") : tr("White");
    return std::abs(*darksLead) == 0.5 ? winner
                                       : tr("%1 +%2").arg(winner).arg(std::abs(*darksLead));
}

// Among named games, one without names is known by its opening.
QString GameListModel::playerOf(const Entry& entry, othello::Side side) {
    const othello::Tags& tags = entry.record.tags;
    const bool dark = side == othello::Side::Dark;
    if (tags.dark.empty() && tags.light.empty())
        return dark ? openingOf(entry) : QString();
    const QString name = oneLine(dark ? tags.dark : tags.light);
    const QString rank = entry.ranks.empty() ? "" : oneLine(entry.ranks[static_cast<int>(side)]);
    return rank.isEmpty() ? name : tr("%1, %2").arg(name, rank);
}

QVariant GameListModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole)
        return {};
    const Entry entry = entryAt(index.row());
    const othello::Tags& tags = entry.record.tags;
    switch (index.column()) {
    case GameQuery::Number:
        return QString::number(gameAt(index.row()) + 1);
    case GameQuery::Dark:
        return playerOf(entry, othello::Side::Dark);
    case GameQuery::Light:
        return playerOf(entry, othello::Side::Light);
    case GameQuery::Opening:
        return openingOf(entry);
    case GameQuery::Moves:
        return QString::fromStdString(othello::writeTranscript(entry.record.moves));
    case GameQuery::Outcome:
        return outcomeOf(entry.darksLead);
    case GameQuery::Date:
        return dateOf(entry);
    default:
        return oneLine(tags.event.empty() ? tags.place : tags.event);
    }
}

QVariant GameListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    if (section == GameQuery::Opening && list_.index && list_.index->hasOnlyPositions())
        return tr("Position");
    return QStringList{tr("No."),   tr("Black"),  tr("White"), tr("Opening"),
                       tr("Moves"), tr("Result"), tr("Date"),  tr("Event")}
        .value(section);
}

} // namespace mohreh::gui
