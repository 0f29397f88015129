#include "engines/wall/kept_lines.h"

#include "engines/workspace/fields.h"

namespace mohreh::engines {

KeptLines::KeptLines(Engine& engine) : QObject(&engine) {
    const auto stored = [this] {
        return [lines = lines_](StateFolder&) {
            Json games = Json::array();
            for (const auto& line : lines)
                games.push_back(
                    wall::writeGame(line->game.start, *line->game.rules, line->game.moves));
            return Json{{"games", games}};
        };
    };
    autosave_ = new Autosave(engine.workspace, "wall-lines", stored, this);
}

KeptLines::Lines KeptLines::linesIn(JsonValue state, const core::Progress& progress) {
    Lines lines;
    for (const JsonValue text : state["games"].items()) {
        progress(-1);
        wall::SavedGame game = wall::readGame(textIn(text));
        requireSound(game.saved);
        const wall::Score score = replay(game.start, *game.rules, game.moves).score;
        lines.push_back(std::make_shared<Line>(Line{std::move(game), score}));
    }
    return lines;
}

void KeptLines::resume() {
    autosave_->resume([this](JsonValue state, StateFolder&, const core::Progress& progress) {
        return [this, stored = linesIn(state, progress)] {
            const Lines meanwhile = lines_;
            lines_ = stored;
            for (const auto& line : meanwhile)
                offer(line->game.start, *line->game.rules, line->game.moves, line->score);
        };
    });
}

KeptLines::Lines::const_iterator KeptLines::find(const wall::Wall& start, wall::Rules rules) const {
    return std::ranges::find_if(lines_, [&](const auto& line) {
        return line->game.rules == rules && line->game.start == start;
    });
}

std::vector<wall::Cell> KeptLines::lineFor(const wall::Wall& start, wall::Rules rules) const {
    const auto found = find(start, rules);
    return found == lines_.end() ? std::vector<wall::Cell>() : (*found)->game.moves;
}

void KeptLines::offer(const wall::Wall& start, wall::Rules rules, std::vector<wall::Cell> moves,
                      wall::Score score) {
    auto line = std::make_shared<const Line>(Line{{start, rules, std::move(moves), true}, score});
    if (const auto known = find(start, rules); known != lines_.end()) {
        const bool isBetter = score > (*known)->score;
        if (!isBetter && known + 1 == lines_.end())
            return;
        if (!isBetter)
            line = *known;
        lines_.erase(known);
    }
    lines_.push_back(line);
    if (lines_.size() > mostWalls)
        lines_.erase(lines_.begin());
    autosave_->schedule();
}

} // namespace mohreh::engines
