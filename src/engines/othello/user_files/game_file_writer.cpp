#include "engines/othello/user_files/game_file_writer.h"

#include "io/files.h"
#include "io/game_files.h"
#include "othello/formats/sgf.h"
#include "othello/study/stored_review.h"

#include <QDir>

namespace mohreh::engines {

using io::FileVersion;
using othello::Tree;

namespace {

void refuseIfChanged(const FileVersion& known) {
    if (known.isOutOfDate()) {
        throw std::runtime_error(
            GameFileWriter::tr("%1 has been changed elsewhere, and is left as it is.")
                .arg(io::fileNameOf(known.path))
                .toStdString());
    }
}

// `old` has no stamp for a new file, so one that appears meanwhile counts as a change.
FileVersion writeOver(const FileVersion& old, const Tree& tree) {
    QFileInfo(old.path).dir().mkpath("."); // if this fails, so does the write, with the cause
    io::namingErrors(io::fileNameOf(old.path), [&] {
        io::writeFile(old.path, writeSgf(tree), [&] { refuseIfChanged(old); });
    });
    return FileVersion::of(old.path);
}

Tree readForChange(const QString& path) {
    try {
        return io::readWholeGame(path);
    } catch (const std::runtime_error& fault) {
        throw std::runtime_error(GameFileWriter::tr("%1. The file is left as it is.")
                                     .arg(QString::fromUtf8(fault.what()))
                                     .toStdString());
    }
}

bool holdsSameGame(const QString& path, const Tree& tree) {
    try {
        return writeSgf(withoutReview(io::readWholeGame(path))) == writeSgf(withoutReview(tree));
    } catch (const std::runtime_error&) {
        return false;
    }
}

} // namespace

GameFileWriter::GameFileWriter(Engine& engine)
    : QObject(&engine), writing(engine.makeSavingJob()) {}

void GameFileWriter::create(const QString& path, std::shared_ptr<const Tree> tree, const Done& done,
                            const std::function<void()>& ended) {
    const auto write = [path, tree = std::move(tree)](const FileVersion& /*known*/) -> Versions {
        QString free = path;
        for (int number = 2; QFileInfo::exists(free); ++number) {
            if (const FileVersion old = FileVersion::of(free); holdsSameGame(free, *tree))
                return {old, old};
            free = path.chopped(4) + QStringLiteral(" (%1).sgf").arg(number);
        }
        return {{free}, writeOver({free}, *tree)};
    };
    requests_.push_back({{}, write, done, ended});
    startNext();
}

void GameFileWriter::change(const FileVersion& known, const Change& change, const Done& done) {
    requests_.push_back(
        {known, [change](const FileVersion& now) { return rewrite(now, change, false); }, done});
    startNext();
}

void GameFileWriter::changeOrCreate(const QString& path, const Change& change, const Done& done) {
    requests_.push_back(
        {{path}, [change](const FileVersion& now) { return rewrite(now, change, true); }, done});
    startNext();
}

GameFileWriter::Versions GameFileWriter::rewrite(const FileVersion& known, const Change& change,
                                                 bool mayCreate) {
    const FileVersion before = FileVersion::of(known.path);
    if (!known.stamp.isEmpty())
        refuseIfChanged(known);
    Tree tree = mayCreate && before.stamp.isEmpty() ? Tree() : readForChange(known.path);
    change(tree);
    return {before, writeOver(before, tree)};
}

void GameFileWriter::startNext() {
    if (writing->isBusy() || requests_.empty())
        return;
    Request request = requests_.front();
    requests_.pop_front();
    FileVersion& known = request.known;
    while (nextStamps_.contains({known.path, known.stamp}))
        known.stamp = nextStamps_[{known.path, known.stamp}];
    const auto work = [this, request](const Job::Context& context) {
        context.deliver([this, done = request.done, versions = request.write(request.known)] {
            const auto& [before, after] = versions;
            nextStamps_.remove({after.path, after.stamp});
            if (!before.stamp.isEmpty() && before != after)
                nextStamps_[{before.path, before.stamp}] = after.stamp;
            emit written(before, after);
            if (done)
                done(after);
        });
    };
    writing->start(work, [this, ended = request.ended](const JobStatus&) {
        if (ended)
            ended();
        startNext();
    });
}

} // namespace mohreh::engines
