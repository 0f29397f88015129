#include "engines/othello/play/match_starter.h"

#include "engines/othello/play/match_rules.h"
#include "engines/seeds.h"
#include "othello/formats/details.h"
#include "othello/formats/move_line.h"
#include "othello/formats/sgf.h"
#include "othello/play/book_moves.h"
#include "othello/play/levels.h"

namespace mohreh::engines {

using othello::Record;
using othello::Side;
using othello::Tree;
using Colour = MatchSettings::Colour;

namespace {

Match matchFor(const MatchSettings& settings) {
    Match match{{person, settings.level}, Match::Phase::Playing, settings.aids};
    const bool light = settings.colour == Colour::Light ||
                       (settings.colour == Colour::Random && freshSeed() % 2 == 1);
    if (light)
        std::swap(match.levels[0], match.levels[1]);
    if (settings.level == person)
        match.usersSide = light ? Side::Light : Side::Dark;
    if (settings.seconds > 0) {
        match.clocks = {1000 * settings.seconds, 1000 * settings.seconds};
        match.increment = settings.increment;
    }
    return match;
}

Record namedOpening(const QString& transcript) {
    for (const othello::Opening& opening : othello::namedOpenings()) {
        if (transcript == opening.moves)
            return {{}, othello::movesIn({0, opening.moves})};
    }
    return {};
}

// Of a long or finished game, only its first moves.
Record openingOf(const Record& game) {
    constexpr std::size_t longestLine = 30;
    constexpr std::size_t movesOfAGame = 10;
    Record opening{game.start, game.moves};
    if (opening.moves.size() > longestLine)
        opening.moves.resize(movesOfAGame);
    if (opening.end().isOver())
        opening.moves.resize(opening.moves.size() / 2);
    return opening;
}

} // namespace

MatchStarter::MatchStarter(Engine& engine, Document& document, const OthelloLibrary& library,
                           LazySearcher searcher)
    : engine_(engine), document_(document), library_(library),
      dealing_(engine.makeJob(core::tr("Dealing…"))), searcher_(std::move(searcher)) {}

MatchSettings MatchStarter::againstComputer(MatchSettings last, const Match& match) {
    if (match.isAgainstComputer()) {
        last.level = std::ranges::max(match.levels);
        if (last.colour != Colour::Random)
            last.colour = match.levelOf(Side::Dark) == person ? Colour::Dark : Colour::Light;
    } else if (last.level == person) {
        last.level = MatchSettings::usualLevel;
    }
    return last;
}

MatchSettings MatchStarter::rematchOf(MatchSettings last, const Match& match) {
    if (match.isAgainstComputer())
        last.level = std::ranges::max(match.levels);
    if (const auto [dark, light] = match.usersSides(); dark != light)
        last.colour = dark ? Colour::Light : Colour::Dark;
    return last;
}

void MatchStarter::startRematch(const MatchSettings& settings) {
    const OthelloState& game = othelloIn(document_);
    if (!game.match().repeatsStart)
        return start(settings, seriesAfter(game));
    const Tree& tree = *game.tree();
    Record opening = recordOf(tree, tree.mainEnd());
    opening.moves.resize(detailsOf(tree).dealt);
    Match match = matchFor(settings);
    match.series = seriesAfter(game);
    begin({opening.start, opening.moves}, match);
}

void MatchStarter::start(const MatchSettings& settings, const Series& series) {
    Match match = matchFor(settings);
    match.series = series;
    match.repeatsStart = settings.playsBothColours;
    switch (settings.start) {
    case MatchSettings::Start::Usual:
        return begin({}, match);
    case MatchSettings::Start::Named:
        return begin(namedOpening(settings.opening), match);
    case MatchSettings::Start::Balanced:
        return dealBalancedOpening(match);
    case MatchSettings::Start::Listed:
        return dealFromList(settings.list, match);
    }
}

void MatchStarter::startFromRandomOpening() {
    dealBalancedOpening({othelloIn(document_).match().levels});
}

void MatchStarter::dealBalancedOpening(const Match& match) {
    dealing_->start(
        [this, match, searcher = searcher_, seed = freshSeed()](const Job::Context& context) {
            std::mt19937_64 random(seed);
            const auto moves = searcher.use([&](othello::Searcher& inUse) {
                return othello::balancedOpening(inUse, random, context.stop());
            });
            if (!moves.empty())
                context.deliver([this, match, moves] { begin({{}, moves}, match); });
        });
}

// The list that is open gives one of the games that its filters let through.
void MatchStarter::dealFromList(const QString& path, const Match& match) {
    if (const GameList& list = library_.list(); path.isEmpty() || path == list.files->path) {
        if (list.selected->empty())
            return engine_.refuse(tr("No game is listed, so there is no line to start from."));
        const int index = (*list.selected)[freshSeed() % list.selected->size()];
        return begin(openingOf(list.files->games[index].record), match);
    }
    dealing_->start([this, path, match, drawn = freshSeed()](const Job::Context& context) {
        const io::GameFilesPtr files = io::readList(path, context.progressOrCancel());
        if (files->cancelled)
            return;
        const auto index = static_cast<int>(drawn % files->games.size());
        context.deliver([this, match, opening = openingOf(files->games[index].record)] {
            begin(opening, match);
        });
    });
}

void MatchStarter::begin(const Record& opening, Match match) {
    Tree tree = othello::treeOf(opening);
    markDealt(tree, static_cast<int>(opening.moves.size()));
    if (match.clocks)
        tree.setProperty(Tree::root, "TM", {std::to_string(match.clocks->front() / 1000)});
    if (match.increment > 0)
        tree.setProperty(Tree::root, "OT", {std::to_string(match.increment) + " fischer"});
    match.turn = tree.mainEnd();
    document_.replace({OthelloState(std::move(tree)).withMatch(match).shared()});
}

} // namespace mohreh::engines
