#pragma once

#include <QString>

#include <functional>

class QPdfWriter;

// The bytes of a PDF file, on A4 paper. Any thread may call these.
namespace mohreh::gui {

// `draw` gets the whole page, at 96 dots to the inch.
std::string pdfOfDrawing(const QString& title, const std::function<void(QPdfWriter&)>& draw);
// It may show the picture "move-figure".
std::string pdfOfMarkdown(const QString& markdown);
std::string pdfOfHtml(const QString& html);

} // namespace mohreh::gui
