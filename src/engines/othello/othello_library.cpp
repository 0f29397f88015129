#include "engines/othello/othello_library.h"

#include "core/text.h"

namespace mohreh::engines {
namespace {

using Entry = othello::Collection::Entry;

QString plain(const std::string& text) {
    return QString::fromStdString(core::cleaned(text));
}

class Filter {
public:
    explicit Filter(const GameQuery& query)
        : player_(plain(query.player.toStdString())), result_(query.result) {
        const std::string years = core::cleaned(query.years.toStdString());
        const auto dash = years.find('-');
        const auto yearIn = [](std::string_view text, int open) {
            return text.empty() ? open : core::parseNumber<int>(core::trimmed(text)).value_or(-1);
        };
        firstYear_ = yearIn(years.substr(0, dash), 0);
        lastYear_ = yearIn(years.substr(dash + 1), 9999);
    }

    bool passes(const Entry& entry) const {
        using Result = GameQuery::Result;
        const auto lead = entry.darksLead;
        const Result result = !lead       ? Result::Any
                              : *lead > 0 ? Result::DarkWins
                              : *lead < 0 ? Result::LightWins
                                          : Result::Draw;
        return entry.year >= firstYear_ && entry.year <= lastYear_ &&
               (result_ == Result::Any || result_ == result) &&
               (player_.isEmpty() || isPlayer(entry.record.tags.dark) ||
                isPlayer(entry.record.tags.light));
    }

private:
    bool isPlayer(const std::string& name) const {
        return plain(name).contains(player_, Qt::CaseInsensitive);
    }

    QString player_;
    GameQuery::Result result_;
    int firstYear_;
    int lastYear_;
};

void sort(std::vector<int>& shown, const othello::Collection& games, const GameQuery& query) {
    const auto by = [&](const auto& keyOf) {
        std::vector<decltype(keyOf(0))> keys(games.size());
        for (const int index : shown)
            keys[index] = keyOf(index);
        std::ranges::stable_sort(shown, [&](int first, int second) {
            return query.descending ? keys[second] < keys[first] : keys[first] < keys[second];
        });
    };
    if (query.sortBy == GameQuery::Dark || query.sortBy == GameQuery::Light ||
        query.sortBy == GameQuery::Event) {
        return by([&](int index) {
            const othello::Tags& tags = games[index].record.tags;
            return core::lowered(query.sortBy == GameQuery::Dark    ? tags.dark
                                 : query.sortBy == GameQuery::Light ? tags.light
                                                                    : tags.event);
        });
    }
    by([&](int index) -> double {
        if (query.sortBy == GameQuery::Outcome)
            return games[index].darksLead.value_or(-1000);
        return query.sortBy == GameQuery::Year ? games[index].year : index;
    });
}

} // namespace

OthelloLibrary::OthelloLibrary(QObject* parent) : QObject(parent) {
    connect(&task_, &BackgroundTask::failed, this, [this](const QString& cause) {
        drop();
        emit failed(cause);
    });
}

void OthelloLibrary::read(const Reading& reading,
                          const std::function<void(const LoadedGames&)>& done) {
    emit progressChanged(0.0);
    task_.start([this, reading, done](const BackgroundTask::Link& link) {
        const LoadedGames loaded = reading(
            link.stop(), link.progressTo([this](double part) { emit progressChanged(part); }));
        link.deliver([this, done, loaded] {
            emit progressChanged(std::nullopt);
            done(loaded);
        });
    });
}

void OthelloLibrary::reopen(const QString& path) {
    list_.loaded.path = path;
    read([path](const auto& stop, const auto& progress) { return gamesAt(path, stop, progress); },
         [this](const LoadedGames& loaded) {
             if (loaded.games->size() > 0)
                 return show(loaded);
             close();
             if (!loaded.faults.isEmpty())
                 emit failed(loaded.faults.first());
         });
}

void OthelloLibrary::drop() {
    task_.drop();
    emit progressChanged(std::nullopt);
}

void OthelloLibrary::show(const LoadedGames& loaded) {
    list_.loaded = loaded;
    setQuery(query_);
}

void OthelloLibrary::setQuery(const GameQuery& query) {
    query_ = query;
    const othello::Collection& games = *list_.loaded.games;
    const Filter filter(query);
    list_.shown.clear();
    for (int index = 0; index < games.size(); ++index) {
        if (filter.passes(games[index]))
            list_.shown.push_back(index);
    }
    sort(list_.shown, games, query);
    emit listChanged(list_);
    setPosition(game_);
}

void OthelloLibrary::setPosition(const othello::Game& game) {
    game_ = game;
    emit explored(list_.loaded.games->explore(game, list_.shown));
}

} // namespace mohreh::engines
