#include "gui/home/home_jobs.h"

#include "gui/batch/batch_page.h"
#include "gui/check/check_page.h"
#include "gui/chess/chess_page.h"
#include "gui/othello/othello_page.h"
#include "gui/wall/wall_page.h"

namespace mohreh::gui {
namespace {

using Game = HomePage::Game;
using Job = HomePage::Job;

template <class Tab>
Tab& goTo(QTabWidget& tabs) {
    Tab* tab = tabs.findChild<Tab*>();
    tabs.setCurrentWidget(tab);
    return *tab;
}

void play(QTabWidget& tabs, Game game) {
    if (game == Game::Othello)
        goTo<OthelloPage>(tabs).setMode(OthelloPage::Mode::Play);
    else if (game == Game::Wall)
        goTo<WallPage>(tabs).setMode(WallPage::Mode::Play);
    else
        goTo<ChessPage>(tabs);
}

// Only the wall's problem has answers of its own. The others have them for each input.
void seeAnswers(QTabWidget& tabs, Game game) {
    if (game == Game::Wall)
        return goTo<BatchPage>(tabs).runAll();
    if (game == Game::Chess)
        return goTo<ChessPage>(tabs).openSample("mates.chess");
    goTo<OthelloPage>(tabs).showSample();
}

} // namespace

void beginHomeJob(QTabWidget& tabs, Game game, Job job) {
    using problems::ProblemKind;
    constexpr std::array kinds{ProblemKind::Othello, ProblemKind::Chess, ProblemKind::WallA};
    const ProblemKind problem = kinds.at(static_cast<std::size_t>(game));
    switch (job) {
    case Job::Play:
        play(tabs, game);
        return static_cast<BoardPage*>(tabs.currentWidget())->leaveSample();
    case Job::Continue:
        return play(tabs, game);
    case Job::Practise:
        goTo<OthelloPage>(tabs).setMode(OthelloPage::Mode::Practise);
        return send(tabs.currentWidget(), &engines::OthelloEngine::startSitting);
    case Job::SeeAnswers:
        return seeAnswers(tabs, game);
    case Job::ReadProblem:
        return goTo<CheckPage>(tabs).begin(problem, CheckPage::Job::Read);
    case Job::CheckSolution:
        return goTo<CheckPage>(tabs).begin(problem, CheckPage::Job::CheckSolution);
    case Job::MarkClass:
        return goTo<CheckPage>(tabs).begin(problem, CheckPage::Job::MarkClass);
    }
}

} // namespace mohreh::gui
