#include "gui/othello/score_sheet_dialog.h"

#include "engines/othello/othello_engine.h"
#include "gui/othello/sheet_text.h"
#include "gui/page.h"
#include "gui/shell/language.h"
#include "ui_score_sheet_dialog.h"

#include <QStyledItemDelegate>

namespace mohreh::gui {

using engines::OthelloEngine;
using othello::Sheet;
using othello::Squares;

namespace {

constexpr int usualWidth = 620; // so that most slips take one line
// If more entries differ from the board's game, the moves have been shifted or typed anew.
constexpr int mostCorrections = 2;

// Sets apart rows that have several lines each.
class RuledRows : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, 2 * space::usual);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0),
                          ruleInk(option.palette));
    }
};

othello::Moves wholeLineOf(const engines::OthelloView& view) {
    if (!view.state || view.board.exercise)
        return {};
    auto [start, moves] = view.game().tree()->playTo(view.game().line().back());
    if (start != othello::Setup())
        return {};
    return moves;
}

Squares squaresChangedBy(const othello::SheetRepair& repair) {
    Squares squares = 0;
    for (const othello::SheetSlip& slip : repair.slips) {
        squares |= othello::only(slip.written.square);
        if (slip.square != othello::pass)
            squares |= othello::only(slip.square);
    }
    return squares;
}

Squares squaresOf(const othello::SheetFault& fault, const Sheet& sheet) {
    Squares squares = 0;
    for (const Sheet::Entry& entry : sheet.entries) {
        if (entry.number == fault.number && fault.kind != othello::SheetFault::Kind::TooLong)
            squares |= othello::only(entry.square);
    }
    return squares;
}

Tone toneOf(const othello::SheetRepairs& found) {
    if (found.repairs.empty())
        return Tone::Bad;
    if (found.fault || !found.repairs.front().fitsScore)
        return Tone::Doubtful;
    return Tone::Good;
}

} // namespace

ScoreSheetDialog::ScoreSheetDialog(QWidget* parent, std::function<bool()> mayLeaveGame)
    : QDialog(parent), ui_(std::make_unique<Ui::ScoreSheetDialog>()),
      mayLeaveGame_(std::move(mayLeaveGame)) {
    ui_->setupUi(this);
    alignLabelsWithLayout(this);
    ui_->buttons->addButton(ui_->enter, QDialogButtonBox::AcceptRole);
    ui_->repairs->setItemDelegate(new RuledRows(this));
    ui_->typed->setLayoutDirection(Qt::LeftToRight);
    ui_->typed->setFixedHeight(3 * fontMetrics().lineSpacing() + space::wide);
    connectControls();
    orderTabs();
    showRepairs();
    resize(sizeHint().expandedTo({usualWidth, 0}));
    ui_->grid->setFocus();
}

ScoreSheetDialog::~ScoreSheetDialog() = default;

