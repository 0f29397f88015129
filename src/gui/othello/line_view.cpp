#include "gui/othello/line_view.h"

#include "gui/access/board_view.h"

#include <QKeyEvent>

namespace mohreh::gui {

LineView::LineView(QWidget* parent) : QListWidget(parent) {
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
}

void LineView::setLine(const QString& title, const othello::Moves& line) {
    if (title == title_ && line == line_)
        return;
    title_ = title;
    line_ = line;
    clear();
    setFocusPolicy(line.empty() ? Qt::NoFocus : Qt::TabFocus);
    viewport()->setCursor(line.empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    const auto add = [this](const QString& text, const QString& asWideAs) {
        auto* item = new QListWidgetItem(text, this);
        item->setSizeHint({fontMetrics().horizontalAdvance(asWideAs) + 7, rowHeight()});
        item->setTextAlignment(Qt::AlignCenter);
        return item;
    };
    if (!line.empty())
        add(title, title)->setFlags(Qt::ItemIsEnabled);
    for (const othello::Square move : line) {
        if (move == othello::pass) {
            add(tr("pass"), tr("pass"))->setFlags(Qt::ItemIsEnabled);
        } else {
            add(QString::fromStdString(othello::nameOf(move)), "G8")
                ->setForeground(palette().link());
        }
    }
    fitHeight();
}

void LineView::choose(const QListWidgetItem* item) {
    if (item != nullptr && row(item) > 0)
        emit movesChosen({line_.begin(), line_.begin() + row(item)});
}

void LineView::fitHeight() {
    if (!isVisible())
        rows_ = 0;
    doItemsLayout();
    if (count() > 0 && isVisible())
        rows_ =
            std::max(rows_, rectForIndex(indexFromItem(item(count() - 1))).top() / rowHeight() + 1);
    setFixedHeight(std::max(rows_, leastRows_) * rowHeight());
}

bool LineView::event(QEvent* event) {
    // Left and Right choose here, and do not undo and redo.
    if (event->type() == QEvent::ShortcutOverride &&
        !stepOf(*static_cast<QKeyEvent*>(event)).isNull()) {
        event->accept();
        return true;
    }
    const bool handled = QListWidget::event(event);
    if (event->type() == QEvent::PaletteChange) {
        for (int index = 1; index < count(); ++index) {
            if (line_[index - 1] != othello::pass)
                item(index)->setForeground(palette().link());
        }
    }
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
