#include "othello/study/openings.h"

#include "core/phrase.h"
#include "othello/formats/transcript.h"
#include "othello/study/canonical.h"

#include <map>

namespace mohreh::othello {
namespace {

// A function, because the language can change.
std::array<std::pair<const char*, std::string>, 30> openings() {
    return {{
        {"f5d6", core::tr("Perpendicular")},
        {"f5d6c3d3c4", core::tr("Tiger")},
        {"f5d6c3d3c4b3", core::tr("Aubrey")},
        {"f5d6c3d3c4f4c5b3c2", core::tr("Rose-Bill")},
        {"f5d6c3d3c4f4c5b3c2e6", core::tr("Tamenori")},
        {"f5d6c3d3c4f4e3", core::tr("Brightwell")},
        {"f5d6c3d3c4f4e6", core::tr("Leader's Tiger")},
        {"f5d6c3d3c4f4f6", core::tr("Stephenson")},
        {"f5d6c3d3c4f4f6b4", core::tr("Kung")},
        {"f5d6c3d3c4f4f6f3", core::tr("Comp'Oth")},
        {"f5d6c3d3c4f4f6g5", core::tr("No-Kung")},
        {"f5d6c4d3c5", core::tr("Cat")},
        {"f5d6c4d3e6", core::tr("Italian")},
        {"f5d6c4g5", core::tr("No-Cat")},
        {"f5d6c5f4d3", core::tr("Horse")},
        {"f5d6c5f4e3c6d3f3", core::tr("Ralle")},
        {"f5d6c5f4e3c6d3f6e6d7", core::tr("Rose")},
        {"f5d6c5f4e3c6e6", core::tr("Inoue")},
        {"f5d6c5f4e3c6f3", core::tr("Shaman")},
        {"f5f4", core::tr("Parallel")},
        {"f5f6", core::tr("Diagonal")},
        {"f5f6e6f4c3", core::tr("Buffalo")},
        {"f5f6e6f4e3", core::tr("Cow")},
        {"f5f6e6f4e3c5c4", core::tr("Rose-v-Toth")},
        {"f5f6e6f4e3c5c4e7", core::tr("Tanida")},
        {"f5f6e6f4e3c5g5", core::tr("Bat")},
        {"f5f6e6f4e3d6", core::tr("Chimney")},
        {"f5f6e6f4g4", core::tr("Raccoon Dog")},
        {"f5f6e6f4g5", core::tr("Heath")},
        {"f5f6e6f4g6", core::tr("Snake")},
    }};
}

} // namespace

std::string openingName(const Game& game) {
    static const auto indexes = [] {
        std::map<std::uint64_t, std::size_t> byKey;
        for (std::size_t index = 0; const auto& opening : openings())
            byKey[keyOf(Game(movesIn({0, opening.first})))] = index++;
        return byKey;
    }();
    const auto found = indexes.find(keyOf(game));
    return found == indexes.end() ? "" : openings()[found->second].second;
}

} // namespace mohreh::othello
