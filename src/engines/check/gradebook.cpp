#include "engines/check/gradebook.h"

#include "engines/check/stored_class.h"
#include "engines/check/stored_report.h"
#include "judge/report_json.h"
#include "judge/student_names.h"

namespace mohreh::engines {
namespace {

using namespace problems;
using io::Database;

// Whoever changes a table, or the JSON in one, raises the version and adds a migration.
constexpr io::GuardedDatabase::Schema schema{1, R"(
CREATE TABLE runs(id INTEGER PRIMARY KEY AUTOINCREMENT, began INTEGER, title, attempt, origin UNIQUE);
CREATE TABLE problems(id INTEGER PRIMARY KEY AUTOINCREMENT,
    run INTEGER REFERENCES runs ON DELETE CASCADE, path, task, notes);
CREATE TABLE reports(id INTEGER PRIMARY KEY AUTOINCREMENT,
    problem INTEGER REFERENCES problems ON DELETE CASCADE, report);
CREATE INDEX reportsOfProblem ON reports(problem);
CREATE TABLE files(report INTEGER REFERENCES reports ON DELETE CASCADE, name, role, bytes);
CREATE INDEX filesOfReport ON files(report);
CREATE TABLE overrides(problem INTEGER REFERENCES problems ON DELETE CASCADE, student,
    hundredths INTEGER, note, PRIMARY KEY(problem, student))
)"};

constexpr std::array roleNames{"source", "companion", "executable"};

template <class Choice, class Names>
std::string_view wordFor(Choice choice, const Names& names) {
    return names.at(static_cast<std::size_t>(choice));
}

qint64 newestId(Database& database) {
    Database::Rows rows = database.query("SELECT last_insert_rowid()");
    rows.next();
    return rows.integer(0);
}

void writeRow(Database& database, const ClassRow& row) {
    database.run("UPDATE reports SET report = ? WHERE id = ?", io::jsonLine(storedForm(row)),
                 row.id);
    database.run("DELETE FROM files WHERE report = ?", row.id);
    for (const KeptFile& file : row.files)
        database.run("INSERT INTO files VALUES (?, ?, ?, ?)", row.id, file.name,
                     wordFor(file.role, roleNames),
                     std::string_view(file.bytes.data(), file.bytes.size()));
}

void writeRows(Database& database, ClassRun& run, MarkedProblem& problem,
               const std::vector<ClassRow*>& rows) {
    if (run.id == 0) {
        database.run("INSERT INTO runs(began, title, attempt) VALUES (?, ?, ?)",
                     run.began.toSecsSinceEpoch(), run.title, wordFor(run.rule, attemptRuleNames));
        run.id = newestId(database);
    }
    if (problem.id == 0) {
        database.run("INSERT INTO problems(run, path, task, notes) VALUES (?, ?, ?, ?)", run.id,
                     problem.path, io::jsonLine(storedForm(problem.task)),
                     io::jsonLine(judge::storedForm(problem.notes)));
        problem.id = newestId(database);
    }
    for (ClassRow* row : rows) {
        if (row->id == 0) {
            database.run("INSERT INTO reports(problem) VALUES (?)", problem.id);
            row->id = newestId(database);
        }
        writeRow(database, *row);
    }
}

void readRows(Database& database, MarkedProblem& problem) {
    for (auto rows = database.query("SELECT id, report FROM reports WHERE problem = ? ORDER BY id",
                                    problem.id);
         rows.next();) {
        auto row = std::make_shared<ClassRow>(classRowIn(io::parseJson(rows.bytes(1))));
        row->id = rows.integer(0);
        problem.rows.push_back(std::move(row));
    }
    for (auto rows = database.query(
             "SELECT student, hundredths, note FROM overrides WHERE problem = ?", problem.id);
         rows.next();)
        problem.overrides[rows.text(0)] = {static_cast<double>(rows.integer(1)) / 100,
                                           rows.text(2)};
}

} // namespace

Gradebook::Gradebook(const QDir& home)
    : file_(home.filePath("gradebook.sqlite"), home.filePath("set-aside"), schema) {}

std::vector<RunSummary> Gradebook::runs() {
    std::vector<RunSummary> all;
    if (!file_.exists())
        return all;
    file_.use([&](Database& database) {
        for (auto rows = database.query("SELECT id, began, title FROM runs ORDER BY id DESC");
             rows.next();)
            all.push_back(
                {rows.integer(0), QDateTime::fromSecsSinceEpoch(rows.integer(1)), rows.text(2)});
    });
    return all;
}

std::optional<ClassRun> Gradebook::load(qint64 id) {
    std::optional<ClassRun> run;
    file_.use([&](Database& database) {
        if (auto rows = database.query("SELECT began, title, attempt FROM runs WHERE id = ?", id);
            rows.next())
            run = ClassRun{id, QDateTime::fromSecsSinceEpoch(rows.integer(0)), rows.text(1),
                           choiceIn<AttemptRule>(Json(rows.text(2)), attemptRuleNames)};
        for (auto rows = database.query(
                 "SELECT id, path, task, notes FROM problems WHERE run = ? ORDER BY id", id);
             run && rows.next();) {
            run->problems.push_back({rows.integer(0),
                                     rows.text(1),
                                     taskIn(io::parseJson(rows.bytes(2))),
                                     {},
                                     messagesIn(io::parseJson(rows.bytes(3)))});
            readRows(database, run->problems.back());
        }
    });
    if (run) // the wall's parts in their order, whichever was marked first
        std::ranges::stable_sort(run->problems, {},
                                 [](const MarkedProblem& problem) { return problem.task.problem; });
    return run;
}

KeptFiles Gradebook::filesOf(qint64 row) {
    KeptFiles files;
    file_.use([&](Database& database) {
        for (auto rows = database.query(
                 "SELECT name, bytes, role FROM files WHERE report = ? ORDER BY rowid", row);
             rows.next();)
            files.push_back({rows.text(0), QByteArrayView(rows.bytes(1)).toByteArray(),
                             choiceIn<KeptFile::Role>(Json(rows.text(2)), roleNames)});
    });
    return files;
}

void Gradebook::addRows(ClassRun& run, MarkedProblem& problem, const std::vector<ClassRow*>& rows) {
    file_.use([&](Database& database) { writeRows(database, run, problem, rows); });
}

void Gradebook::addEarlierRun(ClassRun run, std::vector<ClassRow> rows, const QString& origin) {
    std::vector<ClassRow*> all;
    all.reserve(rows.size());
    for (ClassRow& row : rows)
        all.push_back(&row);
    file_.use([&](Database& database) {
        if (database.query("SELECT 1 FROM runs WHERE origin = ?", origin).next())
            return;
        writeRows(database, run, run.problems.front(), all);
        database.run("UPDATE runs SET origin = ? WHERE id = ?", origin, run.id);
    });
}

void Gradebook::putRow(const ClassRow& row) {
    file_.use([&](Database& database) { writeRow(database, row); });
}

void Gradebook::setNotes(qint64 problem, const std::vector<core::Message>& notes) {
    file_.use([&](Database& database) {
        database.run("UPDATE problems SET notes = ? WHERE id = ?",
                     io::jsonLine(judge::storedForm(notes)), problem);
    });
}

void Gradebook::setOverride(qint64 problem, const QString& student,
                            const std::optional<Override>& given) {
    file_.use([&](Database& database) {
        database.run("DELETE FROM overrides WHERE problem = ? AND student = ?", problem,
                     keyOfStudent(student));
        if (given)
            database.run("INSERT INTO overrides VALUES (?, ?, ?, ?)", problem,
                         keyOfStudent(student), qRound64(given->mark * 100), given->note);
    });
}

void Gradebook::setRule(qint64 run, AttemptRule rule) {
    file_.use([&](Database& database) {
        database.run("UPDATE runs SET attempt = ? WHERE id = ?", wordFor(rule, attemptRuleNames),
                     run);
    });
}

void Gradebook::remove(qint64 run) {
    file_.use([&](Database& database) { database.run("DELETE FROM runs WHERE id = ?", run); });
}

void Gradebook::backUp() {
    if (file_.exists())
        file_.backUp();
}

} // namespace mohreh::engines
