#include "engines/chess/stored_script.h"

#include "chess/script.h"
#include "core/text.h"
#include "engines/workspace/fields.h"

namespace mohreh::engines {
namespace {

constexpr int pieceSteps = 32'768;
constexpr std::array<std::string_view, 4> editNames{"fill-white", "fill-black", "scatter", "clear"};

// What is on the disk already.
struct StoredPieces {
    chess::ScriptRun game;
    QStringList names;
};

std::string linesOf(const chess::ScriptRun& game, int from, int to) {
    std::string text;
    for (int index = from; index < to; ++index) {
        if (const auto& edit = game[index].edit) {
            const auto& [kind, area, count, seed] = edit->edit;
            text += fmt::format("area {} {} {} {} {} {} {}", editNames.at(static_cast<int>(kind)),
                                area.least.x, area.least.y, area.most.x, area.most.y, count, seed);
        } else {
            text += chess::writeOperation(game[index].operation);
        }
        text += '\n';
    }
    return text;
}

chess::AreaEdit editIn(const std::string& line) {
    const auto words = core::split(line, " ");
    requireSound(words.size() == 8);
    const auto number = [&]<class Number>(int index, Number /*type*/) {
        const auto value = core::parseNumber<Number>(words[index]);
        requireSound(value.has_value());
        return *value;
    };
    const auto corner = [&](int index) {
        return chess::Position{number(index, std::int64_t()), number(index + 1, std::int64_t())};
    };
    return {choiceIn<chess::AreaEdit::Kind>(Json(words[1]), editNames),
            chess::Area::between(corner(2), corner(4)), number(6, std::size_t()),
            number(7, std::uint64_t())};
}

void perform(chess::ScriptRun& game, const std::string& text, const core::Progress& progress) {
    core::LineReader lines(text);
    while (const auto line = lines.next()) {
        if (line->text.starts_with("area ")) {
            const chess::AreaEdit edit = editIn(line->text);
            requireSound(edit.fitsOn(game.board()));
            game.perform(edit, progress);
        } else if (const auto operation = chess::readOperation(*line)) {
            game.perform(*operation);
        }
    }
}

} // namespace

Json storeScript(const chess::ScriptRun& game, StateFolder& folder) {
    StoredPieces before;
    if (const auto* last = std::any_cast<StoredPieces>(&folder.lastStored))
        before = *last;
    const int unchanged =
        std::min<int>(game.stepsSharedWith(before.game) / pieceSteps, before.names.size());
    QStringList pieces;
    for (int index = 0; index < game.size() / pieceSteps; ++index) {
        if (index < unchanged && folder.keepPiece(before.names[index]))
            pieces << before.names[index];
        else
            pieces << folder.putPiece(linesOf(game, index * pieceSteps, (index + 1) * pieceSteps));
    }
    folder.lastStored = StoredPieces{game, pieces};
    return {{"pieces", pieces},
            {"script", linesOf(game, game.size() / pieceSteps * pieceSteps, game.size())}};
}

chess::ScriptRun loadScript(JsonValue state, StateFolder& folder, const core::Progress& progress) {
    const QStringList pieces = state["pieces"].texts();
    const auto progressIn = [&](qsizetype piece) -> core::Progress {
        return [&, piece](double done) {
            progress((static_cast<double>(piece) + done) / static_cast<double>(pieces.size() + 1));
        };
    };
    chess::ScriptRun game;
    for (qsizetype index = 0; index < pieces.size(); ++index) {
        progressIn(index)(0);
        perform(game, folder.piece(pieces[index]), progressIn(index));
        requireSound(game.size() == (index + 1) * pieceSteps);
    }
    perform(game, textIn(state["script"]), progressIn(pieces.size()));
    game.seek(numberIn(state["cursor"], 0, game.size()), progressIn(pieces.size()));
    folder.lastStored = StoredPieces{game, pieces};
    return game;
}

} // namespace mohreh::engines
