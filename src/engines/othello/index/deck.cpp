#include "engines/othello/index/deck.h"

#include "engines/othello/index/rows.h"
#include "io/files.h"
#include "othello/practice/schedule.h"
#include "othello/study/canonical.h"

namespace mohreh::engines {

using othello::PracticeEvent;
using othello::Schedule;

namespace {

constexpr std::string_view historyStamp = "history";
constexpr std::string_view damagedInHistory = "damaged lines";
constexpr std::string_view repertoiresOfSlips = "repertoires"; // that their cards were made by

void schedule(io::Database& database, const PracticeEvent& event) {
    const auto key = static_cast<qint64>(
        keyOf(othello::Game(std::visit([](const auto& any) { return any.position; }, event))));
    Schedule schedule;
    if (auto rows = database.query(
            "SELECT due, interval, last FROM deck WHERE position = ? AND last NOT NULL", key);
        rows.next()) {
        schedule = {static_cast<int>(rows.integer(0)), static_cast<int>(rows.integer(1)),
                    static_cast<int>(rows.integer(2))};
    }
    schedule.follow(event);
    database.run("INSERT INTO deck(position, due, interval, last) VALUES (?1, ?2, ?3, ?4) "
                 "ON CONFLICT DO UPDATE SET due = ?2, interval = ?3, last = ?4",
                 key, schedule.due, schedule.interval, *schedule.last);
}

othello::EndgameRating ratingIn(io::Database& database) {
    auto last = database.query("SELECT rating FROM endgames ORDER BY rowid DESC LIMIT 1");
    return last.next() ? othello::EndgameRating{static_cast<int>(last.integer(0))}
                       : othello::EndgameRating();
}

std::vector<othello::Card> cardsAt(io::Database& database, io::Database::Rows positions) {
    std::vector<othello::Card> cards;
    while (positions.next()) {
        auto card = database.query("SELECT card FROM cardsInOrder WHERE position = ? LIMIT 1",
                                   positions.integer(0));
        io::Cache::require(card.next());
        cards.push_back(cardIn(card.bytes(0)));
    }
    return cards;
}

void follow(io::Database& database, const PracticeEvent& event) {
    if (const auto* result = std::get_if<othello::EndgameResult>(&event)) {
        othello::EndgameRating rating = ratingIn(database);
        rating.follow(*result);
        return database.run("INSERT INTO endgames VALUES (?, ?)", result->day, rating.points);
    }
    schedule(database, event);
    if (const auto* answer = std::get_if<othello::CardAnswer>(&event)) {
        using othello::Grade;
        database.run("INSERT INTO sittings VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE "
                     "SET wrong = wrong + ?2, hinted = hinted + ?3, right = right + ?4",
                     answer->sitting, answer->grade == Grade::Wrong, answer->grade == Grade::Hinted,
                     answer->grade == Grade::Right);
    } else {
        database.run("INSERT INTO slips VALUES (?)", sealed(historyLine(event)));
        setFact(database, repertoiresOfSlips, {});
    }
}

} // namespace

void Deck::followHistory(std::span<const AppendedEvent> appended, bool checksFile,
                         const core::Progress& progress) const {
    cache_->use([&](io::Database& database) {
        QString stamp = factIn(database, historyStamp);
        bool mayBeBehind = checksFile;
        for (const auto& [event, before, after] : appended) {
            if (before != stamp) {
                mayBeBehind = true;
                continue;
            }
            follow(database, event);
            stamp = after;
            setFact(database, historyStamp, stamp);
        }
        if (mayBeBehind && stamp != io::FileVersion::of(history_).stamp)
            readWholeHistory(database, progress);
    });
}

void Deck::readWholeHistory(io::Database& database, const core::Progress& progress) const {
    constexpr int mostNamed = 1000;
    database.execute("UPDATE deck SET due = 0, interval = 0, last = NULL; DELETE FROM slips; "
                     "DELETE FROM sittings; DELETE FROM endgames");
    const io::FileVersion version = io::FileVersion::of(history_);
    QStringList damaged;
    if (!version.stamp.isEmpty()) {
        const auto file = io::openForReading(history_);
        // What is added meanwhile belongs to a later stamp.
        const qint64 size = version.size();
        const auto source = [&] {
            progress(static_cast<double>(file->pos()) / static_cast<double>(size + 1));
            return file->read(std::min<qint64>(1 << 16, size - file->pos())).toStdString();
        };
        othello::readHistory(
            source, [&](const PracticeEvent& event) { follow(database, event); },
            [&](const core::InputError& error) {
                if (damaged.size() < mostNamed)
                    damaged << QString::number(error.line());
            });
    }
    setFact(database, historyStamp, version.stamp);
    setFact(database, damagedInHistory, damaged.join(' '));
    setFact(database, repertoiresOfSlips, {});
}

void Deck::followRepertoires(const othello::Repertoires& repertoires,
                             const QString& version) const {
    cache_->use([&](io::Database& database) {
        if (factIn(database, repertoiresOfSlips) == version)
            return;
        database.run("DELETE FROM cards WHERE file IS NULL");
        std::string slips;
        for (auto rows = database.query("SELECT line FROM slips ORDER BY rowid"); rows.next();)
            slips += unsealed(rows.bytes(0));
        const auto add = [&](const PracticeEvent& slip) {
            if (const auto card = cardOf(std::get<othello::Slip>(slip), repertoires))
                addCard(database, *card, {});
        };
        othello::readHistory(core::LineReader::sourceOf(slips), add,
                             [](const core::InputError&) { io::Cache::require(false); });
        setFact(database, repertoiresOfSlips, version);
    });
}

void Deck::discard(const othello::Card& card) const {
    cache_->use([&](io::Database& database) {
        database.run("DELETE FROM cards WHERE position = ? AND file = ?",
                     static_cast<qint64>(keyOf(card.position)), QString::fromStdString(card.file));
    });
}

QList<qint64> Deck::damagedLines() const {
    QString stored;
    cache_->use([&](io::Database& database) { stored = factIn(database, damagedInHistory); });
    QList<qint64> lines;
    for (const QString& line : stored.split(' ', Qt::SkipEmptyParts))
        lines << line.toLongLong();
    return lines;
}

DeckCounts Deck::countsOn(othello::Day day) const {
    DeckCounts counts;
    cache_->use([&](io::Database& database) {
        const auto number = [](const io::Database::Rows& rows, int column) {
            return static_cast<int>(rows.integer(column));
        };
        auto deck = database.query("SELECT count(*), total(due <= ?1 OR last > ?1 + ?2), min(due) "
                                   "FROM deck WHERE weight NOT NULL",
                                   day, Schedule::mostDaysAhead);
        deck.next();
        counts = {number(deck, 0), number(deck, 1), number(deck, 2)};
        counts.rating = ratingIn(database);
        if (auto last = database.query(
                "SELECT wrong, hinted, right FROM sittings ORDER BY rowid DESC LIMIT 1");
            last.next())
            counts.lastSitting = {{number(last, 0), number(last, 1), number(last, 2)}};
    });
    return counts;
}

std::vector<othello::Card> Deck::dueOn(othello::Day day, int most) const {
    std::vector<othello::Card> cards;
    cache_->use([&](io::Database& database) {
        cards = cardsAt(database,
                        database.query("SELECT position FROM deck WHERE weight NOT NULL AND (due "
                                       "<= ?1 OR last > ?1 + ?2) "
                                       "ORDER BY last IS NULL, due, weight DESC LIMIT ?3",
                                       day, Schedule::mostDaysAhead, most));
    });
    return cards;
}

std::vector<othello::Card> Deck::cardsOfPhase(int phase, int most) const {
    std::vector<othello::Card> cards;
    cache_->use([&](io::Database& database) {
        cards = cardsAt(database, database.query("SELECT position FROM deck WHERE position IN "
                                                 "(SELECT position FROM cards WHERE phase = ?) "
                                                 "ORDER BY due, weight DESC LIMIT ?",
                                                 phase, most));
    });
    return cards;
}

} // namespace mohreh::engines
