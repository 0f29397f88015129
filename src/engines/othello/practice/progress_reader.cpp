#include "engines/othello/practice/progress_reader.h"

#include "engines/othello/index/rows.h"

namespace mohreh::engines {
namespace {

constexpr int mostPoints = PlayerProgress::mostPoints;
constexpr int isoDateLength = 10;

// The oldest first. A game with no date has the day that begins its file's name.
std::vector<othello::GameFigures> gamesIn(io::Database& database) {
    std::multimap<QDate, othello::GameFigures> byDay;
    for (auto rows = database.query("SELECT figures, file FROM figures ORDER BY file, number");
         rows.next();) {
        othello::GameFigures game = figuresIn(rows.bytes(0));
        if (!dayIn(game.date).isValid())
            game.date = rows.text(1).left(isoDateLength).toStdString();
        byDay.emplace(dayIn(game.date), game);
    }
    std::vector<othello::GameFigures> games;
    for (const auto& [day, game] : byDay)
        games.push_back(game);
    return games;
}

PlayerProgress progressIn(io::Database& database) {
    PlayerProgress progress;
    progress.games = othello::GamesProgress(gamesIn(database));

    auto cards = database.query(
        "SELECT count(*), total(interval > 0) FROM deck WHERE weight NOT NULL AND last NOT NULL");
    cards.next();
    progress.cardsMet = static_cast<int>(cards.integer(0));
    progress.cardsRemembered = static_cast<int>(cards.integer(1));
    for (auto rows = database.query("SELECT began, 100 * right / (wrong + hinted + right) FROM "
                                    "sittings ORDER BY rowid DESC LIMIT ?",
                                    mostPoints);
         rows.next();)
        progress.sittings.push_back({QDateTime::fromMSecsSinceEpoch(rows.integer(0)).date(),
                                     static_cast<double>(rows.integer(1))});
    for (auto rows = database.query("SELECT day, rating FROM endgames ORDER BY rowid DESC LIMIT ?",
                                    mostPoints);
         rows.next();)
        progress.ratings.push_back({dateOf(static_cast<othello::Day>(rows.integer(0))),
                                    static_cast<double>(rows.integer(1))});
    std::ranges::reverse(progress.sittings);
    std::ranges::reverse(progress.ratings);
    return progress;
}

} // namespace

QDate dayIn(const std::string& date) {
    const QString text = QString::fromStdString(date).replace('.', '-');
    if (const auto day = QDate::fromString(text.left(isoDateLength), Qt::ISODate); day.isValid())
        return day;
    othello::Record dated;
    dated.tags.date = date;
    return {dated.year(), 1, 1};
}

ProgressReader::ProgressReader(Engine& engine, const PracticeStore& store, CachePtr cache)
    : QObject(&engine), cache_(std::move(cache)), reading_(engine.makeJob()) {
    connect(&store, &PracticeStore::deckRead, this, &ProgressReader::read);
}

void ProgressReader::setWanted(bool isWanted) {
    isWanted_ = isWanted;
    read();
}

void ProgressReader::read() {
    if (!isWanted_)
        return;
    reading_->start([this, cache = cache_](const Job::Context& context) {
        PlayerProgress found;
        cache->use([&](io::Database& database) { found = progressIn(database); });
        context.deliver([this, found] { progress_ = found; });
    });
}

} // namespace mohreh::engines
