#include "othello/formats/packed_games.h"

#include "core/binary.h"
#include "core/phrase.h"

#include <algorithm>

namespace mohreh::othello {
namespace {

using core::put;
using Row = Collection::Row;

constexpr std::string_view signature = "Mohreh games 1\n";

void require(bool isSound) {
    if (!isSound)
        throw core::InputError(0, core::tr("this collection is damaged, or from a newer Mohreh"));
}

std::string_view takeBytes(std::string_view& bytes, std::size_t count) {
    require(count <= bytes.size());
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(count);
    return taken;
}

template <class Number>
Number take(std::string_view& bytes) {
    std::string_view taken = takeBytes(bytes, sizeof(Number));
    return core::take<Number>(taken);
}

Row takeRow(std::string_view& bytes, std::span<const std::uint32_t> places) {
    Row row;
    row.start.dark = take<Squares>(bytes);
    row.start.light = take<Squares>(bytes);
    row.start.toMove = take<std::uint8_t>(bytes) == 0 ? Side::Dark : Side::Light;
    for (std::uint32_t& place : row.texts) {
        const auto stored = take<std::uint32_t>(bytes);
        require(stored < places.size());
        place = places[stored];
    }
    for (std::uint16_t& count : row.lateCounts)
        count = take<std::uint16_t>(bytes);
    row.moveCount = take<std::uint8_t>(bytes);
    require(row.moveCount <= row.squares.size());
    std::ranges::copy(takeBytes(bytes, row.moveCount), row.squares.begin());
    require(std::ranges::max(row.squares) < pass);
    return row;
}

} // namespace

std::string packGames(const Collection& games) {
    std::string bytes(signature);
    put(bytes, static_cast<std::uint32_t>(games.textCount()));
    for (std::uint32_t place = 0; place < games.textCount(); ++place) {
        put(bytes, static_cast<std::uint32_t>(games.text(place).size()));
        bytes += games.text(place);
    }
    bytes.reserve(bytes.size() + games.size() * sizeof(Row));
    for (int index = 0; index < games.size(); ++index) {
        const Row& row = games.row(index);
        put(bytes, row.start.dark);
        put(bytes, row.start.light);
        put(bytes, static_cast<std::uint8_t>(row.start.toMove));
        for (const std::uint32_t place : row.texts)
            put(bytes, place);
        for (const std::uint16_t count : row.lateCounts)
            put(bytes, count);
        put(bytes, row.moveCount);
        bytes.append(row.moves().begin(), row.moves().end());
    }
    put(bytes, core::checksumOf(bytes));
    return bytes;
}

int unpackGames(std::string_view bytes, Collection& games,
                const std::function<bool(const Row&)>& isWanted) {
    bytes = core::withoutChecksum(bytes).value_or("");
    require(takeBytes(bytes, signature.size()) == signature);
    std::vector<std::uint32_t> places;
    for (auto left = take<std::uint32_t>(bytes); left > 0; --left) {
        const auto length = take<std::uint32_t>(bytes);
        places.push_back(games.placeOf(std::string(takeBytes(bytes, length))));
    }
    int count = 0;
    for (; !bytes.empty(); ++count) {
        Row row = takeRow(bytes, places);
        games.readTags(row);
        if (isWanted(row))
            games.add(row);
    }
    return count;
}

} // namespace mohreh::othello
