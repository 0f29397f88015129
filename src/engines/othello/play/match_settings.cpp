#include "engines/othello/play/match_settings.h"

#include "engines/workspace/fields.h"
#include "othello/play/levels.h"

namespace mohreh::engines {
namespace {

constexpr std::array colourNames{"dark", "light", "random"};
constexpr std::array startNames{"usual", "named", "balanced", "listed"};
constexpr std::array phaseNames{"opened", "playing", "ended", "over"};

} // namespace

Json MatchSettings::stored() const {
    return {{"colour", colourNames.at(static_cast<int>(colour))},
            {"level", level},
            {"seconds", seconds},
            {"increment", increment},
            {"start", startNames.at(static_cast<int>(start))},
            {"opening", opening},
            {"list", list},
            {"aids", aids},
            {"name", name}};
}

MatchSettings MatchSettings::from(JsonValue stored) {
    if (!stored->is_object())
        return {};
    return {choiceIn<Colour>(stored["colour"], colourNames),
            numberIn(stored["level"], person, othello::topLevel),
            numberIn(stored["seconds"], 0, mostSeconds),
            numberIn(stored["increment"], 0, mostSeconds),
            choiceIn<Start>(stored["start"], startNames),
            stored["opening"].text(),
            stored["list"].text(),
            stored["aids"].flag(),
            stored["name"].text()};
}

Json MatchState::stored() const {
    Json state{{"phase", phaseNames.at(static_cast<int>(phase))},
               {"aids", aids},
               {"increment", increment},
               {"began", began.toString(Qt::ISODate)}};
    if (usersSide)
        state["usersSide"] = colourNames.at(static_cast<int>(*usersSide));
    if (clocks)
        state["clocks"] = {(*clocks)[0], (*clocks)[1]};
    return state;
}

MatchState MatchState::from(JsonValue levels, JsonValue stored) {
    MatchState state{.phase = Phase::Opened};
    for (const int side : {0, 1})
        state.levels[side] = numberIn(levels[side], person, othello::topLevel);
    if (!stored->is_object())
        return state;
    state.phase = choiceIn<Phase>(stored["phase"], phaseNames);
    state.aids = stored["aids"].flag();
    state.increment = numberIn(stored["increment"], 0, MatchSettings::mostSeconds);
    state.began = QDateTime::fromString(stored["began"].text(), Qt::ISODate);
    if (const JsonValue side = stored["usersSide"]; side->is_string())
        state.usersSide = choiceIn<othello::Side>(side, std::span(colourNames).first(2));
    if (const JsonValue clocks = stored["clocks"]; clocks->is_array()) {
        constexpr qint64 longest = std::numeric_limits<int>::max();
        state.clocks = {numberIn<qint64>(clocks[0], 0, longest),
                        numberIn<qint64>(clocks[1], 0, longest)};
    }
    return state;
}

} // namespace mohreh::engines
