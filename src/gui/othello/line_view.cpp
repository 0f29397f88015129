#include "gui/othello/line_view.h"

#include "gui/access/board_view.h"
#include "gui/look.h"
#include "othello/study/review_text.h"

#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace mohreh::gui {

namespace {

constexpr int sideRole = Qt::UserRole; // of an item that is a move
constexpr int foldRole = Qt::UserRole + 1;

class MovePill final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setFont(option.font);
        painter->setLayoutDirection(Qt::LeftToRight);
        QColor ink = index.data(foldRole).toBool() ? option.palette.link().color()
                                                   : quietInk(option.palette);
        if (const QVariant side = index.data(sideRole); side.isValid()) {
            const bool isDark = side.toInt() == static_cast<int>(othello::Side::Dark);
            const bool isPointedAt =
                option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus);
            painter->setPen(isPointedAt ? QPen(accentColour, 2) : QPen(outlineInk(option.palette)));
            painter->setBrush(isDark ? darkDiscColour : lightDiscColour);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5),
                                     space::corner, space::corner);
            ink = isDark ? lightDiscColour : darkDiscColour;
        }
        painter->setPen(ink);
        painter->drawText(option.rect, Qt::AlignCenter, index.data().toString());
        painter->restore();
    }
};

} // namespace

LineView::LineView(QWidget* parent) : QListWidget(parent) {
    setItemDelegate(new MovePill(this));
    setFont(fontOf(TextSize::Small));
    setMouseTracking(true);
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setFrameShape(NoFrame);
    setTextElideMode(Qt::ElideNone);
    setLayoutDirection(Qt::LeftToRight);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    viewport()->setAutoFillBackground(false);
    connect(this, &QListWidget::itemClicked, this, &LineView::choose);
    connect(this, &QListWidget::itemEntered, this, &LineView::pointAt);
    connect(this, &QListWidget::viewportEntered, this, [this] { pointAt(nullptr); });
    connect(this, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (hasFocus())
            pointAt(item);
    });
}

int LineView::rowHeight() const {
    return fontMetrics().height() + space::margin;
}

void LineView::setLine(const QString& title, const Line& line) {
    if (title == title_ && line == line_)
        return;
    pointAt(nullptr);
    title_ = title;
    line_ = line;
    setFocusPolicy(line.moves.empty() ? Qt::NoFocus : Qt::TabFocus);
    viewport()->setCursor(line.moves.empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    showMoves(mostFolded_);
    if (std::ssize(line.moves) > mostFolded_)
        rows_ = 0;
    fitHeight();
}

void LineView::showMoves(int most) {
    const QSignalBlocker quiet(this);
    clear();
    if (line_.moves.empty())
        return;
    const auto add = [this](const QString& text, const QString& asWideAs) {
        auto* item = new QListWidgetItem(text, this);
        item->setSizeHint({fontMetrics().horizontalAdvance(asWideAs) + space::margin + space::tight,
                           rowHeight()});
        return item;
    };
    add(title_, title_)->setFlags(Qt::ItemIsEnabled);
    othello::Game board = line_.start;
    for (int number = line_.firstNumber; const othello::Square move : line_.moves) {
        if (count() > most) {
            QListWidgetItem* more = add("…", "G8");
            more->setToolTip(tr("The whole line"));
            more->setData(Qt::AccessibleTextRole, more->toolTip());
            more->setData(foldRole, true);
            return;
        }
        if (move == othello::pass) {
            add(tr("pass"), tr("pass"))->setFlags(Qt::ItemIsEnabled);
            continue;
        }
        QListWidgetItem* item =
            add(QString::number(number++) + ' ' + engines::textOf(move), "00 G8");
        item->setData(sideRole, static_cast<int>(board.sideToMove()));
        item->setData(Qt::AccessibleDescriptionRole,
                      QString::fromStdString(othello::sideName(board.sideToMove())));
        board.play(move);
    }
}

bool LineView::isMove(const QListWidgetItem* item) const {
    return item != nullptr && row(item) > 0 && !item->data(foldRole).toBool();
}

void LineView::pointAt(const QListWidgetItem* item) {
    const bool wasPointedAt = isPointedAt_;
    isPointedAt_ = isMove(item);
    if (isPointedAt_) {
        LinePreview preview{line_.start, line_.firstNumber};
        for (const othello::Square move : std::span(line_.moves).first(row(item))) {
            if (preview.end.play(move))
                preview.moves.push_back(move);
        }
        emit pointedAt(preview);
    } else if (wasPointedAt) {
        emit pointedAt(std::nullopt);
    }
}

void LineView::choose(const QListWidgetItem* item) {
    pointAt(nullptr);
    if (isMove(item)) {
        emit movesChosen({line().begin(), line().begin() + row(item)});
    } else if (item != nullptr && item->data(foldRole).toBool()) {
        const int place = row(item);
        showMoves(std::numeric_limits<int>::max());
        setCurrentRow(place);
        fitHeight();
    }
}

void LineView::fitHeight() {
    if (!isVisible())
        rows_ = 0;
    doItemsLayout();
    if (count() > 0 && isVisible())
        rows_ =
            std::max(rows_, rectForIndex(indexFromItem(item(count() - 1))).top() / rowHeight() + 1);
    setFixedHeight(std::max(rows_, 1) * rowHeight());
}

bool LineView::event(QEvent* event) {
    // Left and Right choose here, and do not undo and redo.
    if (event->type() == QEvent::ShortcutOverride &&
        !stepOf(*static_cast<QKeyEvent*>(event)).isNull()) {
        event->accept();
        return true;
    }
    const bool handled = QListWidget::event(event);
    if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut ||
        event->type() == QEvent::Hide)
        pointAt(nullptr);
    const bool newWidth = event->type() == QEvent::Resize &&
                          static_cast<QResizeEvent*>(event)->oldSize().width() != width();
    if (newWidth || event->type() == QEvent::Show) {
        rows_ = 0;
        fitHeight();
    }
    return handled;
}

void LineView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ||
        event->key() == Qt::Key_Space)
        choose(currentItem());
    else
        QListWidget::keyPressEvent(event);
}

} // namespace mohreh::gui
