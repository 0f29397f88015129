#pragma once

#include <QEvent>
#include <QLabel>

namespace mohreh::gui {

// Rich text whose links work from the keyboard too.
class LinkLabel : public QLabel {
public:
    explicit LinkLabel(QWidget* parent = nullptr) : QLabel(parent) {
        setTextFormat(Qt::RichText);
        setWordWrap(true);
        setTextInteractionFlags(Qt::LinksAccessibleByKeyboard | Qt::LinksAccessibleByMouse);
    }

protected:
    // A link keeps the colour that it was made with.
    void changeEvent(QEvent* event) override {
        QLabel::changeEvent(event);
        if (event->type() != QEvent::PaletteChange)
            return;
        const QString shown = text();
        clear();
        setText(shown);
    }
};

} // namespace mohreh::gui
