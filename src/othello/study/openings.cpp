#include "othello/study/openings.h"

#include "othello/formats/transcript.h"
#include "othello/study/canonical.h"

#include <unordered_map>

namespace mohreh::othello {

const Opening* openingAt(std::uint64_t key) {
    static const auto openings = [] {
        std::unordered_map<std::uint64_t, const Opening*> byKey;
        for (const Opening& opening : namedOpenings())
            byKey.emplace(keyOf(Game(movesIn({0, opening.moves}))), &opening);
        return byKey;
    }();
    const auto found = openings.find(key);
    return found == openings.end() ? nullptr : found->second;
}

std::string openingName(const Game& game) {
    const Opening* opening = openingAt(keyOf(game));
    return opening == nullptr ? std::string() : std::string(opening->name);
}

std::string lastOpeningName(int played, const std::function<Game(int)>& gameAfter) {
    std::string name;
    for (int step = std::min(played, longestOpening); step >= 0 && name.empty(); --step)
        name = openingName(gameAfter(step));
    return name;
}

} // namespace mohreh::othello
