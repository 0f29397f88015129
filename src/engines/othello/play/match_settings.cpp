#include "engines/othello/play/match_settings.h"

#include "engines/workspace/fields.h"
#include "othello/play/levels.h"

namespace mohreh::engines {
namespace {

constexpr std::array colourNames{"dark", "light", "random"};
constexpr std::array startNames{"usual", "named", "balanced", "listed"};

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
            {"name", name},
            {"bothColours", playsBothColours}};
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
            stored["name"].text(),
            stored["bothColours"].flag()};
}

} // namespace mohreh::engines
