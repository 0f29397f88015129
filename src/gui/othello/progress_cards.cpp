#include "gui/othello/progress_cards.h"

#include "gui/look.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace mohreh::gui {
namespace {

QLabel* makeLabel(QWidget* card, const char* name, TextSize size = TextSize::Body) {
    auto* label = new QLabel(card);
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setFont(fontOf(size));
    return label;
}

QVBoxLayout* beginCard(QFrame* card, const QString& name, const QString& title) {
    card->setObjectName(name);
    card->setFrameShape(QFrame::StyledPanel);
    card->setAccessibleName(title);
    QLabel* heading = makeLabel(card, "title", TextSize::Heading);
    heading->setText(title);
    auto* rows = new QVBoxLayout(card);
    rows->setSpacing(space::tight);
    rows->addWidget(heading);
    return rows;
}

} // namespace

TrendCard::TrendCard(const QString& name, const QString& title, const QString& deed,
                     QWidget* parent)
    : QFrame(parent), figure_(makeLabel(this, "figure", TextSize::Title)),
      note_(makeLabel(this, "note")), chart_(new TrendChart(this)) {
    QVBoxLayout* rows = beginCard(this, name, title);
    makeQuiet(note_);
    chart_->setAccessibleName(title);
    auto* button = new QPushButton(deed, this);
    button->setObjectName("practise");
    button->setAccessibleName(deed + ": " + title);
    connect(button, &QPushButton::clicked, this, &TrendCard::practiceRequested);
    rows->addWidget(figure_);
    rows->addWidget(note_);
    rows->addWidget(chart_, 1);
    rows->addWidget(button, 0, Qt::AlignLeading);
}

void TrendCard::showFigure(const QString& figure, const QString& note,
                           std::vector<TrendChart::Point> points, int span) {
    figure_->setText(figure);
    note_->setText(note);
    chart_->setAccessibleDescription(figure + ". " + note);
    chart_->setPoints(std::move(points), span);
}

RowsCard::RowsCard(const QString& name, const QString& title, QString deed, QWidget* parent)
    : QFrame(parent), deed_(std::move(deed)), note_(makeLabel(this, "note")),
      cells_(new QGridLayout) {
    QVBoxLayout* rows = beginCard(this, name, title);
    makeQuiet(note_);
    cells_->setColumnStretch(0, 1);
    rows->addWidget(note_);
    rows->addLayout(cells_);
    rows->addStretch();
}

void RowsCard::showRows(const QString& note, const QList<Row>& rows) {
    rows_ = rows;
    note_->setText(note);
    for (auto row = static_cast<int>(widgets_.size()); row < rows.size(); ++row) {
        const auto [label, button] =
            widgets_.emplace_back(makeLabel(this, "row"), new QPushButton(deed_, this));
        button->setObjectName("practise");
        connect(button, &QPushButton::clicked, this,
                [this, row] { emit practiceRequested(rows_.at(row).subject); });
        cells_->addWidget(label, row, 0);
        cells_->addWidget(button, row, 1);
    }
    for (int row = 0; const auto& [label, button] : std::as_const(widgets_)) {
        label->setText(rows.value(row).text);
        button->setAccessibleName(deed_ + ": " + label->text());
        label->setVisible(row < rows.size());
        button->setVisible(row < rows.size());
        ++row;
    }
}

} // namespace mohreh::gui
