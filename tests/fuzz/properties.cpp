#include "fuzz/properties.h"
#include "othello/practice/history.h"
#include "problems/wall_variant.h"

#include "chess/script.h"
#include "core/encoding.h"
#include "core/text.h"
#include "engines/batch/stored_results.h"
#include "engines/check/stored_check.h"
#include "engines/chess/chess_reader.h"
#include "engines/othello/othello_reader.h"
#include "engines/wall/wall_reader.h"
#include "io/stored_line.h"
#include "othello/formats/formats.h"
#include "othello/formats/sgf.h"
#include "othello/formats/text_reader.h"
#include "othello/protocols/gtp.h"
#include "othello/protocols/nboard.h"
#include "wall/game_text.h"
#include "wall/wall_text.h"

#include <algorithm>

namespace mohreh::test {
namespace {

using core::InputError;
using core::LineReader;

void checkMessage(const InputError& error) {
    require(error.line() >= 0 && *error.what() != 0, "a refusal has a place and a cause");
    require(core::isUtf8(error.describe("f")), "a message is UTF-8");
}

// None if the input is refused.
template <class Read>
auto attempt(const Read& read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const InputError& error) {
        checkMessage(error);
        return std::nullopt;
    }
}

std::optional<std::vector<std::string>> linesOf(const LineReader::Source& source) {
    return attempt([&] {
        std::vector<std::string> lines;
        LineReader reader(source);
        while (const auto line = reader.next())
            lines.push_back(line->text);
        return lines;
    });
}

bool text(std::string_view bytes) {
    const auto lines = linesOf(LineReader::sourceOf(bytes));
    std::size_t sent = 0;
    const auto byteByByte = [&] {
        return std::string(bytes.substr(std::min(sent++, bytes.size()), 1));
    };
    // A guess depends on how much had arrived when it was needed.
    require(!core::isUtf8(bytes) || linesOf(byteByByte) == lines,
            "it does not matter how the bytes arrive");
    for (const std::string& line : lines.value_or(std::vector<std::string>()))
        require(core::cleaned(line) == line && core::isUtf8(line), "a line is clean UTF-8");
    return lines.has_value();
}

void checkRecord(const othello::Record& record) {
    using namespace othello;
    Game game(record.start);
    require(std::ranges::all_of(record.moves, [&](Square move) { return game.play(move); }),
            "a record's moves are legal");
    require(std::abs(record.year()) < 10'000, "a year has four digits");
    for (const Format format : {Format::Transcript, Format::Judge, Format::Ggf, Format::Sgf}) {
        if (format < Format::Obf && record.start != Setup())
            continue;
        const auto again = readRecords(write(record, format));
        require(again.size() == 1 && again[0].end() == game && again[0].moves == record.moves,
                "a game that is written reads back");
        require(format != Format::Sgf || record.sgf.empty() || again[0].sgf == record.sgf,
                "SGF keeps the whole tree");
    }
    require(readRecords(write(record, Format::Obf)).at(0).start == record.lastPosition(),
            "a position that is written reads back");
}

bool games(const std::function<void(const othello::RecordSink&)>& read) {
    std::vector<othello::Record> records;
    attempt([&] {
        read({[&](othello::Record&& record) { records.push_back(std::move(record)); }, checkMessage,
              checkMessage, checkRecord});
        return true;
    });
    std::ranges::for_each(records, checkRecord);
    return !records.empty();
}

// Transcripts, positions, PGN, JSON and score sheets, among other text.
bool textGames(std::string_view bytes) {
    othello::startsTaggedFormat(bytes);
    LineReader lines(bytes);
    return games([&](const auto& sink) { othello::readTextGames(lines, sink); });
}

// With GGF, which shares its syntax, and with the choice of format.
bool sgf(std::string_view bytes) {
    othello::startsTaggedFormat(bytes);
    return games(
        [&](const auto& sink) { othello::readRecords(LineReader::sourceOf(bytes), sink); });
}

bool wthor(std::string_view bytes) {
    othello::WthorNames names;
    names.add(bytes);
    return othello::isWthor(bytes) &&
           games([&](const auto& sink) { readWthor(LineReader::sourceOf(bytes), names, sink); });
}

bool script(std::string_view bytes) {
    using namespace chess;
    const auto operations = attempt([&] {
        std::vector<Operation> read;
        LineReader lines(bytes);
        while (const auto line = lines.next()) {
            attempt([&] { return readPosition(*line); });
            if (const auto operation = readOperation(*line))
                read.push_back(*operation);
        }
        return read;
    });
    Board board;
    for (const Operation& operation : operations.value_or(std::vector<Operation>())) {
        require(readOperation({1, writeOperation(operation)}) == operation, "a line reads back");
        const Outcome outcome = apply(board, operation);
        undo(board, operation, outcome);
        require(apply(board, operation) == outcome, "an operation can be taken back");
    }
    return operations.has_value();
}

// Bare walls, Tatham's IDs and saved games.
bool wallGame(std::string_view bytes) {
    using namespace wall;
    const auto game = attempt([&] { return readGame(bytes, checkMessage); });
    if (!game)
        return false;
    const Rules rules = game->rules.value_or(Rules::Olympiad);
    require(game->start.width() <= maxSide && game->start.height() <= maxSide, "a wall has limits");
    require(readGame(writeGame(game->start, rules, game->moves)) ==
                SavedGame{game->start, rules, game->moves, true},
            "a game that is written reads back");
    return true;
}

bool solution(std::string_view bytes) {
    const auto stored = attempt([&] { return io::storedLinesIn(bytes).front(); });
    if (stored) {
        static const wall::Wall start = wall::readWall("123\n321\n112");
        require(
            replay(start, stored->rules.value_or(wall::Rules::Olympiad), stored->moves).played <= 9,
            "a wall lasts no more moves than it has bricks");
    }
    return stored.has_value();
}

bool variant(std::string_view bytes) {
    const auto read = attempt([&] { return problems::readVariant(bytes); });
    require(!read || problems::readVariant(writeVariant(*read)) == *read, "a variant reads back");
    return read.has_value();
}

bool history(std::string_view bytes) {
    const auto eventsIn = [](std::string_view text, bool& isSound) {
        std::vector<othello::PracticeEvent> events;
        othello::readHistory(
            LineReader::sourceOf(text), [&](const auto& event) { events.push_back(event); },
            [&](const InputError& error) {
                checkMessage(error);
                isSound = false;
            });
        return events;
    };
    bool isSound = true;
    for (const othello::PracticeEvent& event : eventsIn(bytes, isSound)) {
        bool isWrittenSound = true;
        const std::string line = historyLine(event);
        const auto again = eventsIn(line, isWrittenSound);
        require(isWrittenSound && again.size() == 1 && historyLine(again[0]) == line,
                "an event reads back");
    }
    return isSound;
}

io::Json gameStoredAgain(const engines::GameType& type, io::JsonValue stored) {
    engines::StateFolder folder("no folder");
    const engines::Loaded loaded = type.readStored(stored, folder, [calls = 0](double) mutable {
        if (++calls > 5)
            throw InputError(0, "millions of pawns would only be slow");
    });
    io::Json state = loaded.state->store(folder);
    state["cursor"] = loaded.state->cursor();
    return state;
}

io::Json storedAgain(const QByteArray& name, io::JsonValue state) {
    using namespace engines;
    for (const GameType& type : {othelloType, chessType, wallType}) {
        if (name == type.name)
            return gameStoredAgain(type, state);
    }
    if (name == "folder")
        return storedForm(folderRowsIn(state));
    if (name == "check")
        return storedForm(checkResultsIn(state));
    return storedForm(partResultIn(state), partStatusIn(state));
}

// The name of a folder of the workspace on the first line, and then its state.
bool workspace(std::string_view bytes) {
    const QByteArray all = QByteArrayView(bytes).toByteArray();
    const QByteArray name = all.left(all.indexOf('\n'));
    const auto state =
        attempt([&] { return storedAgain(name, io::parseJson(bytes.substr(name.size()))); });
    require(!state || storedAgain(name, *state) == *state, "what is stored comes back the same");
    return state.has_value();
}

// It has no time to think.
othello::ProtocolPlayer& hastyPlayer() {
    static othello::ProtocolPlayer player{othello::Searcher({1, 1 << 20}), 1, 0.0, {}, {}, "1"};
    player.depth = 1;
    return player;
}

bool gtp(std::string_view bytes) {
    othello::Gtp engine(hastyPlayer());
    bool obeyed = true;
    for (const std::string_view line : core::split(bytes, "\n")) {
        const std::string answer = engine.answer(line);
        require(answer.empty() ||
                    (answer.find_first_of("=?") == 0 && answer.find("\n\n") == answer.size() - 2),
                "an answer ends with its only blank line");
        obeyed = obeyed && !answer.starts_with('?');
    }
    return obeyed;
}

bool nboard(std::string_view bytes) {
    std::vector<std::string> said;
    {
        othello::NBoard engine(hastyPlayer(),
                               [&](const std::string& line) { said.push_back(line); });
        for (const std::string_view line : core::split(bytes, "\n"))
            engine.take(core::cleaned(line));
        engine.take("ping 77");
    }
    require(!said.empty() && said.back() == "pong 77", "the dialogue goes on");
    return std::ranges::none_of(said, [](const std::string& line) {
        require(line.find('\n') == std::string::npos, "an answer is one line");
        return line.starts_with("status Error");
    });
}

} // namespace

void require(bool holds, const char* promise) {
    if (!holds)
        throw std::logic_error(promise);
}

const std::map<std::string, Property>& properties() {
    static const std::map<std::string, Property> all{
        {"text", text},           {"transcript", textGames},
        {"pgn", textGames},       {"sgf", sgf},
        {"wthor", wthor},         {"script", script},
        {"wall", wallGame},       {"solution", solution},
        {"workspace", workspace}, {"gtp", gtp},
        {"nboard", nboard},       {"sheet", textGames},
        {"variant", variant},     {"history", history},
        {"zip", zipHolds},        {"package", packageHolds}};
    return all;
}

} // namespace mohreh::test
