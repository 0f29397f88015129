#include "gui/help/manual_view.h"

#include "gui/look.h"

#include <QTextBlock>
#include <QTextTable>

namespace mohreh::gui {

ManualView::ManualView(QWidget* parent) : QTextBrowser(parent) {
    QFont larger = font();
    larger.setPointSizeF(QFontInfo(larger).pointSizeF() * 1.15);
    setFont(larger);
    document()->setDocumentMargin(16);
    document()->setIndentWidth(24);
    // Going back or forward emits this too, but does not call doSetSource().
    connect(this, &QTextBrowser::sourceChanged, this,
            [this] { formatPage(*document(), palette()); });
}

QVariant ManualView::loadResource(int type, const QUrl& name) {
    QVariant resource = QTextBrowser::loadResource(type, name);
    // On the way to a page in another folder, Qt looks there for the old page's pictures too.
    if (type != QTextDocument::ImageResource || !resource.isValid())
        return resource;
    QImage picture = QImage::fromData(resource.toByteArray());
    const int shown = std::min(picture.width(), std::clamp(width() - 64, 200, 640));
    picture = picture.scaledToWidth(qRound(shown * devicePixelRatio()), Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatio());
    return picture;
}

void ManualView::showMarkdown(const QString& text) {
    setMarkdown(text);
    formatPage(*document(), palette());
}

void formatPage(QTextDocument& page, const QPalette& palette) {
    const bool persian = page.firstBlock().text().isRightToLeft();
    QTextCursor edits(&page);
    edits.beginEditBlock();
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        const bool code = format.hasProperty(QTextFormat::BlockCodeFence);
        format.setLayoutDirection(persian && !code ? Qt::RightToLeft : Qt::LeftToRight);
        if (code)
            format.setBackground(translucent(palette.text().color(), 0.08));
        if (format.headingLevel() > 0) {
            format.setTopMargin(block == page.begin() ? 0 : 18);
            format.setBottomMargin(6);
        }
        cursor.setBlockFormat(format);
        if (QTextTable* table = cursor.currentTable()) {
            QTextTableFormat grid = table->format();
            grid.setBorderCollapse(true);
            grid.setBorderBrush(palette.mid());
            grid.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            grid.setCellPadding(4);
            table->setFormat(grid);
        }
    }
    edits.endEditBlock();
}

} // namespace mohreh::gui
