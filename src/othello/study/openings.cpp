#include "othello/study/openings.h"

#include "othello/formats/transcript.h"
#include "othello/study/canonical.h"

#include <map>

namespace mohreh::othello {

std::string openingName(const Game& game) {
    static const auto names = [] {
        std::map<std::uint64_t, core::Phrase> byKey;
        for (const Opening& opening : namedOpenings())
            byKey.emplace(keyOf(Game(movesIn({0, opening.moves}))), opening.name);
        return byKey;
    }();
    const auto found = names.find(keyOf(game));
    return found == names.end() ? std::string() : std::string(found->second);
}

std::string lastOpeningName(int played, const std::function<Game(int)>& gameAfter) {
    std::string name;
    for (int step = std::min(played, longestOpening); step >= 0 && name.empty(); --step)
        name = openingName(gameAfter(step));
    return name;
}

} // namespace mohreh::othello
