#pragma once

#include "wall/wall.h"

#include <QHash>
#include <QPainter>
#include <QPixmap>

namespace mohreh::gui {

// The bricks' looks. Each colour of a wall gets a hue and a symbol, so that hue is never the only
// sign; when the symbols run out, bricks that are large enough show their colour's number.
class BrickArt {
public:
    static constexpr int symbolCount = 16;

    // The wall's colours, in order.
    void setColours(const std::vector<wall::Colour>& colours);

    // `side` is in whole pixels of the device. A plain brick leaves room for a label.
    const QPixmap& pixmap(wall::Colour colour, int side, bool plain) const;
    QColor fillOf(wall::Colour colour) const { return fillOfStyle(styleOf(colour)); }
    static QColor inkOn(const QColor& fill);

    // The look that a colour has on walls with few colours.
    static void drawSample(QPainter& painter, const QRectF& box, wall::Colour colour);

private:
    int styleOf(wall::Colour colour) const;
    static QColor fillOfStyle(int style);
    static void drawBody(QPainter& painter, const QRectF& box, const QColor& fill);
    static void drawSymbol(QPainter& painter, const QRectF& box, int style);

    std::vector<wall::Colour> ranked_; // empty if the colours' own numbers give distinct styles
    mutable QHash<wall::Colour, QPixmap> pixmaps_;
    mutable std::pair<int, bool> cachedFor_;
};

} // namespace mohreh::gui
