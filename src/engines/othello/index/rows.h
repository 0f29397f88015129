#pragma once

#include "io/database.h"
#include "othello/practice/card.h"
#include "othello/practice/progress.h"

// Games and cards as the database holds them. Each row starts with a checksum, and one that does
// not match counts as damage to the database.
namespace mohreh::engines {

struct IndexedGame {
    othello::Record record; // without its SGF if it has a file to itself
    std::vector<std::string> ranks;
    QString ownFile; // its name, or none
};

std::string sealed(std::string_view bytes);
std::string_view unsealed(std::string_view row);
// Rows that have the same one are the same.
quint64 checksumIn(std::string_view row);

std::string rowOf(const IndexedGame& game);
IndexedGame gameIn(std::string_view row);
std::string rowOf(const othello::GameFigures& figures);
othello::GameFigures figuresIn(std::string_view row);
othello::Card cardIn(std::string_view row);

// `file` is its game's, and empty for a slip.
void addCard(io::Database& database, const othello::Card& card, const QString& file);

} // namespace mohreh::engines
