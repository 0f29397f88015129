#pragma once

#include <QString>

#include <map>
#include <memory>
#include <stdexcept>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace mohreh::io {

// A connection to an SQLite file, for one thread at a time. Each call throws Database::Error.
class Database {
public:
    struct Error : std::runtime_error {
        Error(const std::string& what, bool damage) : runtime_error(what), isDamage(damage) {}
        bool isDamage; // or else the disk has refused
    };

    // The answer to a query, which stands before its first row.
    class Rows {
    public:
        bool next();
        bool isNull(int column) const;
        qint64 integer(int column) const;
        // Valid until `next`.
        std::string_view bytes(int column) const;
        QString text(int column) const { return QString::fromUtf8(bytes(column)); }

    private:
        friend Database;
        explicit Rows(sqlite3_stmt* statement);
        void bind(int place, qint64 value);
        void bind(int place, std::string_view bytes);
        void bind(int place, const QString& text) { bind(place, text.toStdString()); }

        std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
    };

    // An empty path keeps it in memory.
    explicit Database(const QString& path);

    // Any number of statements, with no values.
    void execute(const char* script);

    // `sql` is a literal, and is compiled once. The values take the places of its question marks.
    template <class... Values>
    Rows query(const char* sql, const Values&... values) {
        Rows rows(compiled(sql));
        [[maybe_unused]] int place = 0;
        (rows.bind(++place, values), ...);
        return rows;
    }

    template <class... Values>
    void run(const char* sql, const Values&... values) {
        query(sql, values...).next();
    }

private:
    using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

    sqlite3_stmt* compiled(const char* sql);

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
    std::map<const char*, Statement> statements_;
};

} // namespace mohreh::io
