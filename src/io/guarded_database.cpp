#include "io/guarded_database.h"

#include "io/errors.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QSaveFile>
#include <QScopeGuard>

namespace mohreh::io {
namespace {

qint64 numberOf(Database& database, const char* question) {
    Database::Rows rows = database.query(question);
    return rows.next() ? rows.integer(0) : 0;
}

void copyWhole(const QString& from, const QString& to) {
    QFile source(from);
    QSaveFile copy(to);
    bool isGood = source.open(QIODevice::ReadOnly) && copy.open(QIODevice::WriteOnly);
    while (isGood && !source.atEnd())
        isGood = copy.write(source.read(1 << 20)) > 0;
    if (!isGood || !copy.commit())
        throw Error(QDir::toNativeSeparators(to),
                    {core::tr("cannot be saved: {0}"),
                     (source.isOpen() ? copy.errorString() : source.errorString()).toStdString()});
}

} // namespace

GuardedDatabase::GuardedDatabase(QString path, QString setAside, Schema schema)
    : path_(std::move(path)), backup_(path_ + ".backup"), setAside_(std::move(setAside)),
      schema_(schema) {}

bool GuardedDatabase::exists() const {
    return QFileInfo::exists(path_) || QFileInfo::exists(backup_);
}

// After a failure the connection is closed, which takes the changes back, and the next use checks
// the file again.
void GuardedDatabase::use(const std::function<void(Database&)>& work) {
    const std::scoped_lock lock(mutex_);
    auto close = qScopeGuard([this] { database_.reset(); });
    try {
        if (!database_)
            open();
        database_->execute("BEGIN IMMEDIATE");
        work(*database_);
        database_->execute("COMMIT");
    } catch (const Database::Error& error) {
        throw Error(QDir::toNativeSeparators(path_), core::Message::untranslated(error.what()));
    } catch (const core::InputError& error) {
        throw Error(QDir::toNativeSeparators(path_), core::Message::untranslated(error.what()));
    }
    close.dismiss();
}

// It has a connection of its own, so that nobody's reading waits for it.
void GuardedDatabase::backUp() {
    use([](Database&) {});
    QLockFile turn(backup_ + "-lock");
    turn.lock();
    const QString next = backup_ + "-next";
    const auto tidy = qScopeGuard([&] { QFile::remove(next); });
    try {
        Database source(path_);
        if (numberOf(source, "PRAGMA user_version") != schema_.version)
            throw Error(QDir::toNativeSeparators(path_), core::tr("the file is damaged"));
        QFile::remove(next);
        source.run("VACUUM INTO CAST(? AS TEXT)", next);
    } catch (const Database::Error& error) {
        throw Error(QDir::toNativeSeparators(backup_),
                    {core::tr("cannot be saved: {0}"), error.what()});
    }
    copyWhole(next, backup_);
}

QString GuardedDatabase::takeRecovery() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(recovery_, {});
}

bool GuardedDatabase::openIfSound() {
    try {
        database_.emplace(path_);
        database_->execute("PRAGMA synchronous = EXTRA; PRAGMA foreign_keys = ON; PRAGMA "
                           "secure_delete = ON; BEGIN IMMEDIATE");
        const qint64 version = numberOf(*database_, "PRAGMA user_version");
        if (version > schema_.version)
            throw Error(QDir::toNativeSeparators(path_),
                        core::tr("a later release of Mohreh has written it"));
        if (version == 0 && QFileInfo::exists(backup_))
            return false;
        if (version == 0)
            database_->execute(
                fmt::format("{}; PRAGMA user_version = {}", schema_.script, schema_.version)
                    .c_str());
        const bool isSound =
            numberOf(*database_, "SELECT quick_check = 'ok' FROM pragma_quick_check") == 1;
        database_->execute("COMMIT");
        return isSound;
    } catch (const Database::Error& error) {
        if (!error.isDamage)
            throw;
        return false;
    }
}

// A backup that is damaged too is set aside in the second round.
void GuardedDatabase::open() {
    QDir().mkpath(QFileInfo(path_).path());
    for (int round = 0; !openIfSound(); ++round) {
        database_.reset();
        if (round == 2)
            throw Error(QDir::toNativeSeparators(path_), core::tr("the file is damaged"));
        recover(round == 0 && QFileInfo::exists(backup_));
    }
}

void GuardedDatabase::recover(bool hasBackup) {
    const QString start =
        setAside_ + '/' + QDateTime::currentDateTime().toString("yyyyMMdd-HHmmsszzz-");
    for (const QString& path : hasBackup ? QStringList{path_} : QStringList{path_, backup_}) {
        const QString to = start + (hasBackup ? "" : "last-") + QFileInfo(path).fileName();
        if (QFileInfo::exists(path) && (!QDir().mkpath(setAside_) || !QFile::rename(path, to)))
            throw Error(QDir::toNativeSeparators(path), core::tr("the file is damaged"));
    }
    if (hasBackup)
        copyWhole(backup_, path_);
    const core::Phrase news =
        hasBackup ? core::tr("{0} was damaged or missing, so its backup has taken its place. What "
                             "was found is set aside in {1}")
                  : core::tr("{0} was damaged, and had no sound backup. It is set aside in {1}");
    recovery_ =
        QString::fromStdString(news.with(QFileInfo(path_).fileName().toStdString(),
                                         QDir::toNativeSeparators(setAside_).toStdString()));
}

} // namespace mohreh::io
