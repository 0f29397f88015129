#include "gui/batch/wall_picture.h"

#include "gui/look.h"

#include <QStyle>

namespace mohreh::gui {

void WallPicture::setWall(int size, ColourAt colourAt) {
    size_ = size;
    colourAt_ = std::move(colourAt);
    setAccessibleName(tr("A wall of %1 by %1 bricks").arg(size));
    update();
}

void WallPicture::paintEvent(QPaintEvent* /*event*/) {
    constexpr int smallestBrick = 8;
    int side = std::min(width(), height());
    const bool showsBricks = side >= size_ * smallestBrick;
    if (showsBricks)
        side -= side % size_;
    const QRect field =
        QStyle::alignedRect(layoutDirection(), Qt::AlignLeft | Qt::AlignTop, {side, side}, rect());
    QPainter painter(this);
    painter.fillRect(field, mortarColour);
    if (showsBricks)
        paintBricks(painter, field);
    else
        paintPixels(painter, field);
}

void WallPicture::paintBricks(QPainter& painter, const QRect& field) const {
    const int side = field.width() / size_;
    painter.setFont(pixelFont(font(), side * 0.33, true));
    for (int index = 0; index < size_ * size_; ++index) {
        const wall::Cell cell{index / size_, index % size_};
        const auto colour = colourAt_(cell);
        if (!colour)
            continue;
        const QRect box(field.left() + cell.column * side,
                        field.top() + (size_ - 1 - cell.row) * side, side, side);
        painter.drawPixmap(box, art_.pixmap(*colour % BrickArt::symbolCount,
                                            qRound(side * devicePixelRatio()), bool{labelAt_}));
        painter.setPen(BrickArt::inkOn(art_.fillOf(*colour)));
        if (labelAt_)
            painter.drawText(box, Qt::AlignCenter, labelAt_(cell));
        if (std::ranges::count(marked_, cell) == 0)
            continue;
        for (const QPen& pen : {QPen(Qt::black, 4), QPen(Qt::white, 2)}) {
            painter.setPen(pen);
            painter.drawRect(box.adjusted(2, 2, -2, -2));
        }
    }
}

void WallPicture::paintPixels(QPainter& painter, const QRect& field) const {
    const int samples = std::min(size_, field.width());
    QImage image(samples, samples, QImage::Format_RGB32);
    for (int y = 0; y < samples; ++y) {
        for (int x = 0; x < samples; ++x) {
            const auto colour = colourAt_({y * size_ / samples, x * size_ / samples});
            image.setPixelColor(x, samples - 1 - y, colour ? art_.fillOf(*colour) : Qt::black);
        }
    }
    painter.drawImage(field, image);
}

} // namespace mohreh::gui
