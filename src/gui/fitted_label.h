#pragma once

#include <QLabel>

namespace mohreh::gui {

// One line of plain text that takes the room it is given. What does not fit is left to a tool tip.
class FittedLabel : public QLabel {
public:
    explicit FittedLabel(QWidget* parent = nullptr) : QLabel(parent) {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

    void setFullText(const QString& text) {
        full_ = text;
        // A Persian letter widens when it becomes the last of its word.
        const int room = contentsRect().width() - fontMetrics().averageCharWidth();
        const QString shown = fontMetrics().elidedText(text, Qt::ElideRight, room);
        setText(shown.size() < 5 && shown != text ? QString() : shown);
        setToolTip(shown == text ? QString() : "<qt>" + text.toHtmlEscaped());
        setAccessibleName(text);
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { setFullText(full_); }

private:
    QString full_;
};

} // namespace mohreh::gui
