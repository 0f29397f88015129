#include "gui/othello/move_pairs_panel.h"

#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QVBoxLayout>

namespace mohreh::gui {
namespace {

// The number, the square and its cost; and at the far end the value, if there is room.
class MoveCell final : public QStyledItemDelegate {
public:
    MoveCell(const MovePairsModel& model, QObject* parent)
        : QStyledItemDelegate(parent), model_(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QPalette& palette = QGuiApplication::palette();
        const std::optional<int> step = model_.stepAt(index);
        const MoveNote note = step ? model_.noteOn(*step) : MoveNote();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const bool isCurrent = step == model_.game().cursor();
        if (isCurrent) {
            painter->setPen(QPen(palette.link(), 2));
            painter->setBrush(washOf(note.tone, palette));
            painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), space::tight,
                                     space::tight);
        }
        QRect room = option.rect.adjusted(space::tight, 0, -space::usual, 0);
        const auto write = [&](const QString& text, const QColor& ink, int width,
                               Qt::Alignment side) {
            const QRect place(room.topLeft(), QSize(std::min(width, room.width()), room.height()));
            painter->setPen(ink);
            painter->drawText(QStyle::visualRect(option.direction, option.rect, place),
                              static_cast<int>(side | Qt::AlignVCenter), text);
            room.setLeft(room.left() + width + space::usual);
        };
        const auto widthOf = [&](const QString& text) {
            return option.fontMetrics.horizontalAdvance(text) + 1;
        };
        const QColor quiet = quietInk(palette);
        const QString name = index.data().toString();
        write(step > 0 ? QString::number(*step) : QString(), quiet, widthOf("00"), Qt::AlignRight);
        write(name, step ? inkOf(note.tone, palette) : quiet,
              std::max(widthOf(name), widthOf("G8")), Qt::AlignLeft);
        if (step > 0 && !model_.game().moveCells(*step - 1).last().isEmpty())
            write("•", palette.link().color(), widthOf("•") - space::tight, Qt::AlignLeft);
        write(leftToRight(note.cost), note.tone == Tone::Plain ? quiet : inkOf(note.tone, palette),
              widthOf(note.cost), Qt::AlignLeft);
        if (option.rect.width() >= 25 * widthOf("0"))
            write(leftToRight(note.value), quiet, room.width(), Qt::AlignRight);
        painter->restore();
    }

private:
    const MovePairsModel& model_;
};

} // namespace

MovePairsPanel::MovePairsPanel(QWidget* parent)
    : QWidget(parent), list_(new QTableView), replay_(new ReplayBar) {
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->addWidget(list_, 1);
    rows->addWidget(replay_);
    list_->setObjectName("list");
    list_->setAccessibleName(tr("Moves"));
    list_->setModel(&model_);
    list_->setItemDelegate(new MoveCell(model_, this));
    list_->setSelectionMode(QAbstractItemView::NoSelection);
    list_->setTabKeyNavigation(false);
    list_->setShowGrid(false);
    list_->setAlternatingRowColors(true);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    list_->setMinimumHeight(96);
    list_->verticalHeader()->hide();
    list_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + space::margin);
    list_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    list_->horizontalHeader()->setSectionsClickable(false);
    list_->viewport()->installEventFilter(this);
    connect(list_, &QTableView::clicked, this, &MovePairsPanel::goTo);
    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                if (list_->hasFocus())
                    goTo(index);
            });
    connect(replay_, &ReplayBar::gameShown, this, &MovePairsPanel::showGame);
}

void MovePairsPanel::goTo(const QModelIndex& index) {
    if (const auto step = model_.stepAt(index))
        replay_->goTo(*step);
}

void MovePairsPanel::showGame(const engines::BoardStatePtr& game) {
    model_.setGame(game);
    list_->setCurrentIndex(model_.indexOf(game->cursor()));
    list_->scrollTo(list_->currentIndex());
}

// The list shrinks when a panel above it appears.
bool MovePairsPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show)
        QMetaObject::invokeMethod(
            this, [this] { list_->scrollTo(list_->currentIndex()); }, Qt::QueuedConnection);
    return false;
}

} // namespace mohreh::gui
