#include "gui/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace mohreh::gui {
namespace {

class DrawingEngine final : public QIconEngine {
public:
    explicit DrawingEngine(std::function<void(QPainter&, const QRectF&)> draw)
        : draw_(std::move(draw)) {}

    QIconEngine* clone() const override { return new DrawingEngine(draw_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State /*state*/) override {
        const int side = std::min(rect.width(), rect.height());
        QRectF square(0, 0, side, side);
        square.moveCenter(QRectF(rect).center());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(mode == QIcon::Disabled ? 0.3 : 1);
        if (mode == QIcon::Selected) { // a green tick is lost on the colour of a chosen row
            painter->setPen(Qt::NoPen);
            painter->setBrush(QGuiApplication::palette().base());
            painter->drawRoundedRect(square, side / 4.0, side / 4.0);
            painter->setPen(QPen());
            painter->setBrush(Qt::NoBrush);
        }
        draw_(*painter, square);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        if (size.isEmpty()) // as in a button that its layout has not made room for yet
            return {};
        QPixmap image(size);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(&painter, image.rect(), mode, state);
        return image;
    }

private:
    std::function<void(QPainter&, const QRectF&)> draw_;
};

} // namespace

QIcon icon(const QString& name, Tone tone) {
    return drawnIcon([name, tone](QPainter& painter, const QRectF& square) {
        QFile file(":/icons/" + name + ".svg");
        if (!file.open(QIODevice::ReadOnly))
            qFatal("there is no icon named %s", qPrintable(name));
        const QColor ink = inkOf(tone, QGuiApplication::palette());
        QSvgRenderer(file.readAll().replace("currentColor", ink.name().toLatin1()))
            .render(&painter, square);
    });
}

QIcon toneIcon(Tone tone) {
    constexpr std::array names{"note", "right", "refusal", "wrong"};
    return icon(names.at(static_cast<std::size_t>(tone)), tone);
}

QIcon drawnIcon(std::function<void(QPainter&, const QRectF&)> draw) {
    return QIcon(new DrawingEngine(std::move(draw)));
}

} // namespace mohreh::gui
