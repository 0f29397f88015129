#include "gui/check/comparison_view.h"

#include "gui/look.h"
#include "ui_comparison_view.h"

#include <QAbstractTextDocumentLayout>

namespace mohreh::gui {

ComparisonView::ComparisonView(QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::ComparisonView>()) {
    ui_->setupUi(this);
    ui_->difference->setFont(fontOf(TextSize::Heading));
    ui_->reasoning->viewport()->setAutoFillBackground(false);
    ui_->reasoning->document()->setDocumentMargin(0);
    connect(ui_->reasoning->document()->documentLayout(),
            &QAbstractTextDocumentLayout::documentSizeChanged, this, &ComparisonView::fitReasoning,
            Qt::QueuedConnection);
    showComparison({});
}

ComparisonView::~ComparisonView() = default;

void ComparisonView::showComparison(const judge::Comparison& comparison) {
    const bool isAlone = comparison.before.cells.empty() && comparison.actual.cells.empty();
    int column = 0;
    const auto show = [&](DiagramView* board, QLabel* label, const QString& side,
                          const judge::Diagram& diagram) {
        const QString caption = QString::fromStdString(diagram.caption.text());
        board->showDiagram(comparison, diagram);
        board->setMaximumHeight(board->usefulHeight());
        board->setVisible(!diagram.cells.empty());
        label->setText(caption.isEmpty() ? side : tr("%1: %2").arg(side, caption));
        label->setVisible(!diagram.cells.empty() && !(isAlone && caption.isEmpty()));
        ui_->cells->setColumnStretch(column++, diagram.cells.empty() ? 0 : 1);
    };
    show(ui_->beforeBoard, ui_->beforeCaption, tr("Before"), comparison.before);
    show(ui_->expectedBoard, ui_->expectedCaption, tr("Expected"), comparison.expected);
    show(ui_->actualBoard, ui_->actualCaption, tr("Actual"), comparison.actual);
    ui_->difference->setFullText(QString::fromStdString(comparison.title.text()));
    ui_->reasoning->setPlainText(QString::fromStdString(core::textOf(comparison.explanation))
                                     .replace('\n', comparison.game == "othello" ? ' ' : '\n'));
    ui_->reasoning->setVisible(!comparison.explanation.empty());
    ui_->cells->setRowStretch(2, comparison.expected.cells.empty() ? 0 : 2);
    fitReasoning();
}

// Under a board it takes the room that it needs, up to its share, and then scrolls.
void ComparisonView::fitReasoning() {
    const int needed = qCeil(ui_->reasoning->document()->size().height()) + 2;
    ui_->reasoning->setMaximumHeight(ui_->expectedBoard->isHidden()
                                         ? QWIDGETSIZE_MAX
                                         : std::max(needed, ui_->reasoning->minimumHeight()));
}

} // namespace mohreh::gui
