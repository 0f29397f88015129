#include "othello/formats/wthor.h"

#include "core/encoding.h"
#include "core/phrase.h"
#include "core/text.h"

namespace mohreh::othello {
namespace {

using core::InputError;

constexpr std::size_t gameBytes = 68;

unsigned numberAt(std::string_view bytes, std::size_t at, int size = 1) {
    unsigned number = 0;
    while (size-- > 0)
        number = number << 8 | static_cast<unsigned char>(bytes[at + size]);
    return number;
}

std::string nameAt(const std::vector<std::string>& names, unsigned index) {
    return index < names.size() ? names[index] : fmt::format("#{}", index);
}

Record recordOf(std::string_view bytes, const WthorNames& names, unsigned year) {
    Replay replay;
    replay.record().moves.reserve(60);
    for (std::size_t at = 8; at < gameBytes && bytes[at] != 0; ++at) {
        const unsigned rank = numberAt(bytes, at) / 10 - 1;
        const unsigned file = numberAt(bytes, at) % 10 - 1;
        if (rank > 7 || file > 7)
            throw InputError(0, core::tr("move {0} is not on the board").with(at - 7));
        replay.play(static_cast<Square>(8 * rank + file), 0);
    }
    const std::string_view padding = bytes.substr(8 + replay.record().moves.size());
    if (padding.find_first_not_of('\0') != std::string_view::npos)
        throw InputError(
            0, core::tr("move {0} is not on the board").with(replay.record().moves.size() + 1));
    replay.record().tags = {nameAt(names.players, numberAt(bytes, 2, 2)),
                            nameAt(names.players, numberAt(bytes, 4, 2)),
                            nameAt(names.tournaments, numberAt(bytes, 0, 2)),
                            "",
                            std::to_string(year),
                            resultFor(2.0 * numberAt(bytes, 6) - 64)};
    return std::move(replay.record());
}

} // namespace

// The header starts with the day on which the file was made, in bytes that no text has.
bool isWthor(std::string_view start) {
    return start.size() >= wthorHeaderBytes && start[0] >= 19 && start[0] <= 21 &&
           numberAt(start, 2) <= 12 && numberAt(start, 3) <= 31;
}

bool isWthorNames(std::string_view start) {
    return isWthor(start) && numberAt(start, 4, 4) == 0 && numberAt(start, 8, 2) != 0;
}

void WthorNames::add(std::string_view bytes) {
    if (!isWthorNames(bytes))
        return;
    const std::size_t count = numberAt(bytes, 8, 2);
    const std::size_t size = (bytes.size() - wthorHeaderBytes) / count;
    if (size != 20 && size != 26)
        return;
    auto& names = size == 20 ? players : tournaments;
    names.clear();
    for (std::size_t index = 0; index < count; ++index) {
        const std::string_view field = bytes.substr(wthorHeaderBytes + index * size, size);
        names.push_back(
            core::toUtf8(core::trimmed(field.substr(0, field.find('\0'))), "windows-1252"));
    }
}

void readWthor(const core::LineReader::Source& source, const WthorNames& names,
               const RecordSink& sink) {
    std::string buffer;
    std::size_t at = 0;
    const auto take = [&](std::size_t size) {
        for (std::string more; buffer.size() - at < size && !(more = source()).empty(); at = 0)
            buffer.erase(0, at).append(more);
        const std::string_view bytes = std::string_view(buffer).substr(at, size);
        at += bytes.size();
        return bytes;
    };
    const std::string header(take(wthorHeaderBytes));
    if (isWthorNames(header))
        throw InputError(
            0, core::tr("this is a WTHOR list of names; open a .wtb file that lies beside it"));
    if (header[12] != 0 && header[12] != 8)
        throw InputError(0, core::tr("the board's size is {0}, not 8").with(numberAt(header, 12)));
    if (header[13] != 0)
        throw InputError(0, core::tr("this WTHOR file holds puzzles, not games"));
    const unsigned count = numberAt(header, 4, 4);
    for (unsigned index = 0; index < count; ++index) {
        const std::string_view bytes = take(gameBytes);
        if (bytes.size() < gameBytes)
            throw InputError(
                0, core::tr("the file ends after {0} of its {1} games").with(index, count));
        sink.attempt(static_cast<int>(index + 1),
                     [&] { return recordOf(bytes, names, numberAt(header, 10, 2)); });
    }
    const std::size_t more = take(gameBytes).size();
    const core::Phrase leftOut =
        core::tr("what follows the {0} games that its header counts is left out");
    if (more == gameBytes)
        sink.skip({0, leftOut.with(count)});
    else if (more > 0)
        sink.tell({0, leftOut.with(count)});
}

} // namespace mohreh::othello
