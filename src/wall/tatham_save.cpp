#include "wall/tatham_save.h"

#include "core/phrase.h"
#include "core/text.h"
#include "wall/tatham_id.h"

#include <algorithm>

namespace mohreh::wall {
namespace {

using core::InputError;
using core::Line;

// "PARAMS  :7:5x5c3s2": a key, the length of its value, and the value.
struct Entry {
    std::string key;
    Line value;
};

Entry entryOf(const Line& line) {
    const std::string_view text = core::trimmed(line.text);
    const auto first = text.find(':');
    const auto second = text.find(':', first + 1);
    if (second == std::string_view::npos ||
        core::parseNumber<std::size_t>(text.substr(first + 1, second - first - 1)) !=
            text.size() - second - 1)
        throw InputError(line.number,
                         core::tr("this line of the saved game is damaged or cut short"));
    return {std::string(core::trimmed(text.substr(0, first))),
            {line.number, std::string(text.substr(second + 1))}};
}

const Line& valueOf(std::span<const Entry> entries, std::string_view key) {
    const auto found = std::ranges::find(entries, key, &Entry::key);
    if (found == entries.end()) {
        throw InputError(
            entries.back().value.number + 1,
            core::tr("a line that starts with {0} is missing").with(core::quoted(key)));
    }
    return found->value;
}

// "M3,4,9" lists the cells that go, numbered along the rows from the top left.
Cell playMove(const Line& move, int width, int height, Wall& wall, Rules rules) {
    std::vector<Cell> cells;
    for (const auto word :
         core::split(std::string_view(move.text).substr(move.text.starts_with('M')), ",")) {
        const int index = core::parseNumber<int>(word).value_or(-1);
        cells.push_back(index < 0 ? Cell{-1, -1} : Cell{height - 1 - index / width, index % width});
    }
    std::vector<Cell> component;
    if (!cells.empty() && wall.hasBrick(cells.front()))
        component = wall.component(cells.front());
    std::ranges::sort(cells);
    std::ranges::sort(component);
    if (cells.empty() || cells != component || !play(wall, rules, cells.front()))
        throw InputError(move.number,
                         core::tr("{0} is not a legal move here").with(core::quoted(move.text)));
    return cells.front();
}

} // namespace

bool startsTathamSave(std::string_view line) {
    return core::lowered(line.substr(0, 9)) == "savefile:";
}

SavedGame readTathamSave(std::span<const Line> lines, const NoteSink& note) {
    std::vector<Entry> entries;
    for (const Line& line : lines)
        entries.push_back(entryOf(line));
    if (const Line& name = valueOf(entries, "GAME"); name.text != "Same Game")
        throw InputError(name.number,
                         core::tr("this is not Same Game but {0}").with(core::quoted(name.text)));
    if (std::ranges::count(entries, "SAVEFILE", &Entry::key) > 1)
        throw InputError(0, core::tr("there is more than one wall here; give one to a file"));

    // PARAMS are those of the next new game.
    const Line& parameters = valueOf(entries, "CPARAMS");
    const Line& colours = valueOf(entries, "DESC");
    const Line id{colours.number, parameters.text + ':' + colours.text};
    if (!startsTathamId(id.text) || !core::isInteger(id.text.substr(0, 1)))
        throw InputError(parameters.number,
                         core::tr("this line of the saved game is damaged or cut short"));
    SavedGame game = readTathamId({&id, 1});
    const auto size = core::split(parameters.text, "xcsr");
    const int width = core::parseNumber<int>(size[0]).value_or(1);
    const int height = core::parseNumber<int>(size[1]).value_or(1);

    // The first wall is state 1, and each move or restart makes another.
    const Line& shown = valueOf(entries, "STATEPOS");
    const int shownState = core::parseNumber<int>(shown.text).value_or(0);
    Wall wall = game.start;
    int state = 1;
    for (const auto& [key, value] : entries) {
        if ((key != "MOVE" && key != "RESTART") || ++state > shownState)
            continue;
        if (key == "MOVE") {
            game.moves.push_back(playMove(value, width, height, wall, *game.rules));
        } else {
            note({value.number, core::tr("the moves before this restart are left out")});
            game.moves.clear();
            wall = game.start;
        }
    }
    if (core::parseNumber<int>(valueOf(entries, "NSTATES").text) != state || shownState < 1 ||
        shownState > state)
        throw InputError(shown.number, core::tr("the saved game has lost some of its moves"));
    if (shownState < state)
        note({shown.number, core::tr("the moves that had been undone are left out")});
    return game;
}

} // namespace mohreh::wall
