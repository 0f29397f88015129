#pragma once

#include "gui/look.h"

#include <QIcon>
#include <QLabel>

namespace mohreh::gui {

// A verdict: plain text beside an icon, on a ground of its tone's colour.
class Banner : public QLabel {
public:
    explicit Banner(QWidget* parent = nullptr);

    // With no `iconName`, each tone has its own.
    void say(Tone tone, const QString& text, const QString& iconName = {});
    Tone tone() const { return tone_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int iconSide() const { return fontMetrics().ascent() * 3 / 2; }

    Tone tone_ = Tone::Plain;
    QIcon icon_;
};

} // namespace mohreh::gui
