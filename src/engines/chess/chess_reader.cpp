#include "engines/chess/chess_reader.h"

#include "engines/chess/chess_state.h"
#include "engines/chess/stored_script.h"

#include <QRegularExpression>

namespace mohreh::engines {
namespace {

// Counting is quick, while running a script as far as the limit would take gigabytes.
void refuseTooManyLines(const core::LineReader::Source& source) {
    std::int64_t feeds = 0;
    std::int64_t returns = 0;
    for (std::string bytes = source(); !bytes.empty(); bytes = source()) {
        feeds += std::ranges::count(bytes, '\n');
        returns += std::ranges::count(bytes, '\r');
        chess::ScriptRun::checkLineCount(std::max(feeds, returns));
    }
}

Likelihood recogniseChess(const io::Input& input) {
    static const QRegularExpression operation(
        R"(^((print\()?(board\.)?(add|remove|move|is_mate)\b|# infinite chess$))");
    if (firstLinesOf(input, "# infinite chess").value(0).contains(operation))
        return Likelihood::Certain;
    return Likelihood::None;
}

Loaded readChess(const io::Input& input, const BoardState& /*shown*/,
                 const core::Progress& progress) {
    if (input.size > chess::ScriptRun::mostSteps)
        refuseTooManyLines(input.open([&](double) { progress(0); }));
    core::LineReader lines(input.open(progress), input.encoding);
    bool plain = true; // or else Save would wipe out a person's comments
    const auto game = std::make_shared<ChessState>(chess::ScriptRun::read(lines, plain));
    return {.state = game, .canOverwriteSource = plain};
}

Loaded loadChess(JsonValue state, StateFolder& folder, const core::Progress& progress) {
    return {std::make_shared<ChessState>(loadScript(state, folder, progress))};
}

BoardStatePtr newChess() {
    return std::make_shared<ChessState>();
}

} // namespace

const GameType chessType{"chess",
                         QT_TRANSLATE_NOOP("games", "Infinite chess"),
                         QT_TRANSLATE_NOOP("games", "Infinite &chess"),
                         newChess,
                         recogniseChess,
                         readChess,
                         loadChess};

} // namespace mohreh::engines
