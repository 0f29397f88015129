#include "engines/othello/play/match.h"

#include "othello/play/levels.h"

namespace mohreh::engines {

using othello::Side;

namespace {

constexpr std::array sideNames{"dark", "light"};
constexpr std::array phaseNames{"opened", "playing", "ended", "over"};

} // namespace

bool Match::isCompetitive() const {
    return phase == Phase::Playing && (isAgainstComputer() || clocks || !aids);
}

std::array<bool, 2> Match::usersSides() const {
    if (usersSide && !isAgainstComputer())
        return {usersSide == Side::Dark, usersSide == Side::Light};
    return {levelOf(Side::Dark) == person, levelOf(Side::Light) == person};
}

Json Match::stored() const {
    Json state{{"phase", phaseNames.at(static_cast<int>(phase))},
               {"aids", aids},
               {"increment", increment},
               {"began", began.toString(Qt::ISODate)},
               {"series", {series.won, series.drawn, series.lost}},
               {"repeatsStart", repeatsStart}};
    if (usersSide)
        state["usersSide"] = sideNames.at(static_cast<int>(*usersSide));
    if (clocks)
        state["clocks"] = *clocks;
    return state;
}

Match Match::from(JsonValue levels, JsonValue stored) {
    Match match{.phase = Phase::Opened};
    for (const int side : {0, 1})
        match.levels[side] = numberIn(levels[side], person, othello::topLevel);
    if (!stored->is_object())
        return match;
    match.phase = choiceIn<Phase>(stored["phase"], phaseNames);
    match.aids = stored["aids"].flag();
    match.increment = numberIn(stored["increment"], 0, MatchSettings::mostSeconds);
    match.began = QDateTime::fromString(stored["began"].text(), Qt::ISODate);
    match.repeatsStart = stored["repeatsStart"].flag();
    if (const JsonValue series = stored["series"]; series->is_array()) {
        constexpr int most = 100'000'000;
        match.series = {numberIn(series[0], 0, most), numberIn(series[1], 0, most),
                        numberIn(series[2], 0, most)};
    }
    if (const JsonValue side = stored["usersSide"]; side->is_string())
        match.usersSide = choiceIn<Side>(side, sideNames);
    if (const JsonValue clocks = stored["clocks"]; clocks->is_array()) {
        constexpr qint64 longest = std::numeric_limits<int>::max();
        match.clocks = {numberIn<qint64>(clocks[0], 0, longest),
                        numberIn<qint64>(clocks[1], 0, longest)};
    }
    return match;
}

} // namespace mohreh::engines
