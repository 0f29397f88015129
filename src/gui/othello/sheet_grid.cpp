#include "gui/othello/sheet_grid.h"

#include "core/text.h"
#include "gui/look.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace mohreh::gui {

using othello::only;
using othello::Square;
using othello::Squares;

namespace {

QSize squareSizeIn(const QWidget& widget) {
    const int side = widget.fontMetrics().horizontalAdvance("00") * 2 + space::tight;
    return {side, side};
}

// It takes Persian digits too.
class NumbersValidator : public QRegularExpressionValidator {
public:
    explicit NumbersValidator(QObject* parent)
        : QRegularExpressionValidator(QRegularExpression("[0-9]{0,2}( [0-9]{0,2})*"), parent) {}

    State validate(QString& text, int& position) const override {
        text = QString::fromStdString(core::cleaned(text.toStdString()));
        position = std::min<int>(position, text.size());
        return QRegularExpressionValidator::validate(text, position);
    }
};

class StartingDisc : public QWidget {
public:
    StartingDisc(const QColor& colour, QWidget* parent) : QWidget(parent), colour_(colour) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(outlineInk(palette()));
        painter.setBrush(colour_);
        const double radius = 0.38 * std::min(width(), height());
        painter.drawEllipse(QRectF(rect()).center(), radius, radius);
    }

private:
    QColor colour_;
};

} // namespace

// A mark is a colour, and a few characters above the number, which do without the colour.
class SheetCell : public QLineEdit {
public:
    explicit SheetCell(QWidget* parent) : QLineEdit(parent) {
        setAlignment(Qt::AlignCenter);
        setValidator(new NumbersValidator(this));
    }

    QSize sizeHint() const override { return squareSizeIn(*this); }
    QSize minimumSizeHint() const override { return sizeHint(); }

    void mark(Tone tone, const QString& sign = {}, const QString& description = {}) {
        tone_ = tone;
        sign_ = sign;
        QPalette colours;
        int room = 0;
        if (tone != Tone::Plain) {
            colours.setColor(QPalette::Base, washOf(tone, parentWidget()->palette()));
            room = fontMetrics().ascent();
        }
        setPalette(colours);
        setTextMargins(-space::tight, room, -space::tight, 0);
        setToolTip(description);
        setAccessibleDescription(description);
        update();
    }

    // Two numbers must fit where one does.
    void fitText() {
        QFont fitted;
        if (text().contains(' '))
            fitted = pixelFont(parentWidget()->font(), sizeHint().width() * 0.28);
        setFont(fitted);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QLineEdit::paintEvent(event);
        QPainter painter(this);
        painter.setFont(pixelFont(font(), height() * 0.33, true));
        painter.setPen(inkOf(tone_, palette()));
        painter.drawText(rect().adjusted(0, 1, 0, 0), Qt::AlignHCenter | Qt::AlignTop, sign_);
    }

private:
    Tone tone_ = Tone::Plain;
    QString sign_;
};

SheetGrid::SheetGrid(QWidget* parent) : QWidget(parent) {
    setLayoutDirection(Qt::LeftToRight);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(1);
    const auto addLabel = [&](QChar text, int row, int column) {
        auto* label = new QLabel(text, this);
        label->setMargin(2);
        makeQuiet(label);
        grid->addWidget(label, row, column, Qt::AlignCenter);
    };
    for (int i = 0; i < 8; ++i) {
        addLabel(QChar('A' + i), 0, i + 1);
        addLabel(QChar('1' + i), i + 1, 0);
    }
    for (Square square = 0; square < 64; ++square)
        grid->addWidget(makeSquare(square), square / 8 + 1, square % 8 + 1);
    setFocusProxy(cells_.front());
}

QWidget* SheetGrid::makeSquare(Square square) {
    const othello::Setup start;
    if ((start.dark & only(square)) != 0)
        return new StartingDisc(darkDiscColour, this);
    if ((start.light & only(square)) != 0)
        return new StartingDisc(lightDiscColour, this);
    auto* cell = new SheetCell(this);
    const QString name = QString::fromStdString(othello::nameOf(square));
    cell->setObjectName(name);
    cell->setAccessibleName(tr("The number in %1").arg(name));
    cell->setFixedSize(squareSizeIn(*this));
    cell->installEventFilter(this);
    connect(cell, &QLineEdit::textChanged, cell, &SheetCell::fitText);
    connect(cell, &QLineEdit::textEdited, this, &SheetGrid::edited);
    cells_[square] = cell;
    return cell;
}

QList<QWidget*> SheetGrid::fields() const {
    QList<QWidget*> fields(cells_.begin(), cells_.end());
    fields.removeAll(nullptr);
    return fields;
}

void SheetGrid::setEntries(const Entries& entries) {
    std::array<QStringList, 64> numbers;
    for (const othello::Sheet::Entry& entry : entries)
        numbers[entry.square] << QString::number(entry.number);
    for (const Square square : othello::each(othello::Position().empties()))
        cells_[square]->setText(numbers[square].join(' '));
}

SheetGrid::Entries SheetGrid::entries() const {
    Entries entries;
    for (const Square square : othello::each(othello::Position().empties())) {
        for (const QString& word : cells_[square]->text().split(' ')) {
            if (const int number = word.toInt(); number > 0)
                entries.push_back({number, square});
        }
    }
    std::ranges::sort(entries);
    return entries;
}

void SheetGrid::markRepair(Squares changed, const othello::Moves& game) {
    for (const Square square : othello::each(othello::Position().empties())) {
        const auto number = std::ranges::find(game, square) - game.begin() + 1;
        if ((changed & only(square)) == 0)
            cells_[square]->mark(Tone::Plain);
        else if (number > std::ssize(game))
            cells_[square]->mark(Tone::Doubtful, "×", tr("Repaired, this square is empty"));
        else
            cells_[square]->mark(Tone::Doubtful, QString::number(number),
                                 tr("Repaired, this is move %1").arg(number));
    }
}

void SheetGrid::markFault(Squares squares) {
    for (const Square square : othello::each(othello::Position().empties())) {
        if ((squares & only(square)) == 0)
            cells_[square]->mark(Tone::Plain);
        else
            cells_[square]->mark(Tone::Bad, "!", tr("This move cannot be played"));
    }
}

bool SheetGrid::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    if ((press->modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier)
        return false;
    static const QHash<int, int> steps{{Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -8},
                                       {Qt::Key_Down, 8},  {Qt::Key_Space, 1}, {Qt::Key_Return, 1},
                                       {Qt::Key_Enter, 1}};
    if (!steps.contains(press->key()))
        return false;
    moveFocus(std::ranges::find(cells_, watched) - cells_.begin(), steps[press->key()]);
    return true;
}

void SheetGrid::moveFocus(Square from, int step) {
    for (Square square = from + step; square >= 0 && square < 64; square += step) {
        if (cells_[square] != nullptr)
            return cells_[square]->setFocus(Qt::TabFocusReason); // which selects its number
    }
}

} // namespace mohreh::gui
