#include "engines/wall/wall_reader.h"

#include "core/text.h"
#include "engines/wall/stored_rand.h"
#include "engines/wall/wall_state.h"
#include "wall/game_text.h"
#include "wall/kde_board.h"

#include <QRegularExpression>

namespace mohreh::engines {
namespace {

bool holdsWallOfSeveralRows(std::string_view text) {
    try {
        const wall::Wall wall = wall::readGame(text).start;
        return wall.height() > 1 && wall.width() > 1;
    } catch (const core::InputError&) {
        return false;
    }
}

Likelihood recogniseWall(const io::Input& input) {
    static const QRegularExpression colours(R"(^[\d\s.,;|"\[\]-]+$)");
    const QStringList lines = firstLinesOf(input);
    if (lines.isEmpty())
        return Likelihood::None;
    if (wall::startsSavedGameOrId(lines[0].toStdString()))
        return Likelihood::Certain;
    const bool grid = lines.size() > 1 && lines.last().contains(colours);
    const bool letters = lines.size() > 2 && lines[1].size() == lines.last().size();
    // A bare number is a board's number only if the wall is the game that is shown.
    const bool numbered =
        wall::kdeBoardNumberIn(input.start()) && !core::isInteger(lines[0].toStdString());
    if (grid || letters || numbered || holdsWallOfSeveralRows(input.start()))
        return Likelihood::Possible;
    return Likelihood::None;
}

Loaded readWall(const io::Input& input, const BoardState& shown, const core::Progress& progress) {
    const std::string text = input.readAll(progress);
    // A bare number could also be a wall of one row, which no one plays.
    if (const auto number = wall::kdeBoardNumberIn(text); number && firstLinesOf(input).size() == 1)
        return {std::make_shared<WallState>(wall::kdeBoard(*number), wall::Rules::KSame)};
    QStringList notes;
    const wall::SavedGame read = wall::readGame(
        text, [&](const core::InputError& note) { notes << io::describe(note, input.name); },
        input.encoding);
    const WallState start(read.start,
                          read.rules.value_or(static_cast<const WallState&>(shown).rules()));
    return {.state = std::make_shared<WallState>(start.withMoves(read.moves, progress)),
            .notice = {Notice::Kind::Note, summaryOf(notes, notes.size())},
            // Saving must not turn a person's own wall file into our format.
            .canOverwriteSource = read.saved};
}

Loaded loadWall(JsonValue state, StateFolder& /*folder*/, const core::Progress& progress) {
    if (state["robot"]->is_null()) {
        const Loaded loaded =
            readWall(io::Input::ofText(textIn(state["game"]), {}), WallState(), progress);
        return {std::make_shared<WallState>(static_cast<const WallState&>(*loaded.state)
                                                .withOrigin(WallOrigin::from(state["origin"])))};
    }
    const auto part = choiceIn<wall::RobotTask::Part>(state["robot"], WallState::robotNames);
    const wall::Colour fewest = part == wall::RobotTask::Part::A ? 0 : 1;
    const wall::RobotTask task{part, numberIn(state["size"], 1, wall::maxSide),
                               numberIn(state["colours"], fewest, ~wall::Colour{0}),
                               randIn(state["rand"])};
    return {
        std::make_shared<WallState>(WallState::ofRobot(task, deltaIn(state["delta"]), progress))};
}

BoardStatePtr newWall() {
    return std::make_shared<WallState>(WallState().withOrigin({.seed = WallRecipe().seed}));
}

} // namespace

const GameType wallType{"wall",
                        QT_TRANSLATE_NOOP("games", "The wall"),
                        QT_TRANSLATE_NOOP("games", "The &wall"),
                        newWall,
                        recogniseWall,
                        readWall,
                        loadWall};

} // namespace mohreh::engines