void ScoreSheetDialog::connectControls() {
    connect(ui_->grid, &SheetGrid::edited, this, &ScoreSheetDialog::readGrid);
    connect(ui_->typed, &QPlainTextEdit::textChanged, this, &ScoreSheetDialog::readMoves);
    connect(ui_->darkDiscs, &QSpinBox::valueChanged, this, &ScoreSheetDialog::askForRepairs);
    connect(ui_->fromBoard, &QPushButton::clicked, this, [this] { fillWith(onBoard_); });
    connect(ui_->clear, &QPushButton::clicked, this, &ScoreSheetDialog::clear);
    connect(ui_->repairs, &QListWidget::currentRowChanged, this,
            &ScoreSheetDialog::showChosenRepair);
    connect(ui_->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(ui_->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void ScoreSheetDialog::orderTabs() {
    QList<QWidget*> order = ui_->grid->fields();
    order << ui_->typed << ui_->darkDiscs << ui_->repairs << ui_->fromBoard << ui_->clear;
    for (qsizetype i = 1; i < order.size(); ++i)
        setTabOrder(order[i - 1], order[i]);
}

void ScoreSheetDialog::readGrid() {
    sheet_.entries = ui_->grid->entries();
    showMoves();
    askForRepairs();
}

void ScoreSheetDialog::readMoves() {
    sheet_.entries = othello::sheetOfTyped(ui_->typed->toPlainText().toStdString()).entries;
    ui_->grid->setEntries(sheet_.entries);
    askForRepairs();
}

void ScoreSheetDialog::fillWith(const othello::Moves& moves) {
    filled_ = moves;
    filledGame_ = moves.empty() ? 0 : gameNumber_;
    sheet_.entries = othello::sheetOf(moves).entries;
    ui_->grid->setEntries(sheet_.entries);
    showMoves();
    askForRepairs();
}

void ScoreSheetDialog::clear() {
    ui_->darkDiscs->setValue(ui_->darkDiscs->minimum());
    fillWith({});
    ui_->grid->setFocus();
}

void ScoreSheetDialog::showMoves() {
    const QSignalBlocker quiet(ui_->typed);
    ui_->typed->setPlainText(QString::fromStdString(othello::typedMovesOf(sheet_)));
}

// Or else the smallest repair of a correction would be to take it back.
void ScoreSheetDialog::markCorrections() {
    const auto isCorrection = [this](const Sheet::Entry& entry) {
        return entry.number <= std::ssize(filled_) && filled_[entry.number - 1] != entry.square;
    };
    const bool areFew = std::ranges::count_if(sheet_.entries, isCorrection) <= mostCorrections;
    for (Sheet::Entry& entry : sheet_.entries)
        entry.isSure = areFew && isCorrection(entry);
}

void ScoreSheetDialog::askForRepairs() {
    if (sheet_.entries.empty())
        filledGame_ = 0;
    markCorrections();
    sheet_.darkDiscs.reset();
    if (const int discs = ui_->darkDiscs->value(); discs >= 0)
        sheet_.darkDiscs = discs;
    send(this, &OthelloEngine::mendSheet, sheet_);
    mended_.reset();
    showRepairs();
}

void ScoreSheetDialog::showView(const engines::OthelloView& view) {
    onBoard_ = wholeLineOf(view);
    ui_->fromBoard->setEnabled(!onBoard_.empty());
    if (!mended_ && view.sheet && view.sheet->sheet == sheet_) {
        mended_ = view.sheet;
        showRepairs();
    }
    const bool isAnotherGame = takeIfChanged(gameNumber_, view.gameNumber);
    if ((isAnotherGame || correctsBoard()) && !awaited_.empty() && onBoard_ == awaited_) {
        awaited_.clear();
        clear();
        emit gameEntered();
    } else if (isAnotherGame) {
        showChosenRepair();
    }
}

void ScoreSheetDialog::showRepairs() {
    ui_->repairs->clear();
    if (sheet_.entries.empty()) {
        ui_->verdict->say(Tone::Plain, tr("Type each move’s number in its square, or type the "
                                          "moves. Copy any slips just as they are."));
    } else if (!mended_) {
        ui_->verdict->say(Tone::Plain, tr("Searching…"));
    } else {
        ui_->verdict->say(toneOf(mended_->found), SheetText::verdictOf(mended_->found));
        for (const othello::SheetRepair& repair : mended_->found.repairs)
            ui_->repairs->addItem(SheetText::of(repair));
        ui_->repairs->setCurrentRow(0);
    }
    ui_->repairs->setAccessibleDescription(ui_->verdict->text());
    showChosenRepair();
}

const othello::SheetRepair* ScoreSheetDialog::chosenRepair() const {
    const int row = ui_->repairs->currentRow();
    if (!mended_ || row < 0 || row >= std::ssize(mended_->found.repairs))
        return nullptr;
    return &mended_->found.repairs[row];
}

void ScoreSheetDialog::showChosenRepair() {
    const othello::SheetRepair* repair = chosenRepair();
    ui_->enter->setText(correctsBoard() ? tr("Correct the game") : tr("Put it on the board"));
    ui_->enter->setEnabled(repair != nullptr);
    if (repair != nullptr)
        ui_->grid->markRepair(squaresChangedBy(*repair), repair->moves);
    else if (mended_ && mended_->found.fault)
        ui_->grid->markFault(squaresOf(*mended_->found.fault, sheet_));
    else
        ui_->grid->markFault(0);
}

void ScoreSheetDialog::accept() {
    if (chosenRepair() == nullptr)
        return;
    const othello::Moves moves = chosenRepair()->moves;
    if (!mayLeaveGame_())
        return;
    awaited_ = moves;
    send(this, &OthelloEngine::enterGame, moves, filledGame_);
    QDialog::accept();
}

} // namespace mohreh::gui
