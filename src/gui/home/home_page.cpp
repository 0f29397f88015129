#include "gui/home/home_page.h"

#include "gui/home/job_button.h"
#include "gui/icons.h"
#include "gui/othello/result_text.h"
#include "gui/primary_button.h"
#include "io/files.h"
#include "ui_home_page.h"

namespace mohreh::gui {
namespace {

constexpr int mostFiles = 3;
constexpr std::array gameNames{"Othello", "Chess", "Wall"};
constexpr std::array jobNames{"play", "continue", "practise", "answers", "read", "check", "mark"};

QString nameOf(HomePage::Game game, HomePage::Job job) {
    return QString(jobNames.at(static_cast<std::size_t>(job))) +
           gameNames.at(static_cast<std::size_t>(game));
}

QLabel* makeParagraph(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    return label;
}

} // namespace

HomePage::HomePage(QWidget* parent) : QScrollArea(parent), ui_(std::make_unique<Ui::HomePage>()) {
    ui_->setupUi(this);
    setWidget(ui_->homeContents);
    ui_->title->setFont(fontOf(TextSize::Title));
    for (QLabel* title : {ui_->waitingTitle, ui_->recentTitle, ui_->moreTitle}) {
        title->setFont(fontOf(TextSize::Heading));
        title->setContentsMargins(0, 0, 0, space::tight);
    }
    for (QLabel* label : {ui_->subtitle, ui_->nothingWaits, ui_->noFiles})
        makeQuiet(label);
    addCard(Game::Othello, tr("Othello"),
            tr("Enclose discs to flip them. The problem: count the discs after a list of moves."),
            tr("See the answers to a sample"));
    addCard(Game::Chess, tr("Infinite chess"),
            tr("Kings and pawns on an endless board. The problem: move them, and spot a mate."),
            tr("See the answers to a sample"));
    addCard(
        Game::Wall, tr("The wall"),
        tr("Take out bricks of one colour. The problem: follow a robot, and find the best score."),
        tr("See the three answers"));
    othelloGame_ = addJob(ui_->waiting, Game::Othello, Job::Continue, "othello", {});
    wallGame_ = addJob(ui_->waiting, Game::Wall, Job::Continue, "wall", {});
    dueCards_ = addJob(ui_->waiting, Game::Othello, Job::Practise, "cards", {});
    for (int index = 0; index < mostFiles; ++index) {
        files_ << new JobButton(icon("details"), {});
        files_.last()->setObjectName("recentFile");
        ui_->recent->addWidget(files_.last());
        connect(files_.last(), &QAbstractButton::clicked, this,
                [this, index] { emit fileChosen(paths_.at(index)); });
    }
    addMore();
    for (QBoxLayout* list : {ui_->waiting, ui_->recent, ui_->more})
        list->addStretch();
    for (QAbstractButton* button : files_ + QList{othelloGame_, wallGame_, dueCards_})
        button->hide();
}

HomePage::~HomePage() = default;

void HomePage::addCard(Game game, const QString& title, const QString& about,
                       const QString& answers) {
    auto* card = new QFrame;
    card->setFrameShape(StyledPanel);
    ui_->cards->addWidget(card, 1);
    auto* rows = new QVBoxLayout(card);
    rows->addWidget(new GamePicture(game, title), 1);
    QLabel* heading = makeParagraph(title);
    heading->setFont(fontOf(TextSize::Title));
    rows->addWidget(heading);
    QLabel* paragraph = makeParagraph(about);
    paragraph->setMinimumHeight(2 * fontMetrics().lineSpacing());
    rows->addWidget(paragraph);
    auto* play = new PrimaryButton;
    play->setObjectName(nameOf(game, Job::Play));
    play->setText(tr("Play the game"));
    play->setAccessibleName(tr("%1: %2").arg(title, play->text()));
    connect(play, &QPushButton::clicked, this, [this, game] { emit jobChosen(game, Job::Play); });
    rows->addWidget(play);
    auto* jobs = new QVBoxLayout;
    jobs->setSpacing(0);
    rows->addLayout(jobs);
    for (const auto& [job, iconName, text] :
         {std::tuple(Job::ReadProblem, "details", tr("Read the problem")),
          {Job::SeeAnswers, "batch", answers},
          {Job::CheckSolution, "check", tr("Check my solution")},
          {Job::MarkClass, "review", tr("Mark a class")}})
        addJob(jobs, game, job, iconName, text)->setAccessibleName(tr("%1: %2").arg(title, text));
}

QAbstractButton* HomePage::addJob(QBoxLayout* list, Game game, Job job, const QString& iconName,
                                  const QString& text) {
    auto* button = new JobButton(icon(iconName), text);
    button->setObjectName(nameOf(game, job));
    list->addWidget(button);
    connect(button, &QAbstractButton::clicked, this,
            [this, game, job] { emit jobChosen(game, job); });
    return button;
}

void HomePage::addMore() {
    const auto add = [this](const char* name, const char* iconName, const QString& text,
                            const auto& act) {
        auto* button = new JobButton(icon(iconName), text);
        button->setObjectName(name);
        ui_->more->addWidget(button);
        connect(button, &QAbstractButton::clicked, this, act);
    };
    add("openAnything", "open", tr("Open a game, a wall or a program…"),
        [this] { emit fileChosen({}); });
    add("ownProblem", "check", tr("Check a problem of your own"), &HomePage::ownProblemChosen);
    add("readManual", "note", tr("Read the manual"), &HomePage::manualChosen);
}

// A wide window has margins, so that the cards keep their shape.
void HomePage::resizeEvent(QResizeEvent* event) {
    const int gap =
        width() < 120 * fontMetrics().horizontalAdvance('0') ? space::usual : space::wide;
    const int side = std::max(gap, (width() - std::max(height() * 2, 900)) / 2);
    const int top = std::max(gap, (height() - 820) / 2);
    ui_->rows->setContentsMargins(side, top, side, top - gap);
    ui_->cards->setContentsMargins(0, gap - space::usual, 0, gap - space::usual);
    for (QBoxLayout* row : {ui_->cards, ui_->lowerCards})
        row->setSpacing(gap);
    QScrollArea::resizeEvent(event);
}

void HomePage::focusFirstJob() {
    findChild<QWidget*>(nameOf(Game::Othello, Job::Play))->setFocus();
}

void HomePage::showOthello(const engines::OthelloView& view) {
    const engines::OthelloState& game = view.game();
    const bool isUnfinished = game.match().began.isValid() &&
                              game.match().phase == engines::Match::Phase::Playing &&
                              resultText(game).isEmpty();
    othelloGame_->setVisible(isUnfinished);
    othelloGame_->setText(tr("Go on with Othello, after move %1").arg(game.moveCount()));
    dueCards_->setVisible(view.practice.deck.due > 0);
    dueCards_->setText(tr("Practise your mistakes: %1 due").arg(grouped(view.practice.deck.due)));
    showWaiting();
}

void HomePage::showWall(const engines::WallView& view) {
    wallGame_->setVisible(view.state->cursor() > 0 && !view.board->over && !view.board->robot);
    wallGame_->setText(
        tr("Go on with the wall, at a score of %1").arg(leftToRight(grouped(view.board->score))));
    showWaiting();
}

void HomePage::showWaiting() {
    ui_->nothingWaits->setVisible(othelloGame_->isHidden() && wallGame_->isHidden() &&
                                  dueCards_->isHidden());
}

void HomePage::showRecentFiles(const QStringList& paths) {
    paths_ = paths;
    ui_->noFiles->setVisible(paths.isEmpty());
    for (int index = 0; index < mostFiles; ++index) {
        const QString path = paths.value(index);
        files_[index]->setVisible(!path.isEmpty());
        // An ampersand of the person's must not mark an access key.
        files_[index]->setText(leftToRight(io::fileNameOf(path).simplified().replace('&', "&&")));
        files_[index]->setToolTip("<qt>" +
                                  leftToRight(QDir::toNativeSeparators(path)).toHtmlEscaped());
    }
}

} // namespace mohreh::gui
