#include "gui/check/pdf.h"

#include "gui/check/move_figure.h"
#include "gui/help/manual_view.h"
#include "gui/shell/language.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextDocument>

namespace mohreh::gui {
namespace {

void setFont(QTextDocument& document, bool isPersian) {
    QFont font = isPersian ? withPersianLetters(document.defaultFont()) : document.defaultFont();
    font.setPointSizeF(10.5);
    document.setDefaultFont(font);
}

std::string pdfOf(const QTextDocument& document, const QString& title) {
    return pdfOfDrawing(title, [&](QPdfWriter& writer) { document.print(&writer); });
}

} // namespace

std::string pdfOfDrawing(const QString& title, const std::function<void(QPdfWriter&)>& draw) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&bytes);
        writer.setPageSize(QPageSize(QPageSize::A4));
        writer.setCreator("Mohreh");
        writer.setResolution(96); // at which the page's margins and paddings are meant
        writer.setPageMargins({0, 0, 0, 0});
        writer.setTitle(title);
        draw(writer);
    }
    return bytes.data().toStdString();
}

std::string pdfOfMarkdown(const QString& markdown) {
    QTextDocument document;
    setFont(document, markdown.isRightToLeft());
    document.setMarkdown(markdown);
    document.addResource(QTextDocument::ImageResource, QUrl("move-figure"), moveFigure());
    formatPage(document, QPalette(Qt::white));
    return pdfOf(document, document.firstBlock().text());
}

std::string pdfOfHtml(const QString& html) {
    QTextDocument document;
    setFont(document, html.contains(R"(<html lang="fa">)"));
    document.setHtml(html);
    return pdfOf(document, document.metaInformation(QTextDocument::DocumentTitle));
}

} // namespace mohreh::gui
