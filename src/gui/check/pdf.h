#pragma once

#include <QString>

// The bytes of a PDF file, on A4 paper. Any thread may call these.
namespace mohreh::gui {

// It may show the picture "move-figure".
std::string pdfOfMarkdown(const QString& markdown);
std::string pdfOfHtml(const QString& html);

} // namespace mohreh::gui
