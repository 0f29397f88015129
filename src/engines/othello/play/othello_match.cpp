#include "engines/othello/play/othello_match.h"

#include "engines/othello/list/othello_library.h"
#include "engines/othello/othello_reader.h"
#include "engines/othello/user_files/my_games.h"
#include "engines/seeds.h"
#include "othello/formats/details.h"
#include "othello/formats/move_line.h"
#include "othello/formats/sgf.h"
#include "othello/play/levels.h"

namespace mohreh::engines {

using othello::Record;
using othello::Side;
using othello::Tree;
using Colour = MatchSettings::Colour;

namespace {

// `cause` is SGF's: R for a resignation, T for time.
std::string lossOf(Side loser, char cause) {
    return std::string(loser == Side::Dark ? "W+" : "B+") + cause;
}

} // namespace

OthelloMatch::OthelloMatch(Engine& engine, Document& document, const OthelloLibrary& library,
                           MyGames& myGames)
    : QObject(&engine), opponent(engine), engine_(engine), document_(document), library_(library),
      myGames_(myGames) {
    connect(&clock_, &GameClock::ranOut, this, [this](Side side) { finish(lossOf(side, 'T')); });
    storing_.setInterval(3000);
    connect(&storing_, &QTimer::timeout, this, &OthelloMatch::changed);
    connect(&document, &Document::changed, this,
            [this] { unsavedGame_ = document_.isUnsaved() ? document_.state() : nullptr; });
}

MatchState OthelloMatch::state() const {
    MatchState now = state_;
    if (now.clocks)
        now.clocks = clock_.reading().left();
    return now;
}

MatchView OthelloMatch::view() const {
    const bool hasPerson = std::ranges::count(state_.levels, person) > 0;
    MatchView view{state_.levels, isThinking(), isContest() && hasPerson && state_.began.isValid()};
    if (state_.clocks)
        view.clock = clock_.reading();
    return view;
}

bool OthelloMatch::isContest() const {
    return state_.phase == Phase::Playing && (isAgainstComputer() || state_.clocks || !state_.aids);
}

void OthelloMatch::start(const MatchSettings& settings) {
    if (document_.refusesWhileResuming())
        return;
    settings_ = settings;
    MatchState state{{person, settings.level}, Phase::Playing, settings.aids};
    const bool light = settings.colour == Colour::Light ||
                       (settings.colour == Colour::Random && freshSeed() % 2 == 1);
    if (light)
        std::swap(state.levels[0], state.levels[1]);
    if (settings.level == person)
        state.usersSide = light ? Side::Light : Side::Dark;
    if (settings.seconds > 0) {
        state.clocks = {1000 * settings.seconds, 1000 * settings.seconds};
        state.increment = settings.increment;
    }
    deal([this, state](const Record& opening) { begin(opening, state); });
}

void OthelloMatch::deal(const OthelloOpponent::Dealt& answer) {
    const GameList& list = library_.list();
    switch (settings_.start) {
    case MatchSettings::Start::Usual:
        return answer({});
    case MatchSettings::Start::Named:
        for (const othello::Opening& opening : othello::namedOpenings()) {
            if (settings_.opening == opening.moves)
                return answer({{}, othello::movesIn({0, opening.moves})});
        }
        return answer({});
    case MatchSettings::Start::Balanced:
        return opponent.dealBalancedOpening(answer);
    case MatchSettings::Start::Listed:
        if (!settings_.list.isEmpty() && settings_.list != list.files->path)
            return opponent.dealFromFile(settings_.list, answer);
        if (list.selected->empty())
            return engine_.refuse(tr("No game is listed, so there is no line to start from."));
        return opponent.dealFromList(list.files, *list.selected, answer);
    }
}

void OthelloMatch::playComputer() {
    MatchSettings settings = settings_;
    if (isAgainstComputer()) {
        settings.level = std::ranges::max(state_.levels);
        if (settings.colour != Colour::Random)
            settings.colour = levelOf(Side::Dark) == person ? Colour::Dark : Colour::Light;
    } else if (settings.level == person) {
        settings.level = MatchSettings::usualLevel;
    }
    start(settings);
}

void OthelloMatch::rematch() {
    MatchSettings settings = settings_;
    if (isAgainstComputer())
        settings.level = std::ranges::max(state_.levels);
    if (const auto [dark, light] = usersSides(); dark != light)
        settings.colour = dark ? Colour::Light : Colour::Dark;
    start(settings);
}

void OthelloMatch::startFromRandomOpening() {
    opponent.thinking->drop();
    opponent.dealBalancedOpening([this](const Record& opening) { begin(opening, std::nullopt); });
    update();
}

void OthelloMatch::begin(const Record& opening, const std::optional<MatchState>& state) {
    Tree tree = othello::treeOf(opening);
    markDealt(tree, static_cast<int>(opening.moves.size()));
    if (state && state->clocks) {
        tree.setProperty(Tree::root, "TM", {std::to_string(settings_.seconds)});
        if (state->increment > 0)
            tree.setProperty(Tree::root, "OT", {std::to_string(state->increment) + " fischer"});
    }
    document_.replace(
        {.state = std::make_shared<OthelloState>(std::move(tree)), .extra = Beginning{state}});
}

void OthelloMatch::gameReplaced(const Loaded& loaded) {
    opponent.thinking->drop();
    opponent.dealing->drop();
    interrupted_ = false;
    paused_ = false;
    beingKept_ = false;
    turn_.reset();
    const auto [earlierGame, earlierState] = toRestore_;
    if (unsavedGame_)
        toRestore_ = {unsavedGame_, state()};
    if (const auto* beginning = std::any_cast<Beginning>(&loaded.extra)) {
        takeState(beginning->state.value_or(MatchState{state_.levels}));
        turn_ = game().board().sideToMove();
        letComputerMove();
    } else if (const auto* stored = std::any_cast<OthelloSettings>(&loaded.extra)) {
        settings_ = stored->nextMatch;
        resume(stored->match);
    } else if (loaded.state == earlierGame) {
        resume(earlierState);
    } else {
        const Tree& tree = *game().tree();
        const bool hasResult = !recordOf(tree, tree.mainEnd()).result().empty();
        takeState({.phase = hasResult ? Phase::Over : Phase::Opened});
    }
    update();
}

void OthelloMatch::resume(const MatchState& state) {
    takeState(state);
    if (state_.phase == Phase::Ended)
        keep();
    else if (document_.isUnsaved() && isAtEndOfLine() && state_.phase != Phase::Over)
        letComputerMove();
}

void OthelloMatch::takeState(const MatchState& state) {
    state_ = state;
    clock_.set(state.clocks.value_or(std::array<qint64, 2>()));
}

void OthelloMatch::boardChanged() {
    opponent.dealing->drop();
    if (isThinking() && thinkingAt_ == game().node())
        return;
    interrupted_ = interrupted_ || isThinking();
    opponent.thinking->drop();
    if (interrupted_ && thinkingAt_ == game().node() && isAtEndOfLine())
        letComputerMove();
    update();
}

void OthelloMatch::movePlayed(Side mover) {
    opponent.thinking->drop();
    interrupted_ = false;
    const othello::Game board = game().board();
    if (!state_.began.isValid())
        state_.began = QDateTime::currentDateTime();
    if (state_.clocks && state_.phase == Phase::Playing) {
        std::array<qint64, 2> left = clock_.reading().left();
        left[static_cast<int>(mover)] += 1000 * state_.increment;
        clock_.set(left);
    }
    turn_ = board.sideToMove();
    const bool counts =
        (state_.phase == Phase::Playing && std::ranges::count(state_.levels, person) > 0) ||
        (state_.phase == Phase::Opened && isAgainstComputer());
    if (board.isOver() && counts)
        return finish(othello::resultFor(board.darksFinalLead()));
    if (board.isOver())
        turn_.reset();
    letComputerMove();
    update();
}

void OthelloMatch::positionEdited() {
    if (state_.phase == Phase::Playing)
        takeState({state_.levels, Phase::Opened});
    turn_ = game().board().sideToMove();
    update();
}

void OthelloMatch::setPaused(bool paused) {
    if (std::exchange(paused_, paused) == paused)
        return;
    if (isThinking())
        turn_ = game().board().sideToMove();
    opponent.thinking->drop();
    opponent.dealing->drop();
    if (isAtEndOfLine() && turn_)
        letComputerMove();
    update();
}

void OthelloMatch::setPlayer(Side side, int level) {
    state_.levels[static_cast<int>(side)] = level;
    if (side == game().board().sideToMove()) {
        opponent.thinking->drop();
        letComputerMove();
    }
    update();
}

void OthelloMatch::moveNow() {
    if (isThinking())
        return opponent.thinking->cancel();
    const int level = levelOf(game().board().sideToMove());
    think(level == person ? othello::topLevel : level);
    update();
}

void OthelloMatch::letComputerMove() {
    if (const int level = levelOf(game().board().sideToMove()); level != person)
        think(level);
}

void OthelloMatch::think(int level) {
    const othello::Game& board = game().board();
    if (board.isOver() || paused_)
        return;
    std::optional<double> secondsLeft;
    if (state_.clocks && state_.phase == Phase::Playing) {
        const qint64 left = clock_.reading().left()[static_cast<int>(board.sideToMove())];
        secondsLeft = static_cast<double>(left) / 1000;
    }
    const auto stopThinking = [this](const JobStatus& status) {
        if (status.phase == JobStatus::Phase::Failed)
            update();
    };
    thinkingAt_ = game().node();
    opponent.think(
        board.position(), level, secondsLeft,
        [this](othello::Square move) { emit moveChosen(move); }, stopThinking);
}

void OthelloMatch::resign() {
    if (!view().underWay)
        return;
    Side loser = (*game().tree())[game().tree()->mainEnd()].game.sideToMove();
    if (isAgainstComputer())
        loser = levelOf(Side::Dark) == person ? Side::Dark : Side::Light;
    finish(lossOf(loser, 'R'));
}

std::array<bool, 2> OthelloMatch::usersSides() const {
    if (state_.usersSide && !isAgainstComputer())
        return {state_.usersSide == Side::Dark, state_.usersSide == Side::Light};
    return {levelOf(Side::Dark) == person, levelOf(Side::Light) == person};
}

void OthelloMatch::finish(const std::string& result) {
    opponent.thinking->drop();
    interrupted_ = false;
    turn_.reset();
    if (!state_.began.isValid())
        state_.began = QDateTime::currentDateTime();

    Tree tree = *game().tree();
    if (game().board().isOver()) // perhaps after a move was taken back
        tree.promote(game().node());
    othello::GameDetails details = detailsOf(tree);
    details.tags.result = result;
    if (details.tags.date.empty())
        details.tags.date = state_.began.date().toString(Qt::ISODate).toStdString();
    const std::array<bool, 2> own = usersSides();
    details.ownSides = own;
    for (const int side : {0, 1}) {
        std::string& name = side == 0 ? details.tags.dark : details.tags.light;
        if (!name.empty() || own[0] == own[1])
            continue;
        if (own[side]) {
            name = (settings_.name.isEmpty() ? tr("Me") : settings_.name).toStdString();
        } else if (state_.levels[side] != person) {
            name = tr("Mohreh").toStdString();
            details.ranks[side] = tr("level %1").arg(state_.levels[side]).toStdString();
        }
    }
    setDetails(tree, details);
    const bool hasMoves = std::ssize(tree.movesTo(tree.mainEnd())) > details.dealt;
    state_.phase = hasMoves ? Phase::Ended : Phase::Over;
    beingKept_ = hasMoves;
    document_.edit(std::make_shared<OthelloState>(std::move(tree)));
    if (hasMoves)
        keep();
    update();
}

void OthelloMatch::keep() {
    if (myGames_.holds(document_.path())) { // it was added before its end
        state_.phase = Phase::Over;
        beingKept_ = false;
        if (document_.isUnsaved())
            document_.save();
        return;
    }
    const auto ended = [this, gameNumber = document_.gameNumber()](bool added) {
        if (gameNumber != document_.gameNumber())
            return;
        beingKept_ = false;
        if (added)
            state_.phase = Phase::Over;
        update();
    };
    myGames_.addGameOnBoard(state_.began, document_.path().isEmpty(), ended);
}

// The computer's time stands still while the board is away from its position.
void OthelloMatch::update() {
    const bool runs = state_.clocks && state_.phase == Phase::Playing && !paused_ && turn_ &&
                      (levelOf(*turn_) == person || isThinking());
    clock_.run(runs ? turn_ : std::nullopt);
    if (runs)
        storing_.start();
    else
        storing_.stop();
    emit changed();
}

} // namespace mohreh::engines
