#include "engines/game_type.h"

#include "core/text.h"
#include "engines/chess/chess_engine.h"
#include "engines/chess/chess_reader.h"
#include "engines/othello/othello_engine.h"
#include "engines/othello/othello_reader.h"
#include "engines/wall/wall_engine.h"
#include "engines/wall/wall_reader.h"
#include "engines/workspace/fields.h"
#include "io/files.h"

namespace mohreh::engines {
namespace {

template <class ItsGame>
BoardStatePtr newGame() {
    return std::make_shared<ItsGame>();
}

template <class ItsEngine>
GameEngine* makeEngine(const GameType& type, Workspace& workspace, QObject* hub) {
    return new ItsEngine(type, workspace, hub);
}

constexpr std::array<GameType, 3> table{{
    {"othello", QT_TRANSLATE_NOOP("games", "Othello"), QT_TRANSLATE_NOOP("games", "&Othello"),
     newGame<OthelloState>, recogniseOthello, readOthello, loadOthello, makeEngine<OthelloEngine>},
    {"chess", QT_TRANSLATE_NOOP("games", "Infinite chess"),
     QT_TRANSLATE_NOOP("games", "Infinite &chess"), newGame<ChessState>, recogniseChess, readChess,
     loadChess, makeEngine<ChessEngine>},
    {"wall", QT_TRANSLATE_NOOP("games", "The wall"), QT_TRANSLATE_NOOP("games", "The &wall"),
     newGame<WallState>, recogniseWall, readWall, loadWall, makeEngine<WallEngine>},
}};

} // namespace

std::span<const GameType> gameTypes() {
    return table;
}

Loaded GameType::readInput(const io::Input& input, const BoardState& shown,
                           const core::Progress& progress) const {
    Loaded loaded = io::namingErrors(input.name, [&] {
        io::checkFileSize(input.size, io::maxStreamedBytes);
        return read(input, shown, progress);
    });
    if (loaded.source.path.isEmpty())
        loaded.source = input.file;
    return loaded;
}

Loaded GameType::readStored(JsonValue state, StateFolder& folder,
                            const core::Progress& progress) const {
    Loaded loaded;
    if (load != nullptr)
        loaded = load(state, folder, progress);
    else
        loaded = read(io::Input::ofText(textIn(state["game"]), name), *newGame(), progress);
    loaded.state = loaded.state->seek(numberIn(state["cursor"], 0, loaded.state->moveCount()));
    return loaded;
}

const GameType& recognise(const io::Input& input, std::span<const GameType> types,
                          const GameType& shown) {
    const GameType* surest = &shown;
    Match best = shown.recognise(input);
    for (const GameType& type : types) {
        if (best == Match::Certain || &type == &shown)
            continue;
        if (const Match match = type.recognise(input); match > best) {
            best = match;
            surest = &type;
        }
    }
    return *surest;
}

QStringList firstLinesOf(const io::Input& input, std::string_view heading) {
    QStringList lines;
    try {
        core::LineReader reader(input.start());
        for (auto line = reader.next(); line && lines.size() < 4; line = reader.next()) {
            if (!line->text.starts_with('#') || line->text == heading)
                lines << QString::fromStdString(core::lowered(line->text.substr(0, 400)));
        }
    } catch (const core::InputError&) {
        return lines;
    }
    return lines;
}

} // namespace mohreh::engines
