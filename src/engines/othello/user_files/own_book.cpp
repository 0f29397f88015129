#include "engines/othello/user_files/own_book.h"

#include "core/binary.h"
#include "io/errors.h"

namespace mohreh::engines {

using namespace othello;

namespace {

constexpr io::GuardedDatabase::Schema schema{1, R"(
CREATE TABLE surveys(mover, waiter, depth, certainty, valuesEveryMove, move, value, gaps,
    PRIMARY KEY(mover, waiter)) WITHOUT ROWID)"};

// Another running copy may have stored a surer one.
void store(io::Database& database, const Survey& survey) {
    std::string gaps;
    for (const Value gap : survey.gaps)
        core::put(gaps, static_cast<std::int32_t>(gap));
    const BookEntry& entry = survey.entry;
    database.run(
        "INSERT INTO surveys VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT DO UPDATE SET "
        "depth = ?3, certainty = ?4, valuesEveryMove = ?5, move = ?6, value = ?7, gaps = ?8 "
        "WHERE (?3, ?4, ?5) >= (depth, certainty, valuesEveryMove)",
        static_cast<qint64>(entry.position.mover), static_cast<qint64>(entry.position.waiter),
        survey.draft.depth, survey.draft.certainty, survey.valuesEveryMove, entry.searchedMove,
        entry.searchedValue, gaps);
}

// None for a row that we cannot have written.
std::optional<Survey> surveyIn(const io::Database::Rows& row) {
    bool isSound = true;
    const auto within = [&](qint64 number, int least, int most) {
        isSound = isSound && number >= least && number <= most;
        return static_cast<int>(std::clamp<qint64>(number, least, most));
    };
    const Position position{static_cast<Squares>(row.integer(0)),
                            static_cast<Squares>(row.integer(1))};
    Survey survey{
        {position, within(row.integer(5), 0, 63), within(row.integer(6), -bestValue, bestValue)},
        {},
        {within(row.integer(2), 0, Draft::toTheEnd), within(row.integer(3), 0, Draft::certain)},
        row.integer(4) != 0};
    for (std::string_view gaps = row.bytes(7); gaps.size() >= sizeof(std::int32_t);)
        survey.gaps.push_back(within(core::take<std::int32_t>(gaps), 0, 2 * bestValue));
    if (!isSound || (position.moves() & only(survey.entry.searchedMove)) == 0 ||
        std::ssize(survey.gaps) != std::popcount(position.moves()))
        return std::nullopt;
    return survey;
}

} // namespace

OwnBook::OwnBook(const QString& path, const QString& setAside)
    : database_(path, setAside, schema) {}

bool OwnBook::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const io::Error& error) {
        trouble_ = QString::fromUtf8(error.what());
        return false;
    }
    if (const QString recovery = database_.takeRecovery(); !recovery.isEmpty())
        trouble_ = recovery;
    return true;
}

void OwnBook::readOnce() {
    if (isRead_)
        return;
    isRead_ = true;
    std::vector<Survey> surveys;
    const auto read = [&](io::Database& database) {
        for (auto rows = database.query("SELECT * FROM surveys"); rows.next();) {
            if (const auto survey = surveyIn(rows))
                surveys.push_back(*survey);
        }
    };
    if (database_.exists() && attempt([&] { database_.use(read); }))
        book_.add(surveys);
}

BackedUpValues OwnBook::valuesOf(const Position& position) {
    const std::scoped_lock lock(mutex_);
    readOnce();
    return book_.valuesOf(position);
}

std::vector<SurveyTask> OwnBook::nextTasks(std::size_t count, const Position& root) {
    const std::scoped_lock lock(mutex_);
    readOnce();
    return book_.nextTasks(count, root);
}

std::size_t OwnBook::size() {
    const std::scoped_lock lock(mutex_);
    readOnce();
    return book_.size();
}

// The backup is made before a run's first change, so it holds all of the earlier runs.
bool OwnBook::keep(std::vector<Survey> surveys) {
    const std::scoped_lock lock(mutex_);
    readOnce();
    std::erase_if(surveys, [this](const Survey& survey) { return !book_.wants(survey); });
    if (surveys.empty())
        return true;
    if (!isBackedUp_ && book_.size() > 0)
        attempt([this] { database_.backUp(); });
    isBackedUp_ = true;
    const auto write = [&](io::Database& database) {
        for (const Survey& survey : surveys)
            store(database, survey);
    };
    if (!attempt([&] { database_.use(write); }))
        return false;
    book_.add(surveys);
    return true;
}

QString OwnBook::takeTrouble() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(trouble_, {});
}

} // namespace mohreh::engines
