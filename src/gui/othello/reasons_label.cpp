#include "gui/othello/reasons_label.h"

#include "gui/help/manual_dialog.h"
#include "gui/look.h"
#include "othello/study/reason_text.h"

#include <fmt/format.h>

namespace mohreh::gui {

ReasonsLabel::ReasonsLabel(QWidget* parent) : LinkLabel(parent) {
    setAlignment(Qt::AlignLeading | Qt::AlignTop);
    connect(this, &QLabel::linkActivated, this, [this](const QString& index) {
        const std::string_view page = ideaOf(reasons_.at(index.toInt()).kind).page;
        ManualDialog::showPageIn(window(), "ideas/" + QString::fromUtf8(page));
    });
    connect(this, &QLabel::linkHovered, this, [this](const QString& index) {
        emit pointedAt(index.isEmpty() ? std::nullopt
                                       : std::optional(reasons_.at(index.toInt()).squares));
    });
}

void ReasonsLabel::setReasons(const std::vector<othello::Reason>& reasons, const QString& heading) {
    if (reasons != reasons_)
        emit pointedAt(std::nullopt);
    reasons_ = reasons;
    QStringList lines;
    if (!heading.isEmpty())
        lines << "<b>" + heading.toHtmlEscaped() + "</b>";
    for (int index = 0; const othello::Reason& reason : reasons) {
        lines << QString::fromStdString(fmt::format("{} <a href=\"{}\">{}</a>", sentenceOf(reason),
                                                    index++, ideaOf(reason.kind).title));
    }
    if (squaresOfFirst(reasons) != 0) { // the key to the marked squares
        lines[lines.size() - std::ssize(reasons)].prepend(
            QStringLiteral("<font color=\"%1\">■</font> ").arg(accentColour.name()));
    }
    setText(lines.join("<br>"));
}

} // namespace mohreh::gui
