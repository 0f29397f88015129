#pragma once

#include "gui/othello/trend_chart.h"

#include <QFrame>

class QGridLayout;
class QLabel;
class QPushButton;

// The two kinds of card on the Progress page.
namespace mohreh::gui {

// One figure, its course over time, and the button that leads to the practice for it.
class TrendCard : public QFrame {
    Q_OBJECT

public:
    TrendCard(const QString& name, const QString& title, const QString& deed, QWidget* parent);

    TrendChart& chart() { return *chart_; }
    void showFigure(const QString& figure, const QString& note,
                    std::vector<TrendChart::Point> points, int span);

signals:
    void practiceRequested();

private:
    QLabel* figure_;
    QLabel* note_;
    TrendChart* chart_;
};

// A few rows, each with such a button.
class RowsCard : public QFrame {
    Q_OBJECT

public:
    struct Row {
        QString text;
        int subject;
    };

    RowsCard(const QString& name, const QString& title, QString deed, QWidget* parent);

    void showRows(const QString& note, const QList<Row>& rows);

signals:
    void practiceRequested(int subject);

private:
    const QString deed_;
    QLabel* note_;
    QGridLayout* cells_;
    // They are kept for later rows, so that a button does not lose the focus.
    QList<std::pair<QLabel*, QPushButton*>> widgets_;
    QList<Row> rows_;
};

} // namespace mohreh::gui
