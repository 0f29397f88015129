#include "gui/othello/move_pairs_model.h"

namespace mohreh::gui {
namespace {

constexpr int emptyCell = -1;
constexpr int passCell = -2;

std::vector<int> cellsOf(const engines::OthelloState& game) {
    const othello::Tree& tree = *game.tree();
    std::vector<int> cells;
    const auto addIn = [&](othello::Side column, int cell) {
        if (cells.size() % 2 != static_cast<std::size_t>(column))
            cells.push_back(emptyCell);
        cells.push_back(cell);
    };
    for (int step = 0; step <= game.moveCount(); ++step) {
        const othello::Tree::Node& node = tree[game.line()[step]];
        if (step == 0 || !node.move) {
            addIn(othello::Side::Dark, step);
            cells.push_back(emptyCell);
            continue;
        }
        const othello::Side side = tree[node.parent].game.sideToMove();
        addIn(side, step);
        if (node.game.followsPass())
            addIn(opposite(side), passCell);
    }
    cells.resize(cells.size() + cells.size() % 2, emptyCell);
    return cells;
}

} // namespace

void MovePairsModel::setGame(const engines::BoardStatePtr& game) {
    std::vector<int> cells = cellsOf(static_cast<const engines::OthelloState&>(*game));
    const bool isSameShape = cells == cells_;
    if (!isSameShape)
        beginResetModel();
    game_ = game;
    cells_ = std::move(cells);
    if (isSameShape)
        emit dataChanged(index(0, 0), index(rowCount() - 1, 1));
    else
        endResetModel();
}

void MovePairsModel::setNotes(QList<MoveNote> notes) {
    notes_ = std::move(notes);
    if (game_)
        emit dataChanged(index(0, 0), index(rowCount() - 1, 1));
}

std::optional<int> MovePairsModel::stepAt(const QModelIndex& index) const {
    const int cell = index.isValid() ? cells_[2 * index.row() + index.column()] : emptyCell;
    return cell >= 0 ? std::optional(cell) : std::nullopt;
}

QModelIndex MovePairsModel::indexOf(int step) const {
    const auto place = static_cast<int>(std::ranges::find(cells_, step) - cells_.begin());
    return index(place / 2, place % 2);
}

QString MovePairsModel::nameOf(int step) const {
    if (step == 0)
        return tr("Start");
    const std::optional<othello::Square> move = (*game().tree())[game().line()[step]].move;
    return move ? engines::textOf(*move) : game().moveLabel(step - 1);
}

int MovePairsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(cells_.size() / 2);
}

int MovePairsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 2;
}

QVariant MovePairsModel::data(const QModelIndex& index, int role) const {
    const std::optional<int> step = stepAt(index);
    if (!step) {
        const bool isPass = cells_[2 * index.row() + index.column()] == passCell;
        return role == Qt::DisplayRole && isPass ? tr("pass") : QVariant();
    }
    if (role == Qt::DisplayRole || (role == Qt::AccessibleTextRole && step == 0))
        return nameOf(*step);
    if (role == Qt::AccessibleDescriptionRole)
        return noteOn(*step).sentence;
    if (step == 0 || (role != Qt::AccessibleTextRole && role != Qt::ToolTipRole))
        return {};
    QStringList lines = game().moveCells(*step - 1);
    const MoveNote note = noteOn(*step);
    if (role == Qt::ToolTipRole && !note.sentence.isEmpty()) {
        lines.first() = note.sentence;
        lines << tr("Black’s lead after it: %1").arg(leftToRight(note.value));
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

QVariant MovePairsModel::headerData(int column, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return column == 0 ? tr("Black") : tr("White");
}

Qt::ItemFlags MovePairsModel::flags(const QModelIndex& index) const {
    return stepAt(index) ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags;
}

} // namespace mohreh::gui
