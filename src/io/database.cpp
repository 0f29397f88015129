#include "io/database.h"

#include <sqlite3.h>

namespace mohreh::io {
namespace {

constexpr int millisecondsForAnotherProgram = 30'000;

void check(int result) {
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE)
        return;
    if (result == SQLITE_NOMEM)
        throw std::bad_alloc();
    // Our statements are sound, so a plain error means that a table is not what we made.
    const bool isDamage = result == SQLITE_CORRUPT || result == SQLITE_NOTADB ||
                          result == SQLITE_ERROR || result == SQLITE_CONSTRAINT;
    throw Database::Error(sqlite3_errstr(result), isDamage);
}

} // namespace

Database::Rows::Rows(sqlite3_stmt* statement) : statement_(statement, sqlite3_reset) {}

bool Database::Rows::next() {
    const int result = sqlite3_step(statement_.get());
    check(result);
    return result == SQLITE_ROW;
}

bool Database::Rows::isNull(int column) const {
    return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL;
}

qint64 Database::Rows::integer(int column) const {
    return sqlite3_column_int64(statement_.get(), column);
}

std::string_view Database::Rows::bytes(int column) const {
    const auto* start = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
    return {start, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

void Database::Rows::bind(int place, qint64 value) {
    check(sqlite3_bind_int64(statement_.get(), place, value));
}

void Database::Rows::bind(int place, std::string_view bytes) {
    // A null pointer would be bound as NULL.
    const char* start = bytes.empty() ? "" : bytes.data();
    check(sqlite3_bind_blob64(statement_.get(), place, start, bytes.size(), SQLITE_TRANSIENT));
}

Database::Database(const QString& path) : connection_(nullptr, sqlite3_close) {
    sqlite3* opened = nullptr;
    const int result = sqlite3_open(path.isEmpty() ? ":memory:" : qUtf8Printable(path), &opened);
    connection_.reset(opened);
    check(result);
    sqlite3_busy_timeout(opened, millisecondsForAnotherProgram);
}

void Database::execute(const char* script) {
    check(sqlite3_exec(connection_.get(), script, nullptr, nullptr, nullptr));
}

sqlite3_stmt* Database::compiled(const char* sql) {
    if (!statements_.contains(sql)) {
        sqlite3_stmt* statement = nullptr;
        check(sqlite3_prepare_v2(connection_.get(), sql, -1, &statement, nullptr));
        statements_.emplace(sql, Statement(statement, sqlite3_finalize));
    }
    return statements_.at(sql).get();
}

} // namespace mohreh::io
