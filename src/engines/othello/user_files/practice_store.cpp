#include "engines/othello/user_files/practice_store.h"

#include "io/files.h"
#include "io/game_files.h"

namespace mohreh::engines {

using othello::Day;
using othello::Side;

namespace {

// A card comes due in the morning of its day, so one that was answered at 23:59 is not due at
// 00:00.
constexpr int hourOfMorning = 5;

const QDate dayZero(1970, 1, 1);

Day dayOf(const QDate& date) {
    return static_cast<Day>(dayZero.daysTo(date));
}

Day lastDayThatIsDue(const QDateTime& now) {
    return dayOf(now.date()) - (now.time().hour() < hourOfMorning ? 1 : 0);
}

// Gives what is wrong with the history.
QStringList followHistory(const Deck& deck, const QString& path,
                          std::span<const AppendedEvent> appended, bool checksFile,
                          const core::Progress& progress) {
    try {
        deck.followHistory(appended, checksFile, progress);
    } catch (const core::InputError& fault) {
        return {io::describe(fault, io::fileNameOf(path))};
    }
    QStringList faults;
    for (const qint64 line : deck.damagedLines())
        faults << io::describe({line, core::tr("this line is damaged, and does not count")},
                               io::fileNameOf(path));
    return faults;
}

} // namespace

QDate dateOf(Day day) {
    return dayZero.addDays(day);
}

PracticeStore::PracticeStore(Engine& engine, CachePtr cache)
    : QObject(&engine), engine_(engine),
      reading_(engine.makeJob(core::tr("Reading the practice files…"))),
      historyPath_(engine.workspace.sharedPath("practice-1.txt")),
      deck_(historyPath_, std::move(cache)),
      overview_{.repertoirePaths = {engine.workspace.sharedPath("My repertoire/black.sgf"),
                                    engine.workspace.sharedPath("My repertoire/white.sgf")}} {}

const othello::Repertoire& PracticeStore::repertoire(Side side) const {
    return (*repertoires())[static_cast<int>(side)];
}

QString PracticeStore::repertoirePath(Side side) const {
    return overview_.repertoirePaths[static_cast<int>(side)];
}

Day PracticeStore::today() const {
    return dayOf(engine_.workspace.now().date());
}

Shared<PracticeStore::Repertoires>
PracticeStore::readRepertoires(const std::array<QString, 2>& paths,
                               const Shared<Repertoires>& known) {
    Repertoires read{
        io::FileVersion::of(paths[0]).stamp + ',' + io::FileVersion::of(paths[1]).stamp, {}, {}};
    if (read.version == known->version)
        return known;
    othello::Repertoires lines;
    for (const int side : {0, 1}) {
        try {
            if (QFileInfo::exists(paths[side]))
                lines[side] = othello::Repertoire(io::readWholeGame(paths[side]));
        } catch (const std::runtime_error& fault) {
            read.faults << QString::fromUtf8(fault.what());
        }
    }
    read.lines = std::move(lines);
    return read;
}

void PracticeStore::read(const Then& then) {
    if (then)
        then_ = then;
    checksFiles_ = true;
    startReading();
}

// One reading at a time, so that the events reach the deck in their order.
void PracticeStore::startReading() {
    if (reading_->isBusy() || (!checksFiles_ && appended_.empty()))
        return;
    const auto work =
        [this, deck = deck_, history = historyPath_, paths = overview_.repertoirePaths,
         known = repertoires_, appended = appended_, checksFiles = checksFiles_,
         discarded = discarded_, wantsCards = static_cast<bool>(then_),
         day = lastDayThatIsDue(engine_.workspace.now())](const Job::Context& context) {
            Reading reading{readRepertoires(paths, known)};
            reading.faults =
                reading.repertoires->faults +
                followHistory(deck, history, appended, checksFiles, context.progressOrCancel());
            deck.followRepertoires(*reading.repertoires->lines, reading.repertoires->version);
            for (const othello::Card& card : discarded)
                deck.discard(card);
            reading.counts = deck.countsOn(day);
            if (wantsCards && !context.stop().stop_requested())
                reading.due = deck.dueOn(day, Deck::cardsInSitting);
            context.deliver([this, reading] { take(reading); });
        };
    appended_.clear();
    discarded_.clear();
    checksFiles_ = false;
    reading_->start(work, [this](const JobStatus& status) {
        if (status.phase != JobStatus::Phase::Done)
            dropWhatIsWaiting();
        startReading();
    });
}

void PracticeStore::take(const Reading& reading) {
    if (repertoires_ != reading.repertoires) {
        repertoires_ = reading.repertoires;
        emit repertoiresChanged();
    }
    overview_.deck = reading.counts;
    overview_.repertoireLines = {repertoire(Side::Dark).lineCount(),
                                 repertoire(Side::Light).lineCount()};
    if (reading.faults != faults_ && !reading.faults.isEmpty()) {
        engine_.workspace.messages->warn(
            tr("Among the practice files, this is left as it is: %1")
                .arg(summaryOf(reading.faults, reading.faults.size())));
    }
    faults_ = reading.faults;
    emit deckRead();
    if (const Then then = then_; then && reading.due) {
        dropWhatIsWaiting();
        then(*reading.due);
    }
}

void PracticeStore::record(const othello::PracticeEvent& event) {
    const auto work = [this, event](const LockedFile& file) {
        const AppendedEvent appended{event, file.version.stamp,
                                     file.append(QString::fromStdString(historyLine(event))).stamp};
        return [this, appended] {
            appended_.push_back(appended);
            startReading();
        };
    };
    engine_.workspace.files->write({historyPath_, FileWrite::Kind::Automatic, work});
    engine_.holdViewUntilWritten(historyPath_);
}

void PracticeStore::discard(const othello::Card& card) {
    discarded_.push_back(card);
    read();
}

} // namespace mohreh::engines
