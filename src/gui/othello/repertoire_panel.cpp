#include "gui/othello/repertoire_panel.h"

#include "engines/othello/othello_engine.h"
#include "gui/empty_note.h"
#include "gui/icons.h"
#include "gui/look.h"
#include "gui/page.h"
#include "othello/formats/transcript.h"
#include "othello/study/canonical.h"
#include "ui_repertoire_panel.h"

#include <QHeaderView>
#include <QShortcut>

namespace mohreh::gui {

using engines::OthelloEngine;
using othello::Game;
using othello::Moves;
using othello::Side;

namespace {

QString joined(std::span<const othello::Square> moves, const QString& separator) {
    QStringList names;
    std::ranges::transform(moves, std::back_inserter(names), engines::textOf);
    return leftToRight(names.join(separator));
}

} // namespace

QString textOfLine(std::span<const othello::Square> moves) {
    return joined(moves, " ");
}

QString textOfChoice(std::span<const othello::Square> moves) {
    return joined(moves, ", ");
}

RepertoirePanel::RepertoirePanel(QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::RepertoirePanel>()) {
    ui_->setupUi(this);
    ui_->ownColour->addItems({{}, {}});
    ui_->boardState->setMinimumHeight(2 * fontMetrics().lineSpacing());
    ui_->lines->setSpacing(space::tight);
    ui_->gaps->setHeaderLabels({tr("Their reply ends the line"), tr("Games")});
    ui_->gaps->header()->setStretchLastSection(false);
    ui_->gaps->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    ui_->gaps->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    makeQuiet(ui_->gapSource);
    new EmptyNote(ui_->lines, tr("Play a line on the board, and add it."));
    new EmptyNote(ui_->gaps, tr("These games have no reply that your lines leave open."));
    connect(ui_->ownColour, &QComboBox::currentIndexChanged, this, [this] {
        showLines();
        setInUse(isInUse_);
    });
    connect(ui_->opponent, &QLineEdit::textChanged, this, &RepertoirePanel::askForGaps);
    connectLists();
    connectButtons();
    showLines();
    showGaps();
}

RepertoirePanel::~RepertoirePanel() = default;

void RepertoirePanel::connectLists() {
    const auto choose = [this](QAbstractItemView* list, const std::function<Moves(int)>& lineAt) {
        const auto chosen = [this, list, lineAt] {
            if (list->currentIndex().isValid())
                emit lineChosen(lineAt(list->currentIndex().row()));
        };
        connect(list, &QAbstractItemView::clicked, this, chosen);
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
            new QShortcut(key, list, this, chosen, Qt::WidgetShortcut);
    };
    choose(ui_->lines, [this](int row) { return repertoire().lines().at(row).moves; });
    choose(ui_->gaps, [this](int row) { return gaps_->gaps.at(row).line; });
    connect(ui_->lines, &QListWidget::currentRowChanged, this,
            [this](int row) { ui_->removeLine->setEnabled(row >= 0); });
    connect(ui_->secondAnswers, &QLabel::linkActivated, this, [this](const QString& line) {
        emit lineChosen(othello::movesIn({0, line.toStdString()}));
    });
}

void RepertoirePanel::connectButtons() {
    ui_->newLine->setIcon(icon("restart"));
    connect(ui_->newLine, &QToolButton::clicked, this, [this] { emit lineChosen({}); });
    ui_->addLine->setIcon(icon("new"));
    ui_->onlyAnswer->setIcon(icon("right"));
    ui_->removeMove->setIcon(icon("remove"));
    ui_->undoChange->setIcon(icon("undo"));
    ui_->removeLine->setIcon(icon("clear"));
    ui_->openRepertoire->setIcon(icon("open"));
    for (const auto& [button, command] :
         {std::pair(static_cast<QAbstractButton*>(ui_->addLine), &OthelloEngine::addToRepertoire),
          {ui_->onlyAnswer, &OthelloEngine::makeOnlyAnswer},
          {ui_->removeMove, &OthelloEngine::removeRepertoireMove},
          {ui_->drillLine, &OthelloEngine::drillLine}})
        connect(button, &QAbstractButton::clicked, this,
                [this, sent = command] { send(this, sent, side()); });
    sendOn(ui_->undoChange, &QToolButton::clicked, &OthelloEngine::undoRepertoireChange);
    connect(ui_->removeLine, &QToolButton::clicked, this, [this] {
        send(this, &OthelloEngine::removeRepertoireLine, side(),
             repertoire().lines().at(ui_->lines->currentRow()).moves);
    });
    connect(ui_->openRepertoire, &QToolButton::clicked, this,
            [this] { emit openRequested({paths_.at(static_cast<int>(side()))}); });
}

Side RepertoirePanel::side() const {
    return static_cast<Side>(ui_->ownColour->currentIndex());
}

void RepertoirePanel::setSide(Side side) {
    ui_->ownColour->setCurrentIndex(static_cast<int>(side));
}

const othello::Repertoire& RepertoirePanel::repertoire() const {
    return repertoires_->at(static_cast<int>(side()));
}

void RepertoirePanel::setInUse(bool isInUse) {
    isInUse_ = isInUse;
    send(this, &OthelloEngine::studyRepertoire, isInUse ? std::optional(side()) : std::nullopt);
    askForGaps();
}

void RepertoirePanel::askForGaps() {
    std::optional<engines::GapQuery> query;
    if (isInUse_)
        query = {side(), ui_->opponent->text()};
    send(this, &OthelloEngine::findGaps, query);
}

void RepertoirePanel::showView(const engines::OthelloView& view) {
    paths_ = view.practice.repertoirePaths;
    ui_->undoChange->setEnabled(view.repertoire.canUndo);
    ui_->finding->showStatus(view.repertoire.findingGaps);
    if (takeIfChanged(repertoires_, view.repertoire.lines))
        showLines();
    if (takeIfChanged(gaps_, view.repertoire.gaps))
        showGaps();
    if (takeIfChanged(played_, view.game().record()))
        showBoard();
}

void RepertoirePanel::showLines() {
    ui_->ownColour->setItemText(0, tr("As Black, lines: %1").arg(repertoires_->at(0).lineCount()));
    ui_->ownColour->setItemText(1, tr("As White, lines: %1").arg(repertoires_->at(1).lineCount()));
    ui_->lines->clear();
    for (const othello::Repertoire::Line& line : repertoire().lines()) {
        const auto gameAfter = [&line](int moves) {
            return Game(std::span(line.moves).first(moves));
        };
        QString title = QString::fromStdString(
            othello::lastOpeningName(static_cast<int>(line.moves.size()), gameAfter));
        if (line.transposes)
            title = tr("Joins a line above");
        ui_->lines->addItem((title + '\n' + textOfLine(line.moves)).trimmed());
    }
    ui_->removeLine->setEnabled(false);
    ui_->openRepertoire->setEnabled(repertoire().lineCount() > 0);
    ui_->drillLine->setEnabled(repertoire().lineCount() > 0);
    showSecondAnswers();
    showBoard();
}

void RepertoirePanel::showSecondAnswers() {
    const auto places = repertoire().secondAnswers(side());
    ui_->secondAnswers->setVisible(!places.empty());
    if (places.empty())
        return;
    const othello::Repertoire::Place& first = places.front();
    QStringList links;
    for (const othello::Square answer : first.moves) {
        Moves line = first.way;
        line.push_back(answer);
        links << QStringLiteral("<a href=%1>%2</a>")
                     .arg(QString::fromStdString(othello::writeTranscript(line)),
                          engines::textOf(answer));
    }
    const QString text = tr("You have more than one answer to %1: %2.")
                             .arg(textOfLine(first.way), leftToRight(links.join(", ")));
    ui_->secondAnswers->setText(engines::summaryOf({text}, std::ssize(places)));
}

void RepertoirePanel::showGaps() {
    ui_->gaps->clear();
    for (const othello::Gap& gap : gaps_->gaps) {
        auto* item = new QTreeWidgetItem(ui_->gaps, {textOfLine(gap.line), grouped(gap.games)});
        item->setToolTip(0, item->text(0));
        item->setSizeHint(0, {0, fontMetrics().height() + 6});
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    QString source = tr("Among %1 games.").arg(grouped(gaps_->games));
    if (gaps_->games == 0 && gaps_->query.opponent.trimmed().isEmpty())
        source = tr("There are no games to count. Under Games, add some to the reference.");
    else if (gaps_->games == 0)
        source = tr("No game has that player with the other colour.");
    ui_->gapSource->setText(source);
}

QString RepertoirePanel::stateOfBoard() const {
    const Game board = played_.end();
    if (played_.start != othello::Setup() || !repertoire().holds(board))
        return played_ == othello::Record() ? QString()
                                            : tr("This is not in your repertoire. Play on to your "
                                                 "answer, and add the line.");
    const Moves moves = repertoire().writtenMovesAt(board);
    if (moves.empty())
        return board.sideToMove() == side() ? tr("You have no answer here yet.")
                                            : tr("Your line ends here.");
    return (board.sideToMove() == side() ? tr("Your answer: %1") : tr("Replies that you cover: %1"))
        .arg(textOfChoice(moves));
}

void RepertoirePanel::showBoard() {
    ui_->boardState->setText(stateOfBoard());
    bool isWhole = true;
    bool hasRival = false;
    bool endsInRepertoire = false;
    Game game;
    for (const othello::Square played :
         played_.start == othello::Setup() ? played_.moves : Moves()) {
        const Moves written = repertoire().writtenMovesAt(game);
        endsInRepertoire = std::ranges::any_of(written, [&](othello::Square move) {
            return keyAfter(game, move) == keyAfter(game, played);
        });
        isWhole = isWhole && endsInRepertoire;
        hasRival = hasRival ||
                   (game.sideToMove() == side() && written.size() > (endsInRepertoire ? 1U : 0U));
        game.play(played);
    }
    ui_->onlyAnswer->setEnabled(hasRival);
    ui_->removeMove->setEnabled(endsInRepertoire);
    ui_->drillLine->setPrimary(isWhole && repertoire().lineCount() > 0);
}

} // namespace mohreh::gui
