#pragma once

#include "io/cache.h"

#include <memory>

// The database of what Othello's plain files give. Whoever changes a table, a row's form, or
// what is derived, changes the number in its name.
namespace mohreh::engines {

inline constexpr const char* indexFileName = "index-2.sqlite";

inline constexpr const char* indexSchema = R"(
CREATE TABLE IF NOT EXISTS facts(name PRIMARY KEY, value) WITHOUT ROWID;

-- My games. A file with no stamp is read at each scan.
CREATE TABLE IF NOT EXISTS files(name PRIMARY KEY, stamp, awaitsReview) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS unreviewed ON files(name) WHERE awaitsReview;
CREATE TABLE IF NOT EXISTS games(file, number, game, PRIMARY KEY(file, number)) WITHOUT ROWID;
-- Of the games in which the user played just one side.
CREATE TABLE IF NOT EXISTS figures(file, number, figures, PRIMARY KEY(file, number)) WITHOUT ROWID;

-- A slip's card has no file. A position goes by its key, which is the same in any symmetry.
CREATE TABLE IF NOT EXISTS cards(position, file, weight, card, phase);
CREATE INDEX IF NOT EXISTS cardsOfFile ON cards(file);
CREATE INDEX IF NOT EXISTS cardsAt ON cards(position);
-- A position's card is its last slip, or else its weightiest mistake.
CREATE VIEW IF NOT EXISTS cardsInOrder AS
    SELECT * FROM cards ORDER BY file IS NULL DESC, iif(file IS NULL, rowid, weight) DESC, file;

-- Each position that has a card, with its weight, or that has been practised.
CREATE TABLE IF NOT EXISTS deck(position INTEGER PRIMARY KEY, weight, due DEFAULT 0,
    interval DEFAULT 0, last);
CREATE TRIGGER IF NOT EXISTS cardAdded AFTER INSERT ON cards BEGIN
    INSERT OR IGNORE INTO deck(position) VALUES (new.position);
    UPDATE deck
        SET weight = (SELECT weight FROM cardsInOrder WHERE position = new.position LIMIT 1)
        WHERE position = new.position;
END;
CREATE TRIGGER IF NOT EXISTS cardRemoved AFTER DELETE ON cards BEGIN
    UPDATE deck
        SET weight = (SELECT weight FROM cardsInOrder WHERE position = old.position LIMIT 1)
        WHERE position = old.position;
END;
CREATE TABLE IF NOT EXISTS slips(line);
CREATE TABLE IF NOT EXISTS sittings(began UNIQUE, wrong, hinted, right);
CREATE TABLE IF NOT EXISTS endgames(day, rating); -- after each

CREATE TABLE IF NOT EXISTS reviews(play PRIMARY KEY, review);
)";

using CachePtr = std::shared_ptr<io::Cache>;

// Empty if there is none.
inline QString factIn(io::Database& database, std::string_view name) {
    auto rows = database.query("SELECT value FROM facts WHERE name = ?", name);
    return rows.next() ? rows.text(0) : QString();
}

inline void setFact(io::Database& database, std::string_view name, const QString& value) {
    database.run("REPLACE INTO facts VALUES (?, ?)", name, value);
}

} // namespace mohreh::engines
