#include "engines/othello/repertoire/gap_finder.h"

#include "engines/othello/list/seen_games.h"

namespace mohreh::engines {

using othello::Collection;

namespace {

constexpr std::size_t mostGaps = 200;

void addOpponentsGames(const Collection& games, const GapQuery& query, SeenGames& seen,
                       Collection& found) {
    const QStringList words = searchWordsOf(query.opponent);
    const auto side =
        query.side == othello::Side::Dark ? Collection::Row::Light : Collection::Row::Dark;
    std::vector<std::optional<bool>> matches(games.textCount());
    for (int index = 0; index < games.size(); ++index) {
        const std::uint32_t place = games.row(index).texts[side];
        std::optional<bool>& isOpponent = matches[place];
        if (!isOpponent)
            isOpponent = holdsAll(searchKeyOf(QString::fromStdString(games.text(place))), words);
        if (*isOpponent && seen.add(games, games.row(index)))
            found.add(games, index);
    }
}

GapList gapsAmong(const Collection& collection, std::span<const int> games,
                  const othello::Repertoire& repertoire, const GapQuery& query,
                  const core::Progress& progress) {
    GapList list{query, static_cast<int>(games.size()),
                 gapsIn(repertoire, query.side, collection, games, progress)};
    list.gaps.resize(std::min(list.gaps.size(), mostGaps));
    return list;
}

} // namespace

GapFinder::GapFinder(Engine& engine, const OthelloLibrary& library, const PracticeStore& store)
    : QObject(&engine), finding(engine.makeJob()), library_(library), store_(store) {
    connect(&library, &OthelloLibrary::gamesChanged, this, &GapFinder::find);
    connect(&store, &PracticeStore::repertoiresChanged, this, &GapFinder::find);
}

void GapFinder::setQuery(const std::optional<GapQuery>& query) {
    query_ = query;
    find();
}

void GapFinder::find() {
    if (!query_)
        return finding->drop();
    finding->start([this, query = *query_, list = library_.gamesToExplore(),
                    own = library_.ownGames(),
                    repertoires = store_.repertoires()](const Job::Context& context) {
        const othello::Repertoire& repertoire = (*repertoires)[static_cast<int>(query.side)];
        const core::Progress progress = context.progressOrCancel();
        GapList found;
        if (!searchWordsOf(query.opponent).isEmpty()) {
            Collection games;
            SeenGames seen;
            addOpponentsGames(list.files->games, query, seen, games);
            addOpponentsGames(own->games, query, seen, games);
            found = gapsAmong(games, games.everyGame(), repertoire, query, progress);
        } else if (list.files->games.size() > 0) {
            found = gapsAmong(list.files->games, list.files->games.everyGame(), repertoire, query,
                              progress);
        } else {
            found = gapsAmong(own->games, own->games.everyGame(), repertoire, query, progress);
        }
        context.deliver([this, found] { gaps_ = found; });
    });
}

} // namespace mohreh::engines
