#include "engines/othello/user_files/practice_store.h"

#include "engines/othello/user_files/sgf_file.h"
#include "io/files.h"
#include "io/game_files.h"

namespace mohreh::engines {

using othello::Side;

namespace {

const QDate dayZero(1970, 1, 1);

std::vector<othello::PracticeEvent> historyIn(const QString& path, QStringList& faults) {
    const auto name = [&](const core::InputError& fault) {
        faults << io::describe(fault, io::fileNameOf(path));
    };
    std::string text;
    try {
        if (QFileInfo::exists(path))
            text = io::readFile(path);
    } catch (const core::InputError& fault) {
        name(fault);
    }
    std::vector<othello::PracticeEvent> events;
    for (const std::string& part : {text}) {
        othello::readHistory(
            core::LineReader::sourceOf(part), [&](const auto& event) { events.push_back(event); },
            name);
    }
    return events;
}

othello::Repertoire repertoireIn(const QString& path, QStringList& faults) {
    try {
        if (QFileInfo::exists(path))
            return othello::Repertoire(io::readWholeGame(path));
    } catch (const std::runtime_error& fault) {
        faults << QString::fromUtf8(fault.what());
    }
    return {};
}

} // namespace

othello::Day today() {
    return static_cast<othello::Day>(dayZero.daysTo(QDate::currentDate()));
}

QDate dateOf(othello::Day day) {
    return dayZero.addDays(day);
}

PracticeStore::PracticeStore(Engine& engine)
    : QObject(&engine), reading(engine.makeJob()), engine_(engine), workspace_(engine.workspace),
      historyPath_(workspace_.sharedPath("practice-1.txt")),
      repertoirePaths_{workspace_.sharedPath("My repertoire/black.sgf"),
                       workspace_.sharedPath("My repertoire/white.sgf")} {}

const othello::Repertoire& PracticeStore::repertoire(Side side) const {
    return contents_->repertoires[static_cast<int>(side)];
}

QString PracticeStore::repertoirePath(Side side) const {
    return repertoirePaths_[static_cast<int>(side)];
}

void PracticeStore::setMistakes(const MyGames::Mistakes& mistakes) {
    mistakes_ = mistakes;
    read();
}

void PracticeStore::read(const std::function<void()>& then) {
    if (then)
        afterReading_ = then;
    if (!mistakes_)
        return;
    reading->start([this, mistakes = mistakes_, history = historyPath_,
                    repertoires = repertoirePaths_](const Job::Context& context) {
        const auto contents = std::make_shared<Contents>();
        for (const int side : {0, 1})
            contents->repertoires[side] = repertoireIn(repertoires[side], contents->faults);
        contents->deck = {*mistakes, historyIn(history, contents->faults), contents->repertoires};
        context.deliver([this, contents] {
            const QStringList& faults = contents->faults;
            if (std::exchange(contents_, contents)->faults != faults && !faults.isEmpty()) {
                workspace_.messages->warn(tr("Among the practice files, this is left as it is: %1")
                                              .arg(summaryOf(faults, faults.size())));
            }
            countCards();
            if (const auto next = std::exchange(afterReading_, {}))
                next();
        });
    });
}

void PracticeStore::countCards() {
    const auto& sittings = deck().sittings();
    overview_ = {deck().size(),
                 deck().dueCountOn(today()),
                 sittings.empty() ? std::nullopt : std::optional(sittings.back()),
                 {repertoire(Side::Dark).lineCount(), repertoire(Side::Light).lineCount()},
                 repertoirePaths_};
}

void PracticeStore::record(const othello::PracticeEvent& event) {
    const auto work = [line = QString::fromStdString(historyLine(event))](const LockedFile& file) {
        file.append(line);
        return FileWrite::Done();
    };
    workspace_.files->write({historyPath_, FileWrite::Kind::Automatic, work});
    engine_.holdViewUntilWritten(historyPath_);
}

void PracticeStore::addToRepertoire(Side side, const OthelloState& game) {
    const QString news = side == Side::Dark ? tr("The line is in your repertoire as Black.")
                                            : tr("The line is in your repertoire as White.");
    const auto work = [this, game, news](const LockedFile& file) {
        changeSgfFile(file, [&](othello::Tree& tree) {
            othello::addToRepertoire(tree, *game.tree(), game.node());
        });
        return [this, news] { engine_.tell(news); };
    };
    workspace_.files->write({repertoirePath(side), FileWrite::Kind::Automatic, work});
}

} // namespace mohreh::engines
