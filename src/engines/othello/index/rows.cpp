#include "engines/othello/index/rows.h"

#include "io/cache.h"
#include "othello/study/canonical.h"

#include <QDataStream>
#include <QtEndian>

namespace mohreh::engines {
namespace {

using othello::Moves;
using othello::Setup;

constexpr std::size_t checksumBytes = sizeof(quint64);

quint64 checksumOf(std::string_view bytes) {
    return std::hash<std::string_view>()(bytes);
}

class RowWriter {
public:
    template <class... Fields>
    std::string operator()(const Fields&... fields) {
        (put(fields), ...);
        return sealed(bytes_.toStdString());
    }

private:
    void put(std::integral auto number) { stream_ << static_cast<qint64>(number); }
    void put(const std::string& text) { stream_ << QByteArray::fromStdString(text); }
    void put(const Moves& moves) { put(std::string(moves.begin(), moves.end())); }
    void put(const Setup& setup) {
        put(setup.dark);
        put(setup.light);
        put(static_cast<int>(setup.toMove));
    }

    QByteArray bytes_;
    QDataStream stream_{&bytes_, QIODevice::WriteOnly};
};

class RowReader {
public:
    explicit RowReader(std::string_view row)
        : stream_(QByteArrayView(unsealed(row)).toByteArray()) {}

    template <class... Fields>
    void operator()(Fields&... fields) {
        (get(fields), ...);
        io::Cache::require(stream_.status() == QDataStream::Ok && stream_.atEnd());
    }

private:
    template <std::integral Number>
    void get(Number& number) {
        qint64 stored = 0;
        stream_ >> stored;
        number = static_cast<Number>(stored);
    }
    void get(std::string& text) {
        QByteArray stored;
        stream_ >> stored;
        text = stored.toStdString();
    }
    void get(Moves& moves) {
        std::string stored;
        get(stored);
        moves.assign(stored.begin(), stored.end());
    }
    void get(Setup& setup) {
        int toMove = 0;
        get(setup.dark);
        get(setup.light);
        get(toMove);
        setup.toMove = static_cast<othello::Side>(toMove);
    }

    QDataStream stream_;
};

} // namespace

std::string sealed(std::string_view bytes) {
    std::string row(checksumBytes, '\0');
    qToLittleEndian(checksumOf(bytes), row.data());
    return row.append(bytes);
}

quint64 checksumIn(std::string_view row) {
    io::Cache::require(row.size() >= checksumBytes);
    return qFromLittleEndian<quint64>(row.data());
}

std::string_view unsealed(std::string_view row) {
    const quint64 stated = checksumIn(row);
    row.remove_prefix(checksumBytes);
    io::Cache::require(checksumOf(row) == stated);
    return row;
}

std::string rowOf(const IndexedGame& game) {
    const auto& [start, moves, tags, sgf, cameAsSgf] = game.record;
    std::vector<std::string> ranks = game.ranks;
    ranks.resize(2);
    return RowWriter()(start, moves, tags.dark, tags.light, tags.event, tags.place, tags.date,
                       tags.result, sgf, cameAsSgf, ranks[0], ranks[1], game.ownFile.toStdString());
}

IndexedGame gameIn(std::string_view row) {
    IndexedGame game{{}, {"", ""}, {}};
    auto& [start, moves, tags, sgf, cameAsSgf] = game.record;
    std::string ownFile;
    RowReader{row}(start, moves, tags.dark, tags.light, tags.event, tags.place, tags.date,
                   tags.result, sgf, cameAsSgf, game.ranks[0], game.ranks[1], ownFile);
    game.ownFile = QString::fromStdString(ownFile);
    return game;
}

// What is not known is -1.
std::string rowOf(const othello::GameFigures& figures) {
    std::string reasons;
    for (const othello::Reason::Kind kind : figures.reasons)
        reasons += static_cast<char>(kind);
    const auto& [opening, midgame, endgame] = figures.losses;
    return RowWriter()(figures.date, figures.isReviewed, opening.value_or(-1), midgame.value_or(-1),
                       endgame.value_or(-1), reasons, figures.level,
                       figures.outcome ? static_cast<int>(*figures.outcome) : -1);
}

othello::GameFigures figuresIn(std::string_view row) {
    othello::GameFigures figures;
    std::array<int, othello::phases> losses{};
    std::string reasons;
    int outcome = 0;
    RowReader{row}(figures.date, figures.isReviewed, losses[0], losses[1], losses[2], reasons,
                   figures.level, outcome);
    for (int phase = 0; phase < othello::phases; ++phase) {
        if (losses[phase] >= 0)
            figures.losses[phase] = losses[phase];
    }
    for (const char kind : reasons)
        figures.reasons.push_back(static_cast<othello::Reason::Kind>(kind));
    if (outcome >= 0)
        figures.outcome = static_cast<othello::Outcome>(outcome);
    return figures;
}

othello::Card cardIn(std::string_view row) {
    othello::Card card{};
    Setup position;
    Moves lastMove;
    RowReader{row}(position, card.played, card.best, card.loss, card.exact, card.repertoireMoves,
                   card.line, lastMove, card.source, card.refutation, card.value, card.isConfirmed,
                   card.file);
    card.position = othello::Game(position);
    if (!lastMove.empty())
        card.lastMove = lastMove.front();
    return card;
}

void addCard(io::Database& database, const othello::Card& card, const QString& file) {
    const Moves lastMove = card.lastMove ? Moves{*card.lastMove} : Moves();
    const std::string row =
        RowWriter()(card.position.setup(), card.played, card.best, card.loss, card.exact,
                    card.repertoireMoves, card.line, lastMove, card.source, card.refutation,
                    card.value, card.isConfirmed, file.toStdString());
    database.run("INSERT INTO cards VALUES (?, nullif(?, x''), ?, ?, ?)",
                 static_cast<qint64>(keyOf(card.position)), file, card.weight(), row,
                 othello::phaseAt(card.position.position().emptyCount()));
}

} // namespace mohreh::engines
