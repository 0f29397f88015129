#include "gui/check/source_view.h"

#include "gui/look.h"

#include <QFontDatabase>
#include <QTextBlock>

namespace mohreh::gui {

SourceView::SourceView(QWidget* parent) : QPlainTextEdit(parent) {
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setLineWrapMode(NoWrap);
    setLayoutDirection(Qt::LeftToRight);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumHeight(30);
    // A line that starts with a Persian comment must not turn around.
    QTextOption option = document()->defaultTextOption();
    option.setTextDirection(Qt::LeftToRight);
    document()->setDefaultTextOption(option);
    connect(this, &QPlainTextEdit::updateRequest, this,
            [this] { QWidget::update(0, 0, viewport()->x(), height()); });
}

void SourceView::showSource(const std::string& source, int markedLine) {
    setPlainText(QString::fromStdString(source));
    setViewportMargins(
        fontMetrics().horizontalAdvance(QString::number(blockCount())) + 2 * space::usual, 0, 0, 0);
    setExtraSelections({});
    setAccessibleDescription(markedLine > 0 ? tr("Line %1 is marked").arg(markedLine) : QString());
    const QTextBlock block = document()->findBlockByNumber(markedLine - 1);
    if (!block.isValid())
        return;
    QTextEdit::ExtraSelection line{QTextCursor(block), {}};
    line.format.setBackground(translucent(alarmColour, 0.3));
    line.format.setProperty(QTextFormat::FullWidthSelection, true);
    setExtraSelections({line});
    setTextCursor(line.cursor);
    centerCursor();
}

int SourceView::markedLine() const {
    return extraSelections().isEmpty() ? 0 : extraSelections().first().cursor.blockNumber() + 1;
}

// Only now is its height known.
void SourceView::showEvent(QShowEvent* event) {
    QPlainTextEdit::showEvent(event);
    if (markedLine() == textCursor().blockNumber() + 1)
        centerCursor();
}

// The margin is the frame's own, and no part of the viewport.
bool SourceView::event(QEvent* event) {
    const bool isHandled = QPlainTextEdit::event(event);
    if (event->type() == QEvent::Paint)
        paintNumbers();
    return isHandled;
}

void SourceView::paintNumbers() {
    QPainter painter(this);
    const QRect margin(frameWidth(), viewport()->y(), viewport()->x() - frameWidth(),
                       viewport()->height());
    painter.setClipRect(margin);
    painter.setLayoutDirection(Qt::LeftToRight);
    painter.setPen(quietInk(palette()));
    for (QTextBlock block = firstVisibleBlock(); block.isValid() && !document()->isEmpty();
         block = block.next()) {
        const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
        if (line.top() > margin.height())
            break;
        painter.drawText(
            QRectF(0, margin.top() + line.top(), margin.right() - space::tight, line.height()),
            Qt::AlignRight | Qt::AlignTop, QString::number(block.blockNumber() + 1));
    }
}

} // namespace mohreh::gui
